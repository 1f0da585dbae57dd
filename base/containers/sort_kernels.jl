# Stable sorts of stores. Natives order numbers, text and tuples of them; a merge sort does the rest.

const NativeKey = Union{BitInteger64,IEEEFloat,Char,String,Symbol}

# How the natives compare Luau values of this type.
key_kind(::Type{T}) where {T} = T <: AbstractFloat ? :float : T <: Union{String,Symbol} ? :text : T === UInt64 ? :unsigned : :signed

is_native_key(::Type{T}) where {T} = T <: NativeKey && isconcretetype(T)

# Whether values of this type are ordered as a list of native keys is.
has_columns(::Type{T}) where {T} = is_native_key(T) || T === Bool || T === SubString{String}
has_columns(::Type{Tuple{A,B}}) where {A,B} = has_columns(A) && has_columns(B)
has_columns(::Type{Tuple{A,B,C}}) where {A,B,C} = has_columns(A) && has_columns(B) && has_columns(C)
has_columns(::Type{Pair{A,B}}) where {A,B} = has_columns(A) && has_columns(B)

# Whether the ordering is `isless` on `T`, or its reverse; `nothing` when it is neither.
is_descending(::Ordering, T) = nothing
is_descending(::ForwardOrdering, T) = false
is_descending(::Lt{typeof(<)}, ::Type{<:Union{Integer,Char,String}}) = false
is_descending(::Lt{typeof(>)}, ::Type{<:Union{Integer,Char,String}}) = true
is_descending(o::ReverseOrdering, T) = (inner = is_descending(o.fwd, T); inner === nothing ? nothing : !inner)

function map_store(f, from::Store{T}, ::Type{R}) where {T,R}
    to = store_new(R, store_length(from))
    for i in 1:store_length(from)
        store_set!(to, i, f(store_get(from, i)))
    end
    return to
end

# Reorders `positions` by the keys that they point to: the least significant column goes first.
function order_by_columns!(positions::Store{Int}, keys::Store{T}, descending::Bool) where {T}
    if T <: Union{Tuple,Pair}
        T <: NTuple{3,Any} && order_by_columns!(positions, map_store(k -> getfield(k, 3), keys, fieldtype(T, 3)), descending)
        order_by_columns!(positions, map_store(k -> getfield(k, 2), keys, fieldtype(T, 2)), descending)
        order_by_columns!(positions, map_store(k -> getfield(k, 1), keys, fieldtype(T, 1)), descending)
    elseif T === Bool
        order_by_columns!(positions, map_store(Int, keys, Int), descending)
    elseif T <: NativeKey
        native(:sort_positions, Nothing, positions, keys, key_kind(T), descending)
    else
        order_by_columns!(positions, map_store(String, keys, String), descending)
    end
    return nothing
end

# A vector of its own for the functions below: it has no offset and no undefined element.
scratch_copy(A::AbstractArray{T}) where {T} = A isa Vector && isbitstype(T) ? copy(A) : shaped(store_all(T, A, length(A)), nothing)

# Below this length, compiling for another element type costs more than it saves.
const NARROWING_LENGTH = 64

# A copy of `v` with a concrete element type, if it has none and one will do.
function narrowed(v::Vector{T}) where {T}
    (isconcretetype(T) || length(v) < NARROWING_LENGTH) && return nothing
    narrowest = narrowest_eltype(v)
    return isconcretetype(narrowest) ? Core.opaque(with_eltype)(narrowest, v) : nothing
end

# The positions of the elements of `v` in sorted order.
function sorted_order(v::Vector{T}, o::Ordering) where {T}
    positions = collect(1:length(v))
    length(v) < 2 && return positions
    descending = has_columns(T) ? is_descending(o, T) : nothing
    if descending === nothing
        narrow = narrowed(v)
        narrow === nothing || return sorted_order(narrow, o)::Vector{Int}
        merge_sort!((i, j) -> lt(o, v[i], v[j]), positions.store)
    else
        order_by_columns!(positions.store, v.store, descending)
    end
    return positions
end

sorted_order(v::Vector, o::By) = length(v) < 2 ? collect(1:length(v)) : sorted_order(map(o.by, v), o.order)

# The elements of `v` in order. `v` may be overwritten.
function sorted(v::Vector{T}, o::Ordering) where {T}
    descending = has_columns(T) ? is_descending(o, T) : nothing
    if descending === nothing
        narrow = narrowed(v)
        narrow === nothing || return v[sorted_order(narrow, o)::Vector{Int}]
        merge_sort!((a, b) -> lt(o, a, b), v.store)
    elseif is_native_key(T)
        native(:sort_values, Nothing, v.store, key_kind(T), descending)
    else
        return v[sorted_order(v, o)]
    end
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
