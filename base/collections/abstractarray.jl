# What every array has, given its `size` (or `axes`) and scalar `getindex`.

abstract type IndexStyle end
struct IndexLinear <: IndexStyle end
struct IndexCartesian <: IndexStyle end

IndexStyle(A::AbstractArray) = IndexStyle(typeof(A))
IndexStyle(::Type{<:AbstractArray}) = IndexCartesian()
IndexStyle(::Type{<:Array}) = IndexLinear()
IndexStyle(::Type{<:AbstractRange}) = IndexLinear()
IndexStyle(A::AbstractArray, B::AbstractArray...) = IndexStyle(IndexStyle(A), IndexStyle(B...))
IndexStyle(::IndexLinear, ::IndexLinear) = IndexLinear()
IndexStyle(::IndexStyle, ::IndexStyle) = IndexCartesian()

eltype(::Type{<:AbstractArray{T}}) where {T} = @isdefined(T) ? T : Any
ndims(::AbstractArray{T,N}) where {T,N} = N
ndims(::Type{<:AbstractArray{<:Any,N}}) where {N} = N
elsize(A::AbstractArray) = elsize(typeof(A))
elsize(::Type{<:DenseArray{T}}) where {T} = isbitstype(T) ? sizeof(T) : sizeof(Int)
sizeof(a::Array) = length(a) * elsize(a)

size(A::AbstractArray{T,N}, d) where {T,N} = d::Integer <= N ? size(A)[d] : 1
size(a::Array, d::Integer) = size(a, Int(d))
length(A::AbstractArray) = dims_product(size(A))
isempty(A::AbstractArray) = length(A) == 0
axes(A) = map(oneto, size(A))
axes(A::AbstractArray{T,N}, d) where {T,N} = d::Integer <= N ? axes(A)[d] : OneTo(1)
@inline axes(a::Array, d::Int) = d > 0 ? OneTo{Int}(size(a, d)) : throw(BoundsError(axes(a), d))
axes1(A) = axes(A)[1]
axes1(::AbstractArray{<:Any,0}) = OneTo(1)

has_offset_axes(A) = !all_true(map(axis -> Int(first(axis)) == 1, axes(A)))
has_offset_axes(::Union{Array,Tuple,Colon}) = false
has_offset_axes(As...) = !all_true(map(A -> !has_offset_axes(A), As))

function require_one_based_indexing(As...)
    has_offset_axes(As...) || return true
    throw(ArgumentError("offset arrays are not supported but got an array with index other than 1"))
end

eachindex(itrs...) = keys(itrs...)
eachindex(A::AbstractVector) = axes1(A)
eachindex(A::AbstractArray) = eachindex(IndexStyle(A), A)
eachindex(A::AbstractArray, B::AbstractArray...) = eachindex(IndexStyle(A, B...), A, B...)
eachindex(::IndexLinear, A::AbstractArray) = oneto(length(A))
eachindex(::IndexLinear, A::AbstractVector) = axes1(A)
eachindex(::IndexCartesian, A::AbstractArray) = CartesianIndices(axes(A))

function eachindex(style::IndexStyle, A::AbstractArray, B::AbstractArray, more::AbstractArray...)
    key = style isa IndexLinear ? X -> eachindex(style, X) : axes
    mine, others = key(A), map(key, (B, more...))
    if !all_true(map(other -> other == mine, others))
        what, found = style isa IndexLinear ? "indices" : "axes", join((mine, others...), ", ", " and ")
        throw(DimensionMismatch("all inputs to eachindex must have the same $what, got $found"))
    end
    return eachindex(style, A)
end

firstindex(A::AbstractArray) = first(eachindex(IndexLinear(), A))
lastindex(A::AbstractArray) = last(eachindex(IndexLinear(), A))
firstindex(A, d) = first(axes(A, d))
lastindex(A, d) = last(axes(A, d))
first(A::AbstractArray) = A[first(eachindex(A))]
prevind(::AbstractArray, i::Integer) = Int(i) - 1
nextind(::AbstractArray, i::Integer) = Int(i) + 1

keys(A::AbstractArray) = CartesianIndices(axes(A))
keys(A::AbstractVector) = LinearIndices(A)
keys(style::IndexStyle, A::AbstractArray, B::AbstractArray...) = eachindex(style, A, B...)
keytype(A::AbstractArray) = keytype(typeof(A))
keytype(A::Type{<:AbstractArray}) = CartesianIndex{ndims(A)}
keytype(::Type{<:AbstractVector}) = Int
valtype(A::Union{AbstractArray,Type{<:AbstractArray}}) = eltype(A)
pairs(A::AbstractArray) = Pairs(A, keys(A))
pairs(::IndexLinear, A::AbstractArray) = Pairs(A, LinearIndices(A))
pairs(::IndexCartesian, A::AbstractArray) = Pairs(A, CartesianIndices(axes(A)))

