# Constructors and conversions. What a type leaves open, such as `SVector`'s length, is taken from the elements.

const Stored = Union{SArray,MArray,SizedArray}

fixed_size(::Type{<:StaticArray{S}}) where {S} = fieldtypes(S)
fixed_size(::Type) = nothing
fixed_eltype(::Type{<:AbstractArray{T}}, default) where {T} = T
fixed_eltype(::Type, default) = default
fixed_rows(::Type{<:StaticMatrix{N}}) where {N} = N
fixed_rows(::Type) = nothing

@inline function size_for(::Type{A}, given::Tuple) where {A}
    fixed_size(A) === nothing || return fixed_size(A)
    A <: AbstractVector && return (prod(given),)
    fixed_rows(A) === nothing || return (fixed_rows(A), prod(given) ÷ fixed_rows(A))
    A <: AbstractMatrix && length(given) != 2 && throw_open_size(A)
    return given
end

throw_open_size(A) = throw(DimensionMismatch("The size of type `$A` is not known. Give it, as in `SVector{3}(v)` or `SMatrix{3,3}(m)`."))
throw_length(expected, found) = throw(DimensionMismatch("expected input array of length $expected, got length $found"))

common_type(x::Tuple{T,Vararg{T}}) where {T} = T
common_type(x::Tuple) = promote_type(map(typeof, x)...)

converted(::Type{T}, x::Tuple) where {T} = x isa Tuple{Vararg{T}} ? x : unrolled(i -> convert(T, x[i]), Val(length(x)))

@inline wrap(::Type{A}, x::Tuple) where {A<:SArray} = A(Checked(), converted(eltype(A), x))
wrap(::Type{A}, x::Tuple) where {A<:MArray} = A(Checked(), eltype(A)[x...])
wrap(::Type{A}, x::Tuple) where {A<:SizedArray} = copyto!(A(undef), x)
wrap(::Type{A}, x::Tuple) where {A} = A(x...)

@inline function construct(::Type{A}, x::Tuple, given::Tuple, default_eltype) where {A}
    s = Size(size_for(A, given))
    prod(s) == length(x) || throw(DimensionMismatch("No precise constructor for $A found. Length of input was $(length(x))."))
    return wrap(A <: Stored ? similar_type(A, fixed_eltype(A, default_eltype), s) : A, x)
end

@inline function (::Type{A})(x::Tuple) where {A<:StaticArray}
    A <: Stored || return length(x) == fieldcount(A) ? A(x...) : throw_length(fieldcount(A), length(x))
    fixed_size(A) !== nothing && length(A) == 1 != length(x) && return construct(A, (x,), (1,), typeof(x))
    return construct(A, x, (length(x),), common_type(x))
end
@inline function (::Type{A})(x...) where {A<:StaticArray}
    A <: Stored && return A(x)
    return typeof(promote(x...)) === typeof(x) ? throw(MethodError(A, x)) : A(promote(x...)...)
end
(::Type{A})(a::Union{StaticArray,StaticRow,StaticWrapper}) where {A<:StaticArray} = from_static(A, a)
(::Type{A})(a::AbstractArray) where {A<:StaticArray} = from_array(A, a)

function from_static(::Type{A}, a) where {A}
    fixed_size(A) !== nothing && length(A) == 1 != length(a) && return A((a,))
    return construct(A, unrolled(i -> a[i], Val(prod(Size(a)))), size(a), eltype(a))
end

function from_array(::Type{A}, a) where {A}
    fixed_size(A) === nothing && throw_open_size(A)
    fixed_size(A) === () && ndims(a) > 0 && return A((a,))
    length(a) == length(A) || throw_length(length(A), length(a))
    T = fixed_eltype(A, eltype(a))
    if A <: SizedArray
        data = convert(AbstractArray{T}, a)
        return SizedArray{Tuple{size(A)...},T,length(size(A)),ndims(a),typeof(data)}(Checked(), data)
    end
    return construct(A, unrolled(i -> a[begin+i-1], Val(length(A))), size(A), T)
end

function (::Type{A})(items::Union{Base.Generator,Iterators.Flatten}) where {A<:StaticArray}
    return from_array(A, collect(Iterators.take(items, length(A) + 1)))
end
sacollect(::Type{A}, items) where {A<:StaticArray} = A(x for x in items)

function (::Type{A})(::UndefInitializer) where {A<:StaticArray}
    A <: Union{MArray,SizedArray} || throw(MethodError(A, (undef,)))
    B = similar_type(A, eltype(A), Size(A))
    return B(Checked(), Array{eltype(A)}(undef, A <: MArray ? length(A) : size(A)))
