# Operations on ranges that give ranges, or answer without visiting the elements.

function getindex(r::AbstractRange, picks::AbstractRange{<:Integer})
    checkbounds(r, picks)
    eltype(picks) === Bool || return subrange(r, picks)
    chosen = findall(collect(picks))
    return subrange(r, isempty(chosen) ? (1:0) : (first(chosen):last(chosen)))
end

subrange(r::OneTo{T}, picks::OneTo) where {T} = OneTo{T}(last(picks))

function subrange(r::AbstractRange, picks::AbstractRange)
    start = oftype(first(r), first(r) + (first(picks) - firstindex(r)) * step(r))
    if r isa AbstractUnitRange && picks isa AbstractUnitRange
        return UnitRange(start, oftype(start, start + (length(picks) - 1)))
    end
    by = step(r) * step(picks)
    iszero(by) && return StepRangeLen(start, by, length(picks))
    return StepRange(start, by, oftype(start, start + by * (length(picks) - 1)))
end

function subrange(r::StepRangeLen{T}, picks::AbstractRange) where {T}
    len, by = length(picks), step(picks)
    offset = iszero(by) ? 1 : clamp(1 + round(Int, (r.offset - first(picks)) / by), 1, max(Int(len), 1))
    anchor = first(picks) + (offset - 1) * by
    ref = anchor == r.offset ? r.ref : r.ref + (anchor - r.offset) * r.step
    r isa PreciseRange && (by == 1 || len < 2) && return StepRangeLen{T}(ref, r.step, len, offset)
    return with_exact_step(StepRangeLen{T}(ref, r.step * by, len, offset))
end

subrange(r::LinRange{T}, picks::AbstractRange) where {T} =
    LinRange{T}(unsafe_getindex(r, first(picks)), unsafe_getindex(r, last(picks)), length(picks))

function ==(r::AbstractRange, s::AbstractRange)
    length(r) == length(s) || return false
    isempty(r) && return isempty(s)
    first(r) == first(s) && last(r) == last(s) || return false
    return (r isa OrdinalRange && s isa OrdinalRange) || r === s || all(splat(==), zip(r, s))
end

==(r::OneTo, s::OneTo) = last(r) == last(s)

in(x::Integer, r::AbstractUnitRange{<:Integer}) = first(r) <= x && x <= last(r)

function in(x::Real, r::AbstractRange{<:Real})
    isempty(r) && return false
    isbetween(first(r), x, last(r)) || return false
    iszero(step(r)) && return true
    r isa OrdinalRange{<:Integer} &&
        return isinteger(x) && mod(convert(eltype(r), x), step(r)) == mod(first(r), step(r))
    i = round(Integer, (x - first(r)) / step(r)) + firstindex(r)
    return checkbounds(Bool, r, i) && r[i] == x
end

in(x::AbstractChar, r::AbstractRange{<:AbstractChar}) =
    !isempty(r) && isbetween(first(r), x, last(r)) && (x == first(r) || (x - first(r)) % step(r) == 0)

reverse(r::OrdinalRange) = (:)(last(r), -(step(r) isa Unsigned ? signed(step(r)) : step(r)), first(r))
reverse(r::StepRangeLen{T}) where {T} =
    StepRangeLen{T}(r.ref, -r.step, r.len, isempty(r) ? r.offset : r.len - r.offset + 1)
reverse(r::LinRange) = typeof(r)(r.stop, r.start, r.len)

mod(i::Integer, r::OneTo) = mod1(i, last(r))
mod(i::Integer, r::AbstractUnitRange{<:Integer}) = mod(i - first(r), length(r)) + first(r)
clamp(x::Integer, r::AbstractUnitRange{<:Integer}) = clamp(x, first(r), last(r))

# Arithmetic. `shift_range` applies `x -> x + c` or `x -> x - c` to each element, and `scale_range`
# a multiplication or division; broadcasting uses them too.

-(r::OrdinalRange) = range_start_step_length(-first(r), -step(r), length(r))
-(r::StepRangeLen{T}) where {T} = StepRangeLen{T}(-r.ref, -r.step, r.len, r.offset)
-(r::LinRange) = LinRange{eltype(r)}(-r.start, -r.stop, r.len)

shift_range(f, r::AbstractRange) = range_start_step_length(f(first(r)), step(r), length(r))
shift_range(f, r::StepRangeLen) = StepRangeLen{typeof(f(first(r)))}(f(r.ref), r.step, r.len, r.offset)
shift_range(f, r::LinRange) = LinRange(f(r.start), f(r.stop), r.len)