@inline function iterate(A::AbstractArray, state=(eachindex(A),))
    next = iterate(state...)
    next === nothing && return nothing
    return (A[getfield(next, 1)], (getfield(state, 1), getfield(next, 2)))
end

function isassigned(A::AbstractArray, I::Integer...)
    checkbounds(Bool, A, I...) || return false
    try
        A[I...]
    catch e
        e isa UndefRefError || rethrow()
        return false
    end
    return true
end

get(A::AbstractArray, i::Integer, default) = checkbounds(Bool, A, i) ? A[i] : default
get(A::AbstractArray, I::Dims, default) = checkbounds(Bool, A, I...) ? A[I...] : default
get(f::Callable, A::AbstractArray, i::Integer) = checkbounds(Bool, A, i) ? A[i] : f()
get(f::Callable, A::AbstractArray, I::Dims) = checkbounds(Bool, A, I...) ? A[I...] : f()
get(A::AbstractArray, I::AbstractRange, default) = typeof(default)[get(A, i, default) for i in I]

parent(A::AbstractArray) = A
parentindices(A::AbstractArray) = map(oneto, size(A))

size_to_strides(stride, ::Tuple{}) = ()
size_to_strides(stride, dims::Tuple) = (stride, size_to_strides(stride * dims[1], tail(dims))...)
strides(A::DenseArray) = size_to_strides(1, size(A))

function stride(A::AbstractArray, d::Integer)
    d <= ndims(A) && return strides(A)[d]
    return ndims(A) == 0 ? 1 : last(strides(A)) * last(size(A))
end

# New arrays

to_shape(dims::Tuple) = map(to_shape, dims)
to_shape(dims::Dims) = dims
to_shape(n::Integer) = Int(n)
to_shape(axis::AbstractOneTo) = Int(last(axis))
to_shape(axis::AbstractUnitRange) = axis

const OneBasedShape = Tuple{Union{Integer,AbstractOneTo},Vararg{Union{Integer,AbstractOneTo}}}

similar(A::AbstractArray{T}) where {T} = similar(A, T)
similar(A::AbstractArray, ::Type{T}) where {T} = similar(A, T, to_shape(axes(A)))
similar(A::AbstractArray{T}, dims::Tuple) where {T} = similar(A, T, to_shape(dims))
similar(A::AbstractArray{T}, dims::DimOrInd...) where {T} = similar(A, T, to_shape(dims))
similar(A::AbstractArray, ::Type{T}, dims::DimOrInd...) where {T} = similar(A, T, to_shape(dims))
similar(A::AbstractArray, ::Type{T}, dims::OneBasedShape) where {T} = similar(A, T, to_shape(dims))
similar(::AbstractArray, ::Type{T}, dims::Dims{N}) where {T,N} = Array{T,N}(undef, dims)
similar(a::Array{T,N}) where {T,N} = Array{T,N}(undef, size(a))
similar(::Type{A}, dims::DimOrInd...) where {A<:AbstractArray} = similar(A, dims)
similar(::Type{A}, dims::OneBasedShape) where {A<:AbstractArray} = similar(A, to_shape(dims))
similar(::Type{A}, dims::Dims) where {A<:AbstractArray} = A(undef, dims)

empty(::AbstractVector{T}, ::Type{U}=T) where {T,U} = Vector{U}()
emptymutable(::AbstractVector{T}, ::Type{U}=T) where {T,U} = Vector{U}()

AbstractArray{T,N}(A::AbstractArray{<:Any,N}) where {T,N} = copyto_axcheck!(similar(A, T), A)
AbstractArray{T}(A::AbstractArray{<:Any,N}) where {T,N} = AbstractArray{T,N}(A)
convert(::Type{AbstractArray{T}}, A::AbstractArray) where {T} = A isa AbstractArray{T} ? A : AbstractArray{T}(A)
convert(::Type{AbstractArray{T,N}}, A::AbstractArray{<:Any,N}) where {T,N} = convert(AbstractArray{T}, A)

promote_rule(A::Type{Array{S,N}}, B::Type{Array{T,N}}) where {S,T,N} = el_same(promote_type(S, T), A, B)

