# What every set has, and set operations on any collection. Those on vectors keep the order.

eltype(::Type{<:AbstractSet{T}}) where {T} = @isdefined(T) ? T : Any

emptymutable(s::AbstractSet{T}, ::Type{U}=T) where {T,U} = s isa Union{IdSet,BitSet} ? empty(s, U) : Set{U}()
emptymutable(itr, ::Type{U}) where {U} = Vector{U}()
copymutable(s::AbstractSet) = push_all!(emptymutable(s), s)
copy(s::AbstractSet) = copymutable(s)
copy!(to::AbstractSet, from::AbstractSet) = to === from ? to : union!(empty!(to), from)

function push_all!(s, itr)
    make_room!(s, itr)
    for x in itr
        push!(s, x)
    end
    return s
end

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

union(itr, others...) = union!(promoted_empty(itr, others...), itr, others...)
symdiff(itr, others...) = symdiff!(promoted_empty(itr, others...), itr, others...)
setdiff(s::AbstractSet, others...) = setdiff!(copymutable(s), others...)
setdiff(itr, others...) = setdiff!(push_all!(promoted_empty(itr, others...), itr), others...)
intersect(itr, others...) = push_all!(promoted_empty(itr, others...), intersect!(vec(collect(itr)), others...))
intersect(s::AbstractSet) = copymutable(s)
intersect(s::AbstractSet, itr, more...) = fold_tuple(intersect, s, (itr, more...))

function intersect(s::AbstractSet, itr)
    common = make_room!(promoted_empty(s, itr), s)
    itr isa AbstractSet && length(s) < length(itr) && return push_all!(common, Filter(in(itr), s))
    return push_all!(common, Filter(in(s), itr))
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
    hasfastin(a) && !hasfastin(b) && return !any(in(a), b)
    return with_fast_in(members -> !any(in(members), a), b)
end

Core.@each name (issubset, ⊇, ⊊, ⊋, ⊈, ⊉, issetequal, isdisjoint) begin
    name(b) = Fix2(name, b)
end

==(a::AbstractSet, b::AbstractSet) = length(a) == length(b) && a ⊆ b
<(a::AbstractSet, b::AbstractSet) = a ⊊ b
<=(a::AbstractSet, b::AbstractSet) = a ⊆ b
