# Repeated elements, and replacing elements.

# A test that passes each value of `f` once.
function first_sighting(f, itr)
    T = inferred_eltype(Generator(f, itr))
    seen = make_room!(Set{isconcretetype(T) ? T : Any}(), itr)
    return x -> !in!(f(x), seen)
end

unique(itr) = unique(identity, itr)

function unique(f, itr)
    f === identity && itr isa Array && is_direct(eltype(itr)) && return distinct(eltype(itr), itr)
    narrow = f === identity && itr isa Vector{Any} && length(itr) >= NARROWING_LENGTH ? narrowed(itr) : nothing
    narrow === nothing || return Core.opaque(untyped_unique)(narrow)::Vector{Any}
    return collect(Filter(first_sighting(f, itr), itr))
end

untyped_unique(v::Vector) = Vector{Any}(unique(v))

unique(A::AbstractArray; dims=:) = dims isa Colon ? unique(identity, A) : unique_slices(A, dims)
unique!(v::AbstractVector) = unique!(identity, v)
unique!(f, v::AbstractVector) = filter!(first_sighting(f, v), v)
unique!(s::Union{AbstractSet,AbstractDict}) = s

function unique_slices(A::AbstractArray, dim::Integer)
    1 <= dim <= ndims(A) || return copy(A)
    kept = unique(i -> copy(selectdim(A, dim, i)), axes(A, dim))
    return A[ntuple(d -> d == dim ? kept : axes(A, d), Val(ndims(A)))...]
end

function allunique(itr)
    is_short = itr isa Array && is_direct(eltype(itr)) && length(itr) <= MOST_ROOM
    return is_short ? length(Set(itr)) == length(itr) : allunique(identity, itr)
end

allunique(f, itr) = all(first_sighting(f, itr), itr)
allunique(::Union{AbstractSet,AbstractDict}) = true
allunique(t::Tuple) = t isa LongTuple ? allunique(identity, t) : t isa Tuple{} || (!any(isequal(t[1]), tail(t)) && allunique(tail(t)))

allequal(itr) = allequal(identity, itr)

function allequal(f, itr)
    parts = Iterators.peel(itr)
    parts === nothing && return true
    haslength(itr) && length(itr) == 1 && return true
    wanted = f(parts[1])
    return all(x -> isequal(wanted, f(x)), parts[2])
end

function replacement_limit(count::Integer)
    count < 0 && throw(DomainError(count, "`count` must not be negative (got $count)"))
    return Int(min(count, typemax(Int)))
end

function apply_rules(x, rules::LongTuple)
    for rule in rules
        isequal(rule.first, x) && return rule.second
    end
    return x
end

apply_rules(x, ::Tuple{}) = x
apply_rules(x, rules::Tuple) = isequal(rules[1].first, x) ? rules[1].second : apply_rules(x, tail(rules))

# `new`, until it has changed `limit` elements; then the identity.
function limited(new, limit::Int)
    left = Ref(limit)
    return function (x)
        left[] == 0 && return x
        y = new(x)
        y === x || (left[] -= 1)
        return y
    end
end

replace_into!(new, to::AbstractArray, from::AbstractArray) = map!(new, to, from)

function replace_into!(new, to::Union{AbstractSet,AbstractDict}, from)
    kept, added = Any[], Any[]
    for old in from
        x = new(old)
        push!(x === old ? kept : added, x)
    end
    # Converting first leaves `to` whole when a new element does not fit.
    fitted = collect(eltype(to), added)
    return push_all!(push_all!(empty!(to), kept), fitted)
end

blank_like(A::AbstractArray, ::Type{T}) where {T} = similar(A, T)
blank_like(s::AbstractSet, ::Type{T}) where {T} = empty(s, T)
blank_like(d::AbstractDict, ::Type{T}) where {T} = T isa DataType ? empty(d, fieldtype(T, 1), fieldtype(T, 2)) : empty(d, Any, Any)

# Replacing every `missing` or `nothing` takes it out of the element type.
function replaced_eltype(::Type{T}, rules::Tuple, is_limited::Bool) where {T}
    R = promote_type(T, promoted_type(rule -> typeof(rule.second), rules))
    is_limited && return R
    return fold_tuple(R, rules) do S, rule
        old = typeof(rule.first)
        issingletontype(old) && !any(other -> other.second isa old, rules) ? typesplit(S, old) : S
    end
end

const Replaceable = Union{AbstractArray,AbstractSet,AbstractDict}

replace!(new::Callable, A::Replaceable; count::Integer=typemax(Int)) = replace_into!(limited(new, replacement_limit(count)), A, A)
replace!(A::Replaceable, rules::Pair...; count::Integer=typemax(Int)) = replace!(x -> apply_rules(x, rules), A; count)
replace(new::Callable, A::Replaceable; count::Integer=typemax(Int)) =
    replace_into!(limited(new, replacement_limit(count)), blank_like(A, eltype(A)), A)

function replace(A::Replaceable, rules::Pair...; count::Union{Integer,Nothing}=nothing)
    apply(x) = apply_rules(x, rules)
    new = count === nothing ? apply : limited(apply, replacement_limit(count))
    return replace_into!(new, blank_like(A, replaced_eltype(eltype(A), rules, count !== nothing)), A)
end

replace(new::Callable, t::Tuple; count::Integer=typemax(Int)) = map(limited(new, replacement_limit(count)), t)
replace(t::Tuple, rules::Pair...; count::Integer=typemax(Int)) = replace(x -> apply_rules(x, rules), t; count)