end

(::Type{A})(J::UniformScaling) where {A<:StaticArray} =
    A(unrolled(k -> J[mod1(k, size(A, 1)), cld(k, size(A, 1))], Val(length(A))))
(::Type{SDiagonal})(x::Number...) = Diagonal(SVector(x))
(::Type{SDiagonal})(v::StaticVector) = Diagonal(SVector(v))

convert(::Type{A}, a::AbstractArray) where {A<:StaticArray} = a isa A ? a : A(a)
convert(::Type{A}, x::Tuple) where {A<:StaticArray} = A(x)
convert(::Type{Tuple}, a::StaticArray) = Tuple(a)
Base.AbstractArray{T}(a::StaticArray) where {T} = similar_type(a, T)(Tuple(a))
Base.AbstractArray{T,N}(a::StaticArray{<:Tuple,<:Any,N}) where {T,N} = AbstractArray{T}(a)
Base.promote_rule(::Type{SArray{S,T,N,L}}, ::Type{SArray{S,U,N,L}}) where {S,T,U,N,L} = SArray{S,promote_type(T, U),N,L}
Base.copy(a::StaticArray) = a isa SArray ? a : wrap(similar_type(a), Tuple(a))
Base.float(a::StaticArray) = map(float, a)

# An array of the kind of `model`, whose element at linear index `i` is `f(i)`.
@inline function generate(f, model, s::Size)
    x = unrolled(f, Val(prod(s)))
    T = x === () ? Base.promote_op(f, Int) : common_type(x)
    return wrap(similar_type(typeof(model), T, s), x)
end

filled(f, ::Type{A}) where {A} = A(unrolled(_ -> f(fixed_eltype(A, Float64)), Val(length(A))))

Base.zeros(::Type{A}) where {A<:StaticArray} = filled(zero, A)
Base.ones(::Type{A}) where {A<:StaticArray} = filled(one, A)
Base.fill(x, ::Type{A}) where {A<:StaticArray} = filled(_ -> x, A)
Base.zero(::Type{A}) where {A<:StaticArray} = zeros(A)
Base.zero(a::StaticArray) = map(zero, a)
Base.one(::Type{A}) where {A<:StaticMatrix} = A(one(fixed_eltype(A, Float64)) * I)
Base.one(a::StaticMatrix) = one(typeof(a))
Base.rand(rng::AbstractRNG, ::SamplerType{A}) where {A<:StaticArray} = filled(T -> rand(rng, T), A)
Base.rand(rng::AbstractRNG, items::AbstractArray, ::Type{A}) where {A<:StaticArray} = filled(_ -> rand(rng, items), A)
Base.rand(items::AbstractArray, ::Type{A}) where {A<:StaticArray} = rand(default_rng(), items, A)
Base.randn(rng::AbstractRNG, ::Type{A}) where {A<:StaticArray} = filled(T -> randn(rng, T), A)

function JuluInterop.shaped_like(A, models::StaticArray...)
    s = length(models) == 1 ? Size(models[1]) : Size(map(length, models))
    return generate(i -> A[i], models[1], s)
end

# The marker of literals: `SA[1, 2]` and `SA{Float32}[1 2; 3 4]`.
struct SA{T} end

const SA_F32 = SA{Float32}
const SA_F64 = SA{Float64}

literal_type(::Type{SA}, ::Size{S}) where {S} = SArray{Tuple{S...}}
literal_type(::Type{SA{T}}, ::Size{S}) where {T,S} = SArray{Tuple{S...},T}

@inline getindex(M::Type{<:SA}, x...) = literal_type(M, Size(length(x)))(x)
@inline Base.typed_vcat(M::Type{<:SA}, x::Number...) = M[x...]
@inline Base.typed_hcat(M::Type{<:SA}, x::Number...) = literal_type(M, Size(1, length(x)))(x)
@inline function Base.typed_hvcat(M::Type{<:SA}, rows::Tuple{Vararg{Int}}, x::Number...)
    all(==(rows[1]), rows) || throw(ArgumentError("SA[...] matrix rows of length $rows are inconsistent"))
    return permutedims(literal_type(M, Size(length(x) ÷ length(rows), length(rows)))(x))
end
function Base.typed_hvncat(M::Type{<:SA}, shape::Tuple{Vararg{Int}}, row_first::Bool, x::Number...)
    return literal_type(M, Size(shape))(hvncat(shape, row_first, x...))
end
