# Splats of a vector that need no list of arguments, and whose results have known types.

const Splatted = Union{Vector,UnitRange,Tuple}

Core._apply_iterate(::typeof(vect), a::Vector) = spliced_vector(a)
Core._apply_iterate(::typeof(vect), a::UnitRange) = spliced_vector(a)
Core._apply_iterate(::typeof(vect), a::Splatted, b) = spliced_vector(a, b)
Core._apply_iterate(::typeof(vect), a::Splatted, b, c) = spliced_vector(a, b, c)

# `[a..., b...]`
function spliced_vector(parts...)
    T = eltype(getfield(parts, 1))
    is_uniform = isconcretetype(T) && all_true(map(part -> part isa Splatted && eltype(part) === T, parts))
    is_uniform || return call_on_list(vect, parts)
    spliced = fold_tuple(isbitstype(T) ? append! : push_each!, T[], parts)
    may_be_empty = all_true(map(part -> !(part isa Tuple{Any,Vararg}), parts))
    return may_be_empty && isempty(spliced) ? vect() : spliced
end

call_on_list(f, parts::Tuple) = Core._apply_list(fold_tuple(Core._append!, store_fill(Any, 1, f), parts))

function Core._apply_iterate(f::Union{typeof(max),typeof(min),typeof(+),typeof(*)}, a::Union{Vector{Int},Vector{Float64}})
    return isempty(a) ? f() : foldl(f, a)
end

function Core._apply_iterate(f::Union{typeof(string),typeof(*)}, a::Union{Vector{String},Vector{SubString{String}},Vector{Char}})
    return length(a) < 2 ? call_on_list(f, (a,)) : join(a)
end

function Core._apply_iterate(f::Union{typeof(vcat),typeof(hcat)}, a::Union{Vector{Vector{Int}},Vector{Vector{Float64}}})
    return length(a) > 4 && (f === vcat || allequal(length, a)) ? reduce(f, a) : call_on_list(f, (a,))
end

const SHORT_LENGTHS = Any[Val(1), Val(2), Val(3), Val(4), Val(5), Val(6), Val(7), Val(8), Val(9), Val(10), Val(11), Val(12),
    Val(13), Val(14), Val(15), Val(16)]

function Core._apply_iterate(::typeof(tuple), a::Vector{T}) where {T}
    isconcretetype(T) && 1 <= length(a) <= length(SHORT_LENGTHS) || return call_on_list(tuple, (a,))::Tuple{Vararg{T}}
    return Core.opaque(leading_elements)(a, SHORT_LENGTHS[length(a)])::Tuple{Vararg{T}}
end

leading_elements(a::Vector, count::Val) = ntuple(i -> a[i], count)
