# Set operations in natives, for members that Luau's tables take as keys.

function are_direct(::Type{T}, itrs...) where {T}
    return is_direct(T) && all_true(map(itr -> itr isa Union{Array,Set,UnitRange} && eltype(itr) === T, itrs))
end

# It may share the store of `itr`.
member_list(itr) = itr isa Array ? itr : itr isa Set && itr.dict.gaps === 0 ? vector_of(itr.dict.keys) : collect(itr)

function push_all!(s::Set{T}, itr) where {T}
    itr isa ByteString && T === Char && ncodeunits(itr) <= MOST_ROOM && return push_all!(s, collect(itr))
    is_listed = are_direct(T, itr) && !(itr isa UnitRange)
    is_listed || return push_each!(make_room!(s, itr), itr)
    d = s.dict
    d.gaps === 0 || close_gaps_if_sparse!(d)
    d.used, is_done = native(:set_add_all, Tuple{Int,Bool}, d.table, d.keys, run_of(member_list(itr)))
    is_done || Core.opaque(push_each!)(s, itr)
    return s
end

# The items of `itr` that are in `s`, or those that are not.
function sifted(itr, s, are_members::Bool)
    s isa Set && !(itr isa UnitRange) && are_direct(eltype(s), itr) || return Filter(x -> (x in s) === are_members, itr)
    return vector_of(native(:set_sift, Store{eltype(s)}, s.dict.table, run_of(member_list(itr)), are_members))
end

distinct(::Type{T}, itrs...) where {T} = member_list(union!(Set{T}(), itrs...))
