# The same elements in another order, or repeated.

function reverse!(v::AbstractVector, start::Integer, stop::Integer=lastindex(v))
    i, j = Int(start), Int(stop)
    i < j && (checkbounds(v, i); checkbounds(v, j))
    v isa Vector && i + 1 < j && native(:store_reverse, Bool, run_of(v, i, j - i + 1), isbitstype(eltype(v))) && return v
    while i < j
        v[i], v[j] = v[j], v[i]
        i += 1
        j -= 1
    end
    return v
end

reverse(v::AbstractVector, start::Integer, stop::Integer=lastindex(v)) = reverse!(copymutable(v), start, stop)
reverse(A::AbstractArray; dims=:) = reverse!(copymutable(A); dims)

function reverse!(A::AbstractArray{T,N}; dims=:) where {T,N}
    dims isa Colon && return A isa AbstractVector ? reverse!(A, firstindex(A)) : (reverse!(vec(A)); A)
    flipped = dims_tuple(dims)
    if !(allunique(flipped) && all(in(1:N), flipped))
        N == 1 && throw(ArgumentError("invalid dimension $dims ≠ 1"))
        throw(ArgumentError("invalid dimensions $flipped in reverse!"))
    end
    sources = ntuple(d -> d in flipped ? reverse(axes(A, d)) : StepRange(axes(A, d)), Val(N))
    return copyto!(A, A[sources...])
end

reverse(R::CartesianIndices; dims=:) =
    CartesianIndices(ntuple(d -> dims isa Colon || d in dims ? reverse(R.indices[d]) : R.indices[d], Val(ndims(R))))
reverseind(v::AbstractVector, i::Integer) = firstindex(v) + lastindex(v) - i

function circshift(A::AbstractArray, shifts)
    A isa Vector && shifts isa Int && !isempty(A) || return circshift!(similar(A), A, shifts)
    kept = length(A) - mod(shifts, length(A))
    return vcat(A[kept+1:end], A[1:kept])
end

function circshift!(dest::AbstractArray{T,N}, src::AbstractArray, shifts) where {T,N}
    dest === src && throw(ArgumentError("dest and src must be separate arrays"))
    axes(dest) == axes(src) ||
        throw(ArgumentError("indices of src and dest must match (got $(axes(src)) and $(axes(dest)))"))
    by = shifts isa Real ? (Int(shifts),) : dims_tuple(shifts)
    length(by) <= N || throw(ArgumentError("input tuple of length $(length(by)), requested $N"))
    sources = ntuple(d -> Int[mod(i - get(by, d, 0), axes(src, d)) for i in axes(src, d)], Val(N))
    return copyto!(dest, src[sources...])
end

function circshift!(v::AbstractVector, shift::Integer)
    isempty(v) && return v
    cut = firstindex(v) + mod(shift, length(v))
    reverse!(v)
    reverse!(v, firstindex(v), cut - 1)
    return reverse!(v, cut)
end

function circcopy!(dest::AbstractArray, src::AbstractArray)
    size(dest) == size(src) ||
        throw(DimensionMismatch("src and dest must have the same sizes (got $(size(src)) and $(size(dest)))"))
    for I in CartesianIndices(dest)
        dest[I] = src[map(mod, I.I, axes(src))...]
    end
    return dest
end

rotl90(A::AbstractMatrix) = reverse!(permutedims(A); dims=1)
rotr90(A::AbstractMatrix) = reverse!(permutedims(A); dims=2)
rot180(A::AbstractMatrix) = reverse(A)
rotl90(A::AbstractMatrix, k::Integer) = (copy, rotl90, rot180, rotr90)[mod(k, 4)+1](A)
rotr90(A::AbstractMatrix, k::Integer) = rotl90(A, -mod(k, 4))
rot180(A::AbstractMatrix, k::Integer) = isodd(k) ? rot180(A) : copy(A)

# Permutations

function isperm(p)
    seen = fill(false, length(p))
    for i in p
        1 <= i <= length(seen) && !seen[i] || return false
        seen[i] = true
    end
    return true
end

function invperm(p::AbstractVector)
    isperm(p) || throw(ArgumentError("argument is not a permutation"))
    inverse = similar(p)
    for i in eachindex(p)
        inverse[p[i]] = i
    end
    return inverse
end

invperm(p::Tuple) = (inverse = invperm(collect(Int, p)); ntuple(i -> inverse[i], Val(nfields(p))))
permute!(v, p::AbstractVector) = (v .= v[p]; v)
invpermute!(v, p::AbstractVector) = (v[p] = v; v)

