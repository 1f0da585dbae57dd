# Copying elements, and noticing when source and destination overlap.

dataids(A::AbstractArray) = (objectid(A),)
dataids(a::Array) = (objectid(a.store),)
dataids(::AbstractRange) = ()
dataids(_) = ()

mightalias(a, b) = false
mightalias(a::Array, b::Array) = a.store === b.store

function mightalias(A::AbstractArray, B::AbstractArray)
    (isbitstype(typeof(A)) || isbitstype(typeof(B)) || isempty(A) || isempty(B)) && return false
    theirs = dataids(B)
    return !all_true(map(mine -> all_true(map(other -> other !== mine, theirs)), dataids(A)))
end

unalias(dest, A) = A
unalias(dest, A::AbstractArray) = mightalias(dest, A) ? Core.opaque(unaliascopy)(A)::typeof(A) : A
unalias(dest, r::AbstractRange) = r
unalias(dest, L::LogicalIndex) = typeof(L)(unalias(dest, L.mask), L.sum)

unaliascopy(x) = x

function unaliascopy(A::AbstractArray)
    B = copy(A)
    B isa typeof(A) && return B
    throw(ArgumentError("an array of type `$(nameof(typeof(A)))` shares memory with another argument and must make a " *
                        "preventative copy of itself, but `copy(::$(typeof(A)))` gives a `$(typeof(B))`. " *
                        "Define `Base.unaliascopy` for it."))
end

copy(A::AbstractArray) = copymutable(A)
copymutable(A::AbstractArray) = copyto!(similar(A), A)
copymutable(a::Array) = copy(a)
copymutable(itr) = collect(itr)

function copy!(dest::AbstractVector, src::AbstractVector)
    firstindex(dest) == firstindex(src) ||
        throw(ArgumentError("vectors must have the same offset for copy! (consider using `copyto!`)"))
    length(dest) == length(src) || resize!(dest, length(src))
    return copyto!(dest, src)
end

function copy!(dest::AbstractArray, src::AbstractArray)
    axes(dest) == axes(src) ||
        throw(ArgumentError("arrays must have the same axes for `copy!` (consider using `copyto!`)"))
    return copyto!(dest, src)
end

function copyto_axcheck!(dest, src)
    axes(dest) == axes(src) || throw(DimensionMismatch("axes must agree, got $(axes(dest)) and $(axes(src))"))
    return copyto!(dest, src)
end

function copyto!(dest::AbstractArray, src)
    at = firstindex(dest)
    for x in src
        at > lastindex(dest) && throw(ArgumentError("destination has fewer elements than required"))
        dest[at] = x
        at += 1
    end
    return dest
end

function copyto!(dest::AbstractArray, at::Integer, src)
    i = Int(at)
    for x in src
        dest[i] = x
        i += 1
    end
    return dest
end

function copyto!(dest::AbstractArray, at::Integer, src, start::Integer)
    start < 1 && throw(ArgumentError("source start offset ($start) is < 1"))
    return copyto!(dest, at, Iterators.drop(src, start - 1))
end

function copyto!(dest::AbstractArray, at::Integer, src, start::Integer, n::Integer)
    check_copy_count(n)
    return copyto!(dest, at, collect(Iterators.take(src, start + n - 1)), start, n)
end

check_copy_count(n) = n < 0 && throw(ArgumentError("Number of elements to copy must be non-negative."))

function copyto!(dest::AbstractArray, src::AbstractArray)
    IndexStyle(src) isa IndexLinear && return copyto!(dest, firstindex(dest), src, firstindex(src), length(src))
    length(src) <= length(dest) || throw(BoundsError(dest, LinearIndices(src)))
    source, at = unalias(dest, src), firstindex(dest)
    for I in eachindex(source)
        dest[at] = source[I]
        at += 1
    end
    return dest
end

copyto!(dest::AbstractArray, at::Integer, src::AbstractArray) = copyto!(dest, at, src, firstindex(src), length(src))

function copyto!(dest::AbstractArray, at::Integer, src::AbstractArray, start::Integer)
    checkbounds(src, start)
    return copyto!(dest, at, src, start, lastindex(src) - start + 1)
end

function copyto!(dest::AbstractArray, at::Integer, src::AbstractArray, start::Integer, n::Integer)
    n == 0 && return dest
    check_copy_count(n)
    firstindex(dest) <= at && n - 1 <= lastindex(dest) - at || throw_boundserror(dest, (at:at+n-1,))
    firstindex(src) <= start && n - 1 <= lastindex(src) - start || throw_boundserror(src, (start:start+n-1,))
    copy_checked_run!(dest, Int(at), src, Int(start), Int(n))
    return dest
end

copy_checked_run!(dest::Array{T}, at::Int, src::Array{T}, start::Int, n::Int) where {T} =
    store_move!(dest.store, dest.offset + at, src.store, src.offset + start, n)

function copy_checked_run!(dest, at::Int, src, start::Int, n::Int)
    source = unalias(dest, src)
    for k in 0:n-1
        source isa Array && !isassigned(source, start + k) && dest isa Array && !isbitstype(eltype(dest)) && continue
        dest[at+k] = source[start+k]
    end
    return nothing
end

unsafe_copyto!(dest::Array, at::Integer, src::Array, start::Integer, n::Integer) = copyto!(dest, at, src, start, n)

function copyto!(dest::AbstractArray, to::CartesianIndices, src::AbstractArray, from::CartesianIndices)
    if size(to) != size(from)
        throw(ArgumentError("source and destination must have same size (got $(size(from)) and $(size(to)))"))
    end
    dest[to] = src[from]
    return dest
end
