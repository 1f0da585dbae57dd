# Operations whose result has a size that the types fix.

@inline function same_size(a, b)
    size(a) == size(b) || throw(DimensionMismatch("Sizes ($(size(a)), $(size(b))) of input arrays do not match"))
    return nothing
end

@inline map(f, a::StaticArray) = generate(i -> f(a[i]), a, Size(a))
@inline map(f, a::StaticArray, b::StaticArray) = (same_size(a, b); generate(i -> f(a[i], b[i]), a, Size(a)))
@inline map(f, a::SArray) = isempty(a) ? generate(i -> f(a[i]), a, Size(a)) : like(a, map(f, Tuple(a)))
@inline map(f, a::SArray, b::SArray) = (same_size(a, b); isempty(a) ? a : like(a, map(f, Tuple(a), Tuple(b))))
map(f, a::StaticArray, b::StaticArray, more::StaticArray...) = map((x, rest) -> f(x, rest...), a, map(tuple, b, more...))
@inline like(a, x::Tuple) = wrap(similar_type(typeof(a), common_type(x), Size(a)), x)

static_like(a::StaticArray, b) = (same_size(a, b); generate(i -> b[begin+i-1], a, Size(a)))

for op in (:+, :-)
    @eval begin
        @inline $op(a::StaticArray, b::StaticArray) = map($op, a, b)
        $op(a::StaticArray, b::AbstractArray) = map($op, a, static_like(a, b))
        $op(a::AbstractArray, b::StaticArray) = map($op, static_like(b, a), b)
    end
end
@inline -(a::StaticArray) = map(-, a)
@inline *(x::Number, a::StaticArray) = map(y -> x * y, a)
@inline *(a::StaticArray, x::Number) = map(y -> y * x, a)
@inline /(a::StaticArray, x::Number) = map(y -> y / x, a)
\(x::Number, a::StaticArray) = map(y -> x \ y, a)

struct StaticArrayStyle{N} <: AbstractArrayStyle{N} end

StaticArrayStyle{M}(::Val{N}) where {M,N} = StaticArrayStyle{N}()
Base.BroadcastStyle(::Type{A}) where {A<:Union{StaticArray,StaticRow}} = StaticArrayStyle{ndims(A)}()
Base.BroadcastStyle(::StaticArrayStyle{M}, ::DefaultArrayStyle{N}) where {M,N} = N == 0 ? StaticArrayStyle{M}() : DefaultArrayStyle{max(M, N)}()
Base.Broadcast.instantiate(bc::Broadcasted{<:StaticArrayStyle,Nothing}) = bc
similar(bc::Broadcasted{<:StaticArrayStyle}, ::Type{T}, dims) where {T} = Array{T}(undef, map(length, dims))

shape(x) = x isa Union{AbstractArray,Tuple} ? (x isa Tuple ? (length(x),) : size(x)) : ()
shape(bc::Broadcasted) = joint_shape(map(shape, bc.args)...)
joint_shape() = ()
joint_shape(a) = a
joint_shape(a, b, more...) = joint_shape(joint_shape(a, b), more...)
function joint_shape(a, b)
    (a === () || b === ()) && return (a..., b...)
    a[1] == b[1] || a[1] == 1 || b[1] == 1 || throw(DimensionMismatch("arrays could not be broadcast to a common size"))
    return (a[1] == 1 ? b[1] : a[1], joint_shape(tail(a), tail(b))...)
end

first_static() = nothing
first_static(x, more...) = (found = x isa Broadcasted ? first_static(x.args...) : x; found isa Union{StaticArray,StaticRow} ? found : first_static(more...))

# The element of `x` that lands at linear index `i` of the result.
@inline stretched(bc::Broadcasted, s::Size, i) = bc.f(map(x -> stretched(x, s, i), bc.args)...)
@inline function stretched(x, ::Size{S}, i) where {S}
    shape(x) === () && return x[]
    return shape(x) === S ? x[i] : x[source_index(shape(x), S, i - 1)+1]
end
source_index(dims, S, k) = dims === () ? 0 : k % S[1] % dims[1] + dims[1] * source_index(tail(dims), tail(S), k ÷ S[1])

@inline function Base.copy(bc::Broadcasted{<:StaticArrayStyle})
    s = Size(shape(bc))
    return length(s) == 0 ? stretched(bc, s, 1) : generate(i -> stretched(bc, s, i), first_static(bc), s)
end

const StaticIndex = Union{Int,Colon,SOneTo,StaticArray{<:Tuple,Int}}

index_shape(i) = i isa Int ? () : i isa SOneTo ? (length(i),) : size(i)
index_shapes() = ()
index_shapes(i, more...) = (index_shape(i)..., index_shapes(more...)...)
picked(k) = ()
picked(k, i, more...) = (i[k%length(i)+1], picked(k ÷ length(i), more...)...)

function static_index(a, indices...)
    lists = ntuple(d -> indices[d] isa Colon ? SOneTo(length(indices) == 1 ? length(a) : size(a, d)) : indices[d], Val(length(indices)))
    return generate(k -> a[picked(k - 1, lists...)...], a, Size(index_shapes(lists...)))
end