struct PermutedDimsArray{T,N,perm,iperm,A<:AbstractArray} <: AbstractArray{T,N}
    parent::A
end

function PermutedDimsArray(A::AbstractArray{T,N}, order) where {T,N}
    length(order) == N && isperm(order) || throw(ArgumentError("$order is not a valid permutation of dimensions 1:$N"))
    perm = dims_tuple(order)
    return PermutedDimsArray{T,N,perm,invperm(perm),typeof(A)}(A)
end

permuted(t::Tuple, order::Tuple) = map(d -> t[d], order)

parent(P::PermutedDimsArray) = P.parent
size(P::PermutedDimsArray{T,N,perm}) where {T,N,perm} = permuted(size(P.parent), perm)
axes(P::PermutedDimsArray{T,N,perm}) where {T,N,perm} = permuted(axes(P.parent), perm)
strides(P::PermutedDimsArray{T,N,perm}) where {T,N,perm} = permuted(strides(P.parent), perm)
similar(P::PermutedDimsArray, ::Type{T}, dims::Dims) where {T} = similar(P.parent, T, dims)
dataids(P::PermutedDimsArray) = dataids(P.parent)
unaliascopy(P::PermutedDimsArray) = typeof(P)(unaliascopy(P.parent))

function parent_position(P::PermutedDimsArray{T,N,perm,iperm}, I::Dims) where {T,N,perm,iperm}
    checkbounds(P, I...)
    return permuted(I, iperm)
end

getindex(P::PermutedDimsArray{T,N}, I::Vararg{Int,N}) where {T,N} = P.parent[parent_position(P, I)...]
setindex!(P::PermutedDimsArray{T,N}, x, I::Vararg{Int,N}) where {T,N} = (P.parent[parent_position(P, I)...] = x; P)

permutedims(v::AbstractVector) = reshape(v, (1, length(v)))
permutedims(A::AbstractMatrix) = permutedims(A, (2, 1))
permutedims(A::AbstractArray, order) = permutedims!(similar(A, permuted(axes(A), dimension_order(A, order))), A, order)

function dimension_order(::AbstractArray{T,N}, order) where {T,N}
    length(order) == N && isperm(order) || throw(ArgumentError("no valid permutation of dimensions"))
    return ntuple(d -> Int(order[d]), Val(N))
end

function permutedims!(dest::AbstractArray, src::AbstractArray, order)
    perm = dimension_order(src, order)
    axes(dest) == permuted(axes(src), perm) || throw(DimensionMismatch("destination tensor of incorrect size"))
    source = unalias(dest, src)
    if src isa AbstractMatrix && perm === (2, 1)
        for i in axes(source, 1), j in axes(source, 2)
            dest[j, i] = source[i, j]
        end
    else
        for I in CartesianIndices(source)
            dest[permuted(I.I, perm)...] = source[I]
        end
    end
    return dest
end

# Repetition

function repeated_vector(v::Vector{T}, count::Int) where {T}
    total = element_count((length(v), count))
    total === 0 && return T[]
    return array_of(copy_runs(v, 1, length(v), 0, count), (total,))
end

function repeat(A::AbstractArray, counts...)
    counts isa Tuple{Vararg{Integer}} || throw(ArgumentError("repeat requires integer counts, got outer = $counts"))
    A isa Vector && counts isa Tuple{Int} && counts[1] >= 0 && return repeated_vector(A, counts[1])
    return repeat(A; outer=counts)
end

function repeat(A::AbstractArray; inner=nothing, outer=nothing)
    each, whole = repetitions(A, inner, "inner"), repetitions(A, outer, "outer")
    rank = Val(max(ndims(A), length(each), length(whole)))
    sources = ntuple(d -> repeated_indices(axes(A, d), get(each, d, 1), get(whole, d, 1)), rank)
    return A[sources...]
end

repetitions(A, ::Nothing, kind::String) = ()

function repetitions(A, counts, kind::String)
    dims = dims_tuple(counts)
    all_true(map(n -> n >= 0, dims)) || throw(ArgumentError("no $kind repetition count may be negative; got $dims"))
    if kind == "inner" && length(dims) < ndims(A)
        throw(ArgumentError("number of inner repetitions ($(length(dims))) cannot be less than number of dimensions " *
            "of input array ($(ndims(A)))"))
    end
    return dims
end

function repeated_indices(axis, each::Int, whole::Int)
    indices = Vector{Int}(undef, element_count((axis_length(axis), each, whole)))
    isempty(indices) && return indices
    k = 0
    for _ in 1:whole, i in axis, _ in 1:each
        indices[k+=1] = i
    end
    return indices
end
