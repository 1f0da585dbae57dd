argtail(x, rest...) = rest
heads(tuples::Tuple...) = map(first, tuples)
tails(tuples::Tuple...) = map(tail, tuples)
_maybetail(t::Tuple) = safe_tail(t)
ntupleany(f, n) = Tuple(mapany(f, 1:n))
_counttuple(T::Type) = T <: Tuple ? Core._fieldcount(T) : nothing

sym_in(name::Symbol, names::Tuple{Vararg{Symbol}}) = name in names
_nt_names(::Union{NamedTuple{names},Type{<:NamedTuple{names}}}) where {names} = names
diff_names(a::Tuple{Vararg{Symbol}}, b::Tuple{Vararg{Symbol}}) = filter(!in(b), a)
merge_names(a::Tuple{Vararg{Symbol}}, b::Tuple{Vararg{Symbol}}) = (a..., diff_names(b, a)...)

function merge_types(names::Tuple{Vararg{Symbol}}, A::Type{<:NamedTuple}, B::Type{<:NamedTuple})
    return Tuple{map(name -> fieldtype(hasfield(B, name) ? B : A, name), names)...}
end