const StaticList = Union{Colon,SOneTo,StaticArray{<:Tuple,Int}}
getindex(a::StaticArray, i::StaticList) = static_index(a, i)
getindex(a::StaticArray, i::StaticList, j::StaticIndex, more::StaticIndex...) = static_index(a, i, j, more...)
getindex(a::StaticArray, i::Int, j::StaticList, more::StaticIndex...) = static_index(a, i, j, more...)
getindex(a::StaticArray, i::Int, j::Int, k::StaticList, more::StaticIndex...) = static_index(a, i, j, k, more...)
getindex(a::Array, i::StaticArray{<:Tuple,Int}) = static_index(a, i)

function Base.setindex(a::StaticArray, x, indices::Union{Int,CartesianIndex}...)
    checkbounds(a, indices...)
    at, y = LinearIndices(size(a))[indices...], convert(eltype(a), x)
    return wrap(similar_type(a), unrolled(i -> i == at ? y : a[i], Val(length(a))))
end

function insert(v::StaticVector{N,T}, at::Integer, x) where {N,T}
    1 <= at <= N + 1 || throw(BoundsError(v, at))
    return wrap(similar_type(v, Size(N + 1)), unrolled(i -> i < at ? v[i] : i == at ? convert(T, x) : v[i-1], Val(N + 1)))
end
function deleteat(v::StaticVector{N}, at::Integer) where {N}
    checkbounds(v, at)
    return wrap(similar_type(v, Size(N - 1)), unrolled(i -> v[i < at ? i : i + 1], Val(N - 1)))
end
push(v::StaticVector, x) = insert(v, length(v) + 1, x)
pushfirst(v::StaticVector, x) = insert(v, 1, x)
pop(v::StaticVector) = deleteat(v, length(v))
popfirst(v::StaticVector) = deleteat(v, 1)

# A dynamic result as a static one.
fixed(result, model, s::Size=Size(model)) = generate(i -> result[i], model, s)

Base.reshape(a::StaticArray, s::Size) = prod(s) == length(a) ? fixed(a, a, s) : throw_length(prod(s), length(a))
Base.reshape(a::Array, ::Size{S}) where {S} = SizedArray{Tuple{S...}}(a)
Base.vec(a::StaticArray) = reshape(a, Size(length(a)))
Base.reverse(v::StaticVector{N}) where {N} = generate(i -> v[N+1-i], v, Size(N))
Base.sort(v::StaticVector; options...) = fixed(sort!(Vector(v); options...), v)
Base.sortperm(v::StaticVector; options...) = fixed(sortperm(Vector(v); options...), v)
Base.cumsum(v::StaticVector) = fixed(cumsum(Vector(v)), v)
Base.cumprod(v::StaticVector) = fixed(cumprod(Vector(v)), v)
Base.diff(v::StaticVector{N}) where {N} = generate(i -> v[i+1] - v[i], v, Size(N - 1))
Base.permutedims(a::StaticMatrix{N,M}) where {N,M} = generate(k -> a[(k-1)÷M+1, (k-1)%M+1], a, Size(M, N))

function Base.vcat(a::StaticVecOrMat, b::StaticVecOrMat)
    size(a, 2) == size(b, 2) || throw(DimensionMismatch("Tried to vcat arrays of size $(size(a)) and $(size(b))"))
    top, n = size(a, 1), size(a, 1) + size(b, 1)
    T = promote_type(eltype(a), eltype(b))
    return generate(a, ndims(a) == ndims(b) == 1 ? Size(n) : Size(n, size(a, 2))) do k
        i, j = (k - 1) % n + 1, (k - 1) ÷ n + 1
        i <= top ? convert(T, a[i, j]) : convert(T, b[i-top, j])
    end
end
function Base.hcat(a::StaticVecOrMat, b::StaticVecOrMat)
    size(a, 1) == size(b, 1) || throw(DimensionMismatch("Tried to hcat arrays of size $(size(a)) and $(size(b))"))
    return reshape(vcat(vec(a), vec(b)), Size(size(a, 1), size(a, 2) + size(b, 2)))
end
Base.vcat(a::StaticVecOrMat) = a
Base.hcat(a::StaticVecOrMat) = reshape(a, Size(size(a, 1), size(a, 2)))
Base.vcat(a::StaticVecOrMat, b::StaticVecOrMat, more::StaticVecOrMat...) = vcat(vcat(a, b), more...)
Base.hcat(a::StaticVecOrMat, b::StaticVecOrMat, more::StaticVecOrMat...) = hcat(hcat(a, b), more...)

for reduction in (:sum, :prod, :maximum, :minimum)
    @eval @inline Base.$reduction(a::StaticArray; dims=:, options...) = reduced($reduction, a, dims; options...)
end

@inline reduced(f, a, ::Colon; options...) = f(isempty(a) ? Array(a) : Tuple(a); options...)
reduced(f, a, ::Val{D}; options...) where {D} = reduced(f, a, D; options...)
reduced(f, a, dims; options...) = (result = f(Array(a); dims, options...); fixed(result, a, Size(size(result))))

Base.reverse(a::StaticArray; dims=:) = fixed(reverse(Array(a); dims), a)
Base.circshift(v::StaticVector, shift::Integer) = fixed(circshift(Vector(v), shift), v)
Base.accumulate(op, a::StaticArray; options...) = fixed(accumulate(op, Array(a); options...), a)
Base.rotl90(a::StaticMatrix) = reverse(permutedims(a); dims=1)
Base.rotr90(a::StaticMatrix) = reverse(permutedims(a); dims=2)
Statistics.mean(a::StaticArray; dims=:) = reduced(Statistics.mean, a, dims)