# Containers promote only when one of them already has the promoted element type.
el_same(::Type{T}, A::Type, B::Type) where {T} = eltype(A) === T ? A : eltype(B) === T ? B : typejoin(A, B)

promote_eltype(xs...) = promoted_type(eltype, xs)
promote_eltypeof(xs...) = promoted_type(eltypeof, xs)
eltypeof(x) = typeof(x)
eltypeof(A::AbstractArray) = eltype(A)

function fill!(A::AbstractArray{T}, value) where {T}
    x = convert(T, value)
    for i in eachindex(A)
        A[i] = x
    end
    return A
end

# Shapes that must agree

function promote_shape(a::Tuple, b::Tuple)
    for d in 1:max(length(a), length(b))
        x, y = get(a, d, nothing), get(b, d, nothing)
        agree = x === nothing ? is_singleton_extent(y) : y === nothing ? is_singleton_extent(x) : x == y
        agree || throw_shape_mismatch(a, b, d)
    end
    return length(a) < length(b) ? b : a
end

promote_shape(A::AbstractArray, B::AbstractArray) =
    axes(A) === axes(B) ? axes(A) : Core.opaque(promote_shape)(axes(A), axes(B))::Union{typeof(axes(A)),typeof(axes(B))}

is_singleton_extent(extent) = extent == (extent isa Integer ? 1 : 1:1)

@noinline function throw_shape_mismatch(a::Tuple, b::Tuple, d::Int)
    length(a) < length(b) && throw_shape_mismatch(b, a, d)
    one_based = (a..., b...) isa OneBasedShape
    describe(shape) = one_based ? "size $(to_shape(shape))" : "axes $(map(UnitRange, shape))"
    d > length(b) && throw(DimensionMismatch("a has $(describe(a)), mismatch at dim $d"))
    throw(DimensionMismatch("a has $(describe(a)), b has $(describe(b)), mismatch at dim $d"))
end

# Comparison

function ==(A::AbstractArray, B::AbstractArray)
    axes(A) == axes(B) || return false
    return elements_equal(A, B)
end

isequal(A::AbstractArray, B::AbstractArray) = A === B || (axes(A) == axes(B) && elements_isequal(A, B))

# The indices that two collections of one shape share.
shared_indices(xs, ys) = eachindex(xs)
shared_indices(A::AbstractArray, B::AbstractArray) = eachindex(IndexStyle(A, B), A)

are_plain_arrays(xs, ys) = xs isa Array && ys isa Array{eltype(xs)} && is_plain(eltype(xs))
runs_equal(a::Array{T}, b::Array{T}) where {T} = native(:runs_equal, Bool, run_of(a), run_of(b), isbitstype(T))

function elements_equal(xs, ys)
    are_plain_arrays(xs, ys) && return runs_equal(xs, ys)
    verdict = true
    for i in shared_indices(xs, ys)
        same = xs[i] == ys[i]
        if same === missing
            verdict = missing
        elseif !same
            return false
        end
    end
    return verdict
end

function elements_isequal(xs, ys)
    are_plain_arrays(xs, ys) && return runs_equal(xs, ys)
    for i in shared_indices(xs, ys)
        isequal(xs[i], ys[i]) || return false
    end
    return true
end

function compare_elements(xs, ys)
    for (x, y) in zip(xs, ys)
        isequal(x, y) || return isless(x, y) ? -1 : 1
    end
    return cmp(length(xs), length(ys))
end

cmp(A::AbstractVector, B::AbstractVector) = compare_elements(A, B)
isless(A::AbstractVector, B::AbstractVector) = cmp(A, B) < 0
isless(A::AbstractArray{<:Any,0}, B::AbstractArray{<:Any,0}) = isless(A[], B[])

# A longer array is hashed from a sample of this many elements, so that a huge range can be a key.
const HASHED_ELEMENTS = 8192

function hash(A::AbstractArray, h::UInt)
    h += 0x7e2d6fb6448beb77
    h = hash(map(last, axes(A)), hash(map(first, axes(A)), h))
    n = length(A)
    A isa Array{<:WordInteger} && is_word(eltype(A)) && n < HASHED_ELEMENTS && return native_pure(:hash_words, UInt, run_of(A), h)
    for i in firstindex(A):(n < HASHED_ELEMENTS ? 1 : Int(n ÷ (HASHED_ELEMENTS ÷ 2))):lastindex(A)
        h = hash(A[i], h)
    end
    return h
end
