# Sorting. Every algorithm that Base names is served by the same stable sort.

Core.@each name (
    sort, sort!, sortperm, sortperm!, partialsort, partialsort!, partialsortperm, partialsortperm!, issorted, insorted,
    searchsorted, searchsortedfirst, searchsortedlast,
) begin
    function name end
end

baremodule Sort

using ..Base
using ..Order
using ..Base: insorted, issorted, partialsort, partialsort!, partialsortperm, partialsortperm!, searchsorted,
    searchsortedfirst, searchsortedlast, sort, sort!, sortperm, sortperm!

export Algorithm, DEFAULT_STABLE, DEFAULT_UNSTABLE, InsertionSort, MergeSort, PartialQuickSort, QuickSort,
    SMALL_ALGORITHM, SMALL_THRESHOLD, insorted, issorted, partialsort, partialsort!, partialsortperm, partialsortperm!,
    searchsorted, searchsortedfirst, searchsortedlast, sort, sort!, sortperm, sortperm!

abstract type Algorithm end

struct InsertionSortAlg <: Algorithm end
struct QuickSortAlg <: Algorithm end
struct MergeSortAlg <: Algorithm end
struct DefaultStable <: Algorithm end

struct PartialQuickSort{T<:Union{Integer,OrdinalRange}} <: Algorithm
    k::T
end

const InsertionSort = InsertionSortAlg()
const QuickSort = QuickSortAlg()
const MergeSort = MergeSortAlg()
const DEFAULT_STABLE = DefaultStable()
const DEFAULT_UNSTABLE = DEFAULT_STABLE
const SMALL_ALGORITHM = InsertionSort
const SMALL_THRESHOLD = 20
const BuiltIn = Union{InsertionSortAlg,QuickSortAlg,MergeSortAlg,DefaultStable,PartialQuickSort}

defalg(v) = DEFAULT_STABLE

end

using .Sort: Algorithm, DEFAULT_STABLE, DEFAULT_UNSTABLE, InsertionSort, MergeSort, PartialQuickSort, QuickSort

const Direction = Union{Bool,Nothing}

sort!(v::AbstractVector, alg::Algorithm, o::Ordering) = sort!(v, firstindex(v), lastindex(v), alg, o)
sort!(v::AbstractVector, from::Integer, to::Integer, alg::Sort.BuiltIn, o::Ordering) = (sort!(view(v, from:to), alg, o); v)

# Sorting a copy leaves `v` whole if a comparison throws.
sort!(v::AbstractVector, ::Sort.BuiltIn, o::Ordering) = copyto!(v, sorted(scratch_copy(v), o))

# Inlined, it would leave its large temporaries in the caller's registers.
@noinline function sort!(v::Vector, ::Sort.BuiltIn, o::Ordering)
    sort_numbers!(v, o) && return v
    return copyto!(v, sorted(o isa By || native_direction(v, o) !== nothing ? v : scratch_copy(v), o))
end

function sort!(v::AbstractVector; alg::Algorithm=DEFAULT_STABLE, lt=isless, by=identity, rev::Direction=nothing,
               order::Ordering=Forward, scratch=nothing)
    sort!(v, alg, ord(lt, by, rev, order))
    return v
end

function sort(v::AbstractVector; kw...)
    options = values(kw)
    # Keys give the order, so the elements need be copied only once.
    if v isa Vector && options isa Union{NamedTuple{(:by,)},NamedTuple{(:by, :rev),<:Tuple{Any,Bool}}}
        return sorted_by(v, options.by, get(options, :rev, false))
    end
    return sort!(copymutable(v); kw...)
end

@noinline sorted_by(v::Vector, by, rev::Bool) = v[sorted_order(v, ord(isless, by, rev, Forward))]

function sort(t::NTuple{N}; lt=isless, by=identity, rev::Direction=nothing, order::Ordering=Forward) where {N}
    v = sorted(collect(t), ord(lt, by, rev, order))
    return ntuple(i -> v[i], Val(N))
end

# Calls `f` with the indices of each vector that runs along dimension `dim`.
function foreach_lane(f, A::AbstractArray, dim::Integer)
    1 <= dim <= ndims(A) || throw(ArgumentError("dimension out of range"))
    starts = CartesianIndices(ntuple(d -> d == dim ? (1:1) : UnitRange(axes(A, d)), Val(ndims(A))))
    return Core.opaque(foreach_lane)(f, ntuple(d -> d == dim ? (:) : d, Val(ndims(A))), starts)
end

# The type of `slicemap` says where the colon is.
function foreach_lane(f, slicemap::Tuple, starts::CartesianIndices)
    for start in starts
        f(slice_indices(slicemap, start.I))
    end
end

