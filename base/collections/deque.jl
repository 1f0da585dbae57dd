# Growing and shrinking vectors. Removing from the front leaves a gap, counted by `offset`, which
# is closed once it outgrows the elements: so both ends take amortised constant time.

# Up to this length, moving every element is cheaper than indexing past a gap.
const SHORT_VECTOR = 16

@noinline function unshare!(a::Vector)
    store = store_copy(getfield(a, :store))
    setfield!(a, :store, store)
    setfield!(a, :direct, store)
    setfield!(a, :shared, false)
    return nothing
end

# The store, made safe to resize.
@inline function own_store(a::Vector)
    getfield(a, :shared) && unshare!(a)
    return getfield(a, :store)
end

function set_offset!(a::Vector{T}, offset::Int) where {T}
    if offset === 0
        a.direct = a.store
    elseif a.offset === 0
        a.direct = store_new(T, 0)
    end
    a.offset = offset
    return nothing
end

@noinline function move_to_offset!(a::Vector, offset::Int)
    store, old, n = a.store, a.offset, length(a)
    offset > old && store_resize!(store, offset + n)
    n > 0 && store_move!(store, offset + 1, store, old + 1, n)
    offset < old && store_resize!(store, offset + n)
    unset_run!(store, old + 1, min(offset, old + n))
    return set_offset!(a, offset)
end

function unset_run!(store::Store, from::Int, to::Int)
    for at in from:to
        store_unset!(store, at)
    end
    return nothing
end

function set_length!(a::Vector, n::Int)
    store_resize!(own_store(a), a.offset + element_count((n,)))
    a.size = (n,)
    return nothing
end

_growend!(a::Vector, n::Integer) = set_length!(a, length(a) + Int(n))
_deleteend!(a::Vector, n::Integer) = set_length!(a, length(a) - Int(n))

function _growbeg!(a::Vector, count::Integer)
    own_store(a)
    n, added = length(a), Int(count)
    a.offset < added && move_to_offset!(a, n < SHORT_VECTOR ? added : added + (n >> 1))
    a.size = (n + added,)
    return set_offset!(a, a.offset - added)
end

function _deletebeg!(a::Vector, count::Integer)
    store, removed = own_store(a), Int(count)
    n, offset = length(a) - removed, a.offset + removed
    a.size = (n,)
    if n < SHORT_VECTOR || offset > n + SHORT_VECTOR
        a.offset = offset
        return move_to_offset!(a, 0)
    end
    unset_run!(store, a.offset + 1, offset)
    return set_offset!(a, offset)
end

# Opens `count` undefined places at index `i`.
function _growat!(a::Vector, i::Integer, count::Integer)
    n = length(a)
    1 <= i <= n + 1 || throw_boundserror(a, (i,))
    i == 1 && return _growbeg!(a, count)
    _growend!(a, count)
    at, added = a.offset + Int(i), Int(count)
    i <= n && store_move!(a.store, at + added, a.store, at, n - Int(i) + 1)
    return unset_run!(a.store, at, at + added - 1)
end

function _deleteat!(a::Vector, i::Integer, count::Integer)
    n, final = length(a), Int(i) + Int(count) - 1
    1 <= i <= n || throw_boundserror(a, (i,))
    final <= n || throw_boundserror(a, (final,))
    i == 1 && return _deletebeg!(a, count)
    store = own_store(a)
    final < n && store_move!(store, a.offset + Int(i), store, a.offset + final + 1, n - final)
    return _deleteend!(a, count)
end

@inline function push!(a::Vector{T}, value) where {T}
    x = value isa T ? value : convert(T, value)::T
    store = own_store(a)
    n = add_int(length(a), 1)
    store_set!(store, add_int(assume_length(getfield(a, :offset)), n), x)
    setfield!(a, :size, (n,))
    return a
end

@inline function pop!(a::Vector)
    n = length(a)
    n === 0 && throw_empty_array()
    store = own_store(a)
    at = add_int(assume_length(getfield(a, :offset)), n)
    store_isset(store, at) || throw(UndefRefError())
    x = store_get(store, at)
    store_pop!(store, at)
    setfield!(a, :size, (sub_int(n, 1),))
    return x
end

@noinline throw_empty_array() = throw(ArgumentError("array must be non-empty"))

function pushfirst!(a::Vector{T}, value) where {T}
    x = value isa T ? value : convert(T, value)::T
    if assume_length(a.offset) > 1
        a.offset = assume_length(a.offset) - 1
        a.size = (length(a) + 1,)
    elseif length(a) < SHORT_VECTOR
        return shift_in!(a, 1, x)
    else
        _growbeg!(a, 1)
    end
    store_set!(a.store, assume_length(a.offset) + 1, x)
    return a
end

function popfirst!(a::Vector)
    n, store, offset = length(a), a.store, assume_length(a.offset)
    n === 0 && throw_empty_array()
    store_isset(store, offset + 1) || throw(UndefRefError())
    x = store_get(store, offset + 1)
    if 0 < offset < n + SHORT_VECTOR
        store_unset!(store, offset + 1)
        a.offset = offset + 1
        a.size = (n - 1,)
    elseif offset === 0 && n <= SHORT_VECTOR && !a.shared
        store_move!(store, 1, store, 2, n - 1)
        store_pop!(store, n)
        a.size = (n - 1,)
    else
        _deletebeg!(a, 1)
    end
    return x
end

function resize!(a::Vector, n::Integer)
    n < 0 && throw(ArgumentError("new length must be ≥ 0"))
    n == length(a) || set_length!(a, Int(n))
    return a
