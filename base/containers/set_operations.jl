# What every set has, and set operations on any collection. Those on vectors keep the order.

eltype(::Type{<:AbstractSet{T}}) where {T} = @isdefined(T) ? T : Any

emptymutable(s::AbstractSet{T}, ::Type{U}=T) where {T,U} = s isa Union{IdSet,BitSet} ? empty(s, U) : Set{U}()
emptymutable(itr, ::Type{U}) where {U} = Vector{U}()
copymutable(s::AbstractSet) = push_all!(emptymutable(s), s)
copy(s::AbstractSet) = copymutable(s)
copy!(to::AbstractSet, from::AbstractSet) = to === from ? to : union!(empty!(to), from)

push_all!(s, itr) = push_each!(make_room!(s, itr), itr)

filter(keep, s::AbstractSet) = push_all!(emptymutable(s), Filter(keep, s))
filter!(keep, s::AbstractSet) = setdiff!(s, collect(Filter(x -> !keep(x), s)))

function hash(s::AbstractSet, h::UInt)
    mixed = 0x852ada37cfe8e0ce
    for x in s
        mixed = xor(mixed, hash(x))
    end
    return hash(mixed, h)
end

hasfastin(::Type) = false
hasfastin(::Type{<:Union{AbstractSet,AbstractDict,AbstractRange}}) = true
hasfastin(x) = hasfastin(typeof(x))

as_set(itr) = itr isa AbstractSet ? itr : Set(itr)

# Longer collections are put in a set before many searches.
const LINEAR_SEARCH_LIMIT = 70

function with_fast_in(f, itr)
    is_long = !hasfastin(itr) && haslength(itr) && length(itr) > LINEAR_SEARCH_LIMIT
    return is_long ? f(Set(itr)) : f(itr)
end

union!(s::AbstractSet, itr) = push_all!(s, itr)
intersect!(s::AbstractSet, itr) = filter!(in(s isa IdSet ? IdSet(itr) : as_set(itr)), s)

function setdiff!(s::AbstractSet, itr)
    s isa Set && itr isa Set && length(s) < length(itr) && return delete_each!(s, collect(Filter(in(itr), s)))
    return delete_each!(s, itr)
end

function delete_each!(s::AbstractSet, itr)
    for x in itr
        delete!(s, x)
    end
    return s
end

function symdiff!(s::AbstractSet, itr)
    for x in (itr === s ? copy(s) : as_set(itr))
        x in s ? delete!(s, x) : push!(s, x)
    end
    return s
end

Core.@each name (union!, intersect!, setdiff!, symdiff!) begin
    name(s::AbstractSet, itrs...) = fold_tuple(name, s, itrs)
end

function union!(v::AbstractVector{T}, itrs...) where {T}
    seen = Set{T}()
    filter!(x -> !in!(x, seen), v)
    foreach(itr -> push_all!(v, Filter(x -> !in!(x, seen), itr)), itrs)
    return v
end

# Keeps the first appearance of each member of `wanted`, which is used up.
keep_members!(v::AbstractVector, wanted::Set) = filter!(x -> pop!(wanted, x, Absent()) !== Absent(), v)

intersect!(v::AbstractVector, itrs...) = keep_members!(v, intersect!(Set(v), itrs...))
setdiff!(v::AbstractVector, itrs...) = keep_members!(v, setdiff!(Set(v), itrs...))

function symdiff!(v::AbstractVector, itrs...)
    wanted = symdiff!(Set(v), itrs...)
    return keep_members!(union!(v, itrs...), wanted)
end

promoted_empty(itrs...) = emptymutable(itrs[1], promoted_type(eltype, itrs))

# Whether the result of an operation on these is a vector that the natives can make.
is_direct_list(itr, others...) = itr isa Union{Array,UnitRange} && are_direct(eltype(itr), itr, others...)

function union(itr, others...)
    is_direct_list(itr, others...) && return distinct(eltype(itr), itr, others...)
    itr isa Set && are_direct(eltype(itr), others...) && return union!(copy(itr), others...)
    return union!(promoted_empty(itr, others...), itr, others...)
end

symdiff(itr, others...) = symdiff!(promoted_empty(itr, others...), itr, others...)

function setdiff(s::AbstractSet, others...)
    s isa Set && others isa Tuple{typeof(s)} && is_direct(eltype(s)) && return typeof(s)(sifted(s, others[1], false))
    return setdiff!(copymutable(s), others...)
end

function setdiff(itr, others...)
    if is_direct_list(itr, others...) && all_true(map(other -> !(other isa UnitRange), others))
        unwanted = others isa Tuple{Set} ? others[1] : union!(Set{eltype(itr)}(), others...)
        kept = sifted(member_list(itr), unwanted, false)
        return itr isa UnitRange ? kept : distinct(eltype(itr), kept)
    end
    return setdiff!(push_all!(promoted_empty(itr, others...), itr), others...)
end

function intersect(itr, others...)
    # A vector gives the order even if it comes second, so that a range is never walked.
    if itr isa AbstractVector && others isa Tuple{AbstractVector} && (itr isa AbstractRange) !== (others[1] isa AbstractRange)
        range, vector = itr isa AbstractRange ? (itr, others[1]) : (others[1], itr)
        return union!(promoted_empty(itr, others...), Filter(in(range), vector))
    elseif is_direct_list(itr, others...) && others isa Tuple{Union{Array,Set}}
        return distinct(eltype(itr), sifted(member_list(itr), as_set(others[1]), true))
    end
    return push_all!(promoted_empty(itr, others...), intersect!(vec(collect(itr)), others...))
end

intersect(s::AbstractSet) = copymutable(s)
intersect(s::AbstractSet, itr, more...) = fold_tuple(intersect, s, (itr, more...))

function intersect(s::AbstractSet, itr)
    common = promoted_empty(s, itr)
    itr isa AbstractSet && length(s) < length(itr) && return push_all!(common, sifted(s, itr, true))
    return push_all!(common, sifted(itr, s, true))
end

const ∪ = union
const ∩ = intersect

issubset(a, b) = with_fast_in(members -> all(in(members), a), b)
const ⊆ = issubset
⊇(a, b) = b ⊆ a
⊊(a, b) = (s = as_set(a); t = as_set(b); length(s) < length(t) && s ⊆ t)
⊋(a, b) = b ⊊ a
⊈(a, b) = !(a ⊆ b)
⊉(a, b) = !(a ⊇ b)
issetequal(a, b) = as_set(a) == as_set(b)

function isdisjoint(a, b)
    a isa AbstractSet && b isa AbstractSet && length(b) < length(a) && return !any(in(a), b)
    hasfastin(a) && !hasfastin(b) && return !any(in(a), b)
    return with_fast_in(members -> !any(in(members), a), b)
end

Core.@each name (issubset, ⊇, ⊊, ⊋, ⊈, ⊉, issetequal, isdisjoint) begin
    name(b) = Fix2(name, b)
end

==(a::AbstractSet, b::AbstractSet) = length(a) == length(b) && a ⊆ b
<(a::AbstractSet, b::AbstractSet) = a ⊊ b
<=(a::AbstractSet, b::AbstractSet) = a ⊆ b