function sort!(A::AbstractArray; dims::Integer, kw...)
    foreach_lane(lane -> (A[lane...] = sort!(A[lane...]; kw...)), A, dims)
    return A
end

sort(A::AbstractArray; dims::Integer, kw...) = sort!(copymutable(A); dims, kw...)

function sortperm(A::AbstractArray; alg::Algorithm=DEFAULT_STABLE, lt=isless, by=identity, rev::Direction=nothing,
                  order::Ordering=Forward, scratch=nothing, dims...)
    return sorting_permutation(A, ord(lt, by, rev, order); dims...)
end

function sorting_permutation(v::AbstractVector, o::Ordering)
    positions = sorted_order(scratch_copy(v), o)
    axes(v, 1) isa OneTo && return positions
    return copyto!(similar(v, Int), positions .+ (firstindex(v) - 1))
end

function sorting_permutation(A::AbstractArray, o::Ordering; dims::Integer)
    positions = copymutable(LinearIndices(A))
    foreach_lane(A, dims) do lane
        positions[lane...] = positions[lane...][sorting_permutation(A[lane...], o)]
    end
    return positions
end

function check_index_array(positions::AbstractArray, A::AbstractArray)
    axes(positions) == axes(A) && return nothing
    throw(ArgumentError("index array must have the same size/axes as the source array, $(axes(positions)) != $(axes(A))"))
end

function sortperm!(positions::AbstractArray{<:Integer}, A::AbstractArray; initialized::Bool=false, kw...)
    check_index_array(positions, A)
    return copyto!(positions, sortperm(A; kw...))
end

const Ranks = Union{Integer,OrdinalRange}

partialsort!(v::AbstractVector, k::Ranks; kw...) = maybeview(sort!(v; kw...), k)
partialsort!(v::AbstractVector, k::Ranks, order::Ordering) = partialsort!(v, k; order)
partialsort(v::AbstractVector, k::Ranks; kw...) = partialsort!(copymutable(v), k; kw...)
partialsortperm(v::AbstractVector, k::Ranks; kw...) = partialsortperm!(similar(Vector{Int}, axes(v)), v, k; kw...)
partialsortperm!(positions::AbstractVector{<:Integer}, v::AbstractVector, k::Ranks; kw...) =
    maybeview(sortperm!(positions, v; kw...), k)

function sortslices(A::AbstractArray; dims::Union{Integer,Tuple{Vararg{Integer}}}, kw...)
    result = similar(A)
    Core.opaque(copy_sorted_slices!)(eachslice(result; dims), eachslice(A; dims), values(kw))
    return result
end

function copy_sorted_slices!(targets::Slices, sources::Slices, options::NamedTuple)
    slices = vec([copy(slice) for slice in sources])
    for (to, from) in zip(targets, sortperm(slices; options...))
        copyto!(to, slices[from])
    end
end

function issorted(itr, o::Ordering)
    next = iterate(itr)
    next === nothing && return true
    previous = next[1]
    while (next = iterate(itr, next[2])) !== nothing
        lt(o, next[1], previous) && return false
        previous = next[1]
    end
    return true
end

issorted(itr; lt=isless, by=identity, rev::Direction=nothing, order::Ordering=Forward) = issorted(itr, ord(lt, by, rev, order))

# Binary search

# The first index in `from:to` whose element passes a test that later ones pass too; else `to + 1`.
@inline function first_passing(test, v::AbstractVector, from::Int, to::Int)
    low, high = from, to
    while low <= high
        middle = high - fld_int(high - low, 2)
        test(v[middle]) ? (high = middle - 1) : (low = middle + 1)
        low === typemin(Int) && break  # past the end of the longest range
    end
    return low
end

searchsortedfirst(v::AbstractVector, x, from::Integer, to::Integer, o::Ordering) =
    first_passing(y -> !lt(o, y, x), v, Int(from), Int(to))
searchsortedlast(v::AbstractVector, x, from::Integer, to::Integer, o::Ordering) =
    first_passing(y -> lt(o, x, y), v, Int(from), Int(to)) - 1

function searchsorted(v::AbstractVector, x, from::Integer, to::Integer, o::Ordering)
    start = searchsortedfirst(v, x, from, to, o)
    return start:searchsortedlast(v, x, start, to, o)
end

Core.@each name (searchsortedfirst, searchsortedlast, searchsorted) begin
    name(v::AbstractVector, x, o::Ordering) = name(v, x, firstindex(v), lastindex(v), o)
    name(v::AbstractVector, x; lt=isless, by=identity, rev::Direction=nothing, order::Ordering=Forward) =
        name(v, x, ord(lt, by, rev, order))
end

insorted(x, v::AbstractVector; kw...) = !isempty(searchsorted(v, x; kw...))