end

function empty!(a::Vector)
    store_resize!(own_store(a), 0)
    a.size = (0,)
    set_offset!(a, 0)
    return a
end

# A store doubles as it grows, so there is nothing to reserve.
sizehint!(a::AbstractVector, n::Integer; first::Bool=false, shrink::Bool=true) = a

function insert!(a::Vector{T}, i::Integer, value) where {T}
    x = value isa T ? value : convert(T, value)::T
    1 <= i <= length(a) + 1 || throw_boundserror(a, (i,))
    return i == 1 ? pushfirst!(a, x) : shift_in!(a, Int(i), x)
end

# Moves the elements from `i` on to make a place for `x`.
function shift_in!(a::Vector, i::Int, x)
    store, n, at = own_store(a), length(a), assume_length(a.offset) + assume_length(i)
    i <= n && store_move!(store, at + 1, store, at, n - i + 1)
    store_set!(store, at, x)
    a.size = (n + 1,)
    return a
end

function push!(a::AbstractVector{T}, value) where {T}
    x = convert(T, value)
    resize!(a, length(a) + 1)
    a[end] = x
    return a
end

push!(collection, x, y, more...) = fold_tuple(push!, collection, (x, y, more...))
pushfirst!(collection, x, y, more...) = fold_tuple(pushfirst!, collection, reverse((x, y, more...)))
push!(a::AbstractVector) = a
pushfirst!(a::AbstractVector) = a

function push_each!(collection, items)
    for x in items
        push!(collection, x)
    end
    return collection
end

append!(a::AbstractVector, items) = push_each!(a, items isa AbstractArray ? unalias(a, items) : items)

function append!(a::Vector{T}, items::Array{T}) where {T}
    n, added = length(a), length(items)
    added > 0 && store_move!(own_store(a), assume_length(a.offset) + n + 1, items.store, assume_length(items.offset) + 1, added)
    a.size = (n + added,)
    return a
end

function prepend!(a::Vector{T}, items) where {T}
    added = collect(T, items)
    _growbeg!(a, length(added))
    return copyto!(a, 1, added, 1, length(added))
end

prepend!(a::AbstractVector, items) = foldl(pushfirst!, reverse!(vec(collect(items))); init=a)
append!(a::AbstractVector, items...) = fold_tuple(append!, a, items)
prepend!(a::AbstractVector, items...) = fold_tuple(prepend!, a, reverse(items))

function popat!(a::Vector, i::Integer)
    x = a[i]
    _deleteat!(a, i, 1)
    return x
end

popat!(a::Vector, i::Integer, default) = 1 <= i <= length(a) ? popat!(a, i) : default

deleteat!(a::Vector, i::Integer) = (_deleteat!(a, to_index(i), 1); a)

function deleteat!(a::Vector, r::AbstractUnitRange{<:Integer})
    eltype(r) === Bool && return deleteat!(a, collect(r))
    isempty(r) || _deleteat!(a, first(r), length(r))
    return a
end

function deleteat!(a::Vector, indices)
    if indices isa AbstractVector{Bool}
        length(indices) == length(a) || throw(BoundsError(a, indices))
        return keep_where!(i -> !indices[i], a)
    end
    doomed = sorted_positions(indices)
    isempty(doomed) && return a
    checkbounds(a, doomed[1])
    doomed[end] <= length(a) || throw(BoundsError())
    store, offset, kept = own_store(a), a.offset, doomed[1] - 1
    for k in eachindex(doomed)
        run = (k < length(doomed) ? doomed[k+1] : length(a) + 1) - doomed[k] - 1
        run > 0 && store_move!(store, offset + kept + 1, store, offset + doomed[k] + 1, run)
        kept += run
    end
    return resize!(a, kept)
end

function sorted_positions(indices)
    positions = Int[]
    for i in indices
        isempty(positions) || i > positions[end] || throw(ArgumentError("indices must be unique and sorted"))
        push!(positions, to_index(i))
    end
    return positions
end

function keepat!(a::AbstractVector, indices)
    if indices isa AbstractVector{Bool}
        length(indices) == length(a) || throw(BoundsError(a, indices))
        return keep_where!(i -> indices[i], a)
    end
    kept = a[sorted_positions(indices)]
    return resize!(copyto!(a, kept), length(kept))
end

# Keeps the elements whose index satisfies `keep`.
function keep_where!(keep, a::AbstractVector)
    to = firstindex(a)
    for i in eachindex(a)
        keep(i) || continue
        to == i || (a[to] = a[i])
        to += 1
    end
    to > lastindex(a) && return a
    a isa Vector ? resize!(a, to - 1) : deleteat!(a, to:lastindex(a))
    return a
end

filter!(f, a::AbstractVector) = keep_where!(i -> f(a[i]), a)

function splice!(a::Vector, i::Integer, replacement=())
    x = a[i]
    splice!(a, i:i, replacement)
    return x
end

function splice!(a::Vector{T}, r::AbstractUnitRange{<:Integer}, replacement=()) where {T}
    removed, added = a[r], collect(T, replacement)
    change = length(added) - length(removed)
    change < 0 && _deleteat!(a, first(r), -change)
    change > 0 && _growat!(a, first(r), change)
    copyto!(a, first(r), added, 1, length(added))
    return removed
end

function splice!(a::Vector, indices)
    removed = eltype(a)[a[i] for i in indices]
    deleteat!(a, indices)
    return removed
end
