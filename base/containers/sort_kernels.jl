# Stable sorts of stores. Natives order numbers, text and tuples of them; a merge sort does the rest.

# The letters by which the natives read a key of this type, or `nothing` if they cannot.
function key_kinds(::Type{T}) where {T}
    isconcretetype(T) || return nothing
    T <: Union{Tuple,Pair} && return fields_kinds(T, Val(fieldcount(T)))
    T <: Union{BitInteger64,Char} && return T === UInt64 ? "u" : "i"
    T <: Union{String,Symbol} && return "t"
    return T <: IEEEFloat ? "f" : T === Bool ? "b" : T === SubString{String} ? "s.." : nothing
end

function fields_kinds(::Type{T}, ::Val{N}) where {T,N}
    N === 0 && return ""
    N > MAX_SPREAD && return nothing
    before, last = fields_kinds(T, Val(N - 1)), key_kinds(fieldtype(T, N))
    return before === nothing || last === nothing ? nothing : string_concat(before, last)
end

# Whether the ordering is `isless` on `T`, or its reverse; `nothing` when it is neither.
is_descending(::Ordering, T) = nothing
is_descending(::ForwardOrdering, T) = false
is_descending(::Lt{typeof(<)}, ::Type{<:Union{Integer,Char,String}}) = false
is_descending(::Lt{typeof(>)}, ::Type{<:Union{Integer,Char,String}}) = true
is_descending(o::ReverseOrdering, T) = (inner = is_descending(o.fwd, T); inner === nothing ? nothing : !inner)

# As `is_descending`, if the natives can sort this vector.
function native_direction(::Vector{T}, o::Ordering) where {T}
    kinds = key_kinds(T)
    return kinds !== nothing && is_stored_flat(T, string_length(kinds)) ? is_descending(o, T) : nothing
end

# A vector of its own for the functions below: it has no offset and no undefined element.
scratch_copy(A::AbstractArray{T}) where {T} = A isa Vector && isbitstype(T) ? copy(A) : shaped(store_all(T, A, length(A)), nothing)

# Below this length, compiling for another element type costs more than it saves.
const NARROWING_LENGTH = 64

# A copy of `v` with a concrete element type, if it has none and one will do.
function narrowed(v::Vector{T}) where {T}
    isconcretetype(T) && return nothing
    is_usual = T === Any && isassigned(v, 1) && v[1] isa Union{Int,Float64,String}
    uniform = is_usual ? uniform_copy(v) : nothing
    (uniform !== nothing || length(v) < NARROWING_LENGTH) && return uniform
    narrowest = narrowest_eltype(v)
    return isconcretetype(narrowest) ? Core.opaque(with_eltype)(narrowest, v) : nothing
end

# The positions of the elements of `v` in sorted order.
function sorted_order(v::Vector{T}, o::Ordering) where {T}
    descending = native_direction(v, o)
    if descending !== nothing
        return array_of(native_pure(:sort_order, Store{Int}, run_of(v), key_kinds(T), descending), size(v))
    end
    narrow = narrowed(v)
    narrow === nothing || return sorted_order(narrow, o)::Vector{Int}
    positions = collect(1:length(v))
    merge_sort!((i, j) -> lt(o, v[i], v[j]), positions.store)
    return positions
end

sorted_order(v::Vector, o::By) = length(v) < 2 ? collect(1:length(v)) : sorted_order(map(o.by, v), o.order)

# Sorts numbers in place, and says whether it could.
function sort_numbers!(v::Vector{T}, o::Ordering) where {T}
    descending = T <: Union{BitInteger64,IEEEFloat,Char} && T !== UInt64 ? native_direction(v, o) : nothing
    return descending !== nothing && native(:sort_numbers, Bool, run_of(v), T <: IEEEFloat, descending)
end

# The elements of `v` in order. `v` may be overwritten.
function sorted(v::Vector, o::Ordering)
    sort_numbers!(v, o) && return v
    native_direction(v, o) === nothing || return v[sorted_order(v, o)]
    narrow = narrowed(v)
    narrow === nothing || return v[sorted_order(narrow, o)::Vector{Int}]
    merge_sort!((a, b) -> lt(o, a, b), v.store)
    return v
end

sorted(v::Vector, o::By) = v[sorted_order(v, o)]

const INSERTION_LIMIT = 8

function merge_sort!(less, items::Store{T}) where {T}
    n = store_length(items)
    return merge_sort!(less, items, 1, n, store_new(T, n > INSERTION_LIMIT ? (n + 1) >> 1 : 0))
end

function merge_sort!(less, items::Store, first::Int, last::Int, spare::Store)
    from, to = assume_length(first), assume_length(last)
    to - from < INSERTION_LIMIT && return insertion_sort!(less, items, from, to)
    middle = assume_length(div_int(from + to, 2))
    merge_sort!(less, items, from, middle, spare)
    merge_sort!(less, items, middle + 1, to, spare)
    less(store_get(items, middle + 1), store_get(items, middle)) || return nothing
    count = middle - from + 1
    store_move!(spare, 1, items, from, count)
    i, j = 1, middle + 1
    left, right = store_get(spare, i), store_get(items, j)
    for at in from:to
        if less(right, left)
            store_set!(items, at, right)
            j === to && (store_move!(items, at + 1, spare, i, count - i + 1); break)
            j = add_int(assume_length(j), 1)
            right = store_get(items, j)
        else
            store_set!(items, at, left)
            i === count && break
            i = add_int(assume_length(i), 1)
            left = store_get(spare, i)
        end
    end
    return nothing
end

function insertion_sort!(less, items::Store, from::Int, to::Int)
    for i in from+1:to
        x, at = store_get(items, i), i
        while at !== from
            before = store_get(items, assume_length(at) - 1)
            less(x, before) || break
            store_set!(items, at, before)
            at = assume_length(at) - 1
        end
        store_set!(items, at, x)
    end
    return nothing
end