function shift_range(f, r::OrdinalRange)
    start = f(first(r))
    start isa Union{Integer,AbstractChar} &&
        return r isa AbstractUnitRange ? (start:f(last(r))) : (start:step(r):f(last(r)))
    r isa AbstractUnitRange && start isa Real && return range_start_length(start, length(r))
    return range_start_step_length(start, step(r), length(r))
end

scale_range(f, r::LinRange) = LinRange(f(r.start), f(r.stop), r.len)

function scale_range(f, r::AbstractRange)
    start, by = f(first(r)), f(step(r))
    return start isa AbstractFloat ? range_start_step_length(start, by, length(r)) : StepRangeLen(start, by, length(r))
end

function scale_range(f, r::StepRangeLen)
    T = typeof(f(first(r)))
    r isa PreciseRange && !(T <: Real) && return StepRangeLen(f(first(r)), f(step(r)), r.len)
    return StepRangeLen{T}(f(r.ref), f(r.step), r.len, r.offset)
end

# Unlike their dotted forms, these keep the product of step and index exact.
*(r::PreciseRange{<:Real}, x::Real) = with_exact_step(r .* x)
*(x::Real, r::PreciseRange{<:Real}) = r * x
/(r::PreciseRange{<:Real}, x::Real) = with_exact_step(r ./ x)

with_exact_step(r::StepRangeLen) = r

with_exact_step(r::PreciseRange{T}) where {T} =
    StepRangeLen{T}(r.ref, with_spare_bits(r.step, index_bits(r.len, r.offset)), r.len, r.offset)

function +(r::AbstractRange, s::AbstractRange)
    len = length(r)
    if len != length(s)
        throw(DimensionMismatch("argument dimensions must match: length of r1 is $len, length of r2 is $(length(s))"))
    end
    (r isa LinRange || s isa LinRange) && return LinRange(first(r) + first(s), last(r) + last(s), len)
    (r isa PreciseRange || s isa PreciseRange) && return add_precisely(promote(r, s)...)
    return StepRangeLen(first(r) + first(s), step(r) + step(s), len)
end

function add_precisely(r::PreciseRange{T}, s::PreciseRange{T}) where {T}
    offset = round(Int, (r.offset + s.offset) / 2)
    ref = r.offset == s.offset ? r.ref + s.ref : reference_at(r, offset) + reference_at(s, offset)
    return with_exact_step(StepRangeLen{T}(ref, r.step + s.step, r.len, offset))
end

-(r::AbstractRange, s::AbstractRange) = r + -s

map(::Type{T}, r::AbstractUnitRange) where {T<:Real} = T(first(r)):T(last(r))
map(::Type{T}, r::StepRange) where {T<:Real} = T(first(r)):T(step(r)):T(last(r))
map(::Type{T}, r::Union{StepRangeLen,LinRange}) where {T<:AbstractFloat} =
    r isa LinRange ? LinRange{T}(r) : StepRangeLen{T}(r)
float(r::AbstractRange) = map(float(eltype(r)), r)

promote_rule(::Type{UnitRange{S}}, ::Type{<:AbstractUnitRange{T}}) where {S,T} = UnitRange{promote_type(S, T)}
promote_rule(::Type{OneTo{S}}, ::Type{OneTo{T}}) where {S,T} = OneTo{promote_type(S, T)}
promote_rule(::Type{StepRange{A,B}}, ::Type{<:OrdinalRange{C,D}}) where {A,B,C,D} =
    StepRange{promote_type(A, C),promote_type(B, D)}
promote_rule(::Type{StepRangeLen{T,R,S,L}}, ::Type{<:OrdinalRange{A,B}}) where {T,R,S,L,A,B} =
    StepRangeLen{promote_type(T, A),promote_type(R, A),promote_type(S, B),L}
promote_rule(::Type{StepRangeLen{T,R,S,L}}, ::Type{StepRangeLen{A,B,C,D}}) where {T,R,S,L,A,B,C,D} =
    StepRangeLen{promote_type(T, A),promote_type(R, B),promote_type(S, C),promote_type(L, D)}
promote_rule(::Type{LinRange{T,L}}, ::Type{<:AbstractRange{S}}) where {T,L,S} = LinRange{promote_type(T, S),L}
