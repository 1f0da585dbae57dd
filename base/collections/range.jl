# Ranges whose elements are exact: of integers, characters, rationals, dates.

struct Colon <: Function end
const (:) = Colon()

abstract type OrdinalRange{T,S} <: AbstractRange{T} end
abstract type AbstractUnitRange{T} <: OrdinalRange{T,T} end
abstract type AbstractOneTo{T} <: AbstractUnitRange{T} end

struct UnitRange{T<:Real} <: AbstractUnitRange{T}
    start::T
    stop::T
    UnitRange{T}(start::T, stop::T) where {T<:Real} = new(start, unitrange_last(start, stop))
end

UnitRange{T}(start, stop) where {T<:Real} = UnitRange{T}(convert(T, start), convert(T, stop))
UnitRange(start::T, stop::T) where {T<:Real} = UnitRange{T}(start, stop)
UnitRange(start::Real, stop::Real) = UnitRange(promote(start, stop)...)

unitrange_last(start::Int, stop::Int) = le_int(start, stop) ? stop : sub_int(start, 1)
unitrange_last(::Bool, stop::Bool) = stop
unitrange_last(start::T, stop::T) where {T<:Integer} = stop >= start ? stop : convert(T, start - oneunit(T))
unitrange_last(start::T, stop::T) where {T} =
    convert(T, stop >= start ? start + floor(stop - start) : start - oneunit(start - stop))

struct OneTo{T<:Integer} <: AbstractOneTo{T}
    stop::T
    OneTo{T}(stop::T) where {T<:Integer} = new(oneto_last(stop))
end

oneto_last(stop::Int) = lt_int(stop, 0) ? 0 : stop
oneto_last(stop) = max(zero(stop), stop)

OneTo{T}(stop::Real) where {T<:Integer} = OneTo{T}(convert(T, stop))
OneTo(stop::T) where {T<:Integer} = OneTo{T}(stop)
OneTo(r::AbstractRange{T}) where {T<:Integer} = OneTo{T}(r)
oneto(stop) = OneTo(stop)

function OneTo{T}(r::AbstractRange) where {T<:Integer}
    first(r) == 1 || throw(ArgumentError("first element must be 1, got $(first(r))"))
    step(r) == 1 || throw(ArgumentError("step must be 1, got $(step(r))"))
    return OneTo{T}(last(r))
end

struct StepRange{T,S} <: OrdinalRange{T,S}
    start::T
    step::S
    stop::T

    function StepRange{T,S}(start, step, stop) where {T,S}
        from, by = convert(T, start), convert(S, step)
        return new(from, by, steprange_last(from, by, convert(T, stop)))
    end
end

StepRange(start::T, step::S, stop::T) where {T,S} = StepRange{T,S}(start, step, stop)

function steprange_last(start, step, stop)
    if start isa AbstractFloat || step isa AbstractFloat
        throw(ArgumentError("StepRange should not be used with floating point"))
    elseif start isa Integer && !isinteger(step)
        throw(ArgumentError("StepRange{<:Integer} cannot have non-integer step"))
    end
    step == zero(step) && throw(ArgumentError("step cannot be zero"))
    stop == start && return stop
    rising = step > zero(step)
    rising == (stop > start) || return empty_range_last(start, step)
    return rising ? stop - span_remainder(start, stop, step) : stop + span_remainder(stop, start, -step)
end

function steprange_last(start::Int, step::Int, stop::Int)
    step === 0 && throw(ArgumentError("step cannot be zero"))
    if step > 0
        return stop < start ? start - 1 : stop - span_remainder(start, stop, step)
    end
    return stop > start ? start + 1 : step === -1 ? stop : stop + span_remainder(stop, start, -step)
end

empty_range_last(start, step) = start - step
empty_range_last(start::Integer, step) = step > zero(step) ? start - oneunit(start) : start + oneunit(start)

span_remainder(low, high, step) = rem(high - low, step)

# The span between two signed integers may fit only in the unsigned type.
span_remainder(low::T, high::T, step::Integer) where {T<:BitSigned} =
    rem(unsigned(high - low), unsigned(step)) % T

function span_remainder(low::Int, high::Int, step::Int)
    span = high - low
    return span >= 0 ? rem_int(span, step) : convert_int(Int, rem_int(convert_int(UInt, span), convert_int(UInt, step)))
end

(::Colon)(start::Int, stop::Int) = UnitRange{Int}(start, stop)
(::Colon)(start::T, stop::T) where {T<:Real} = UnitRange{T}(start, stop)
(::Colon)(start::Real, stop::Real) = (:)(promote(start, stop)...)
(::Colon)(start::T, stop::T) where {T} = (:)(start, oneunit(stop >= start ? stop - start : start - stop), stop)
(::Colon)(start::Int, step::Int, stop::Int) = StepRange{Int,Int}(start, step, stop)
(::Colon)(start::T, step, stop::T) where {T} = stepped_range(start, step, stop)
(::Colon)(start::T, step, stop::T) where {T<:Real} = real_range(start, step, stop)
(::Colon)(start::Real, step, stop::Real) = real_range(start, step, stop)

function real_range(start, step, stop)
    step isa Real && promote_typeof(start, step, stop) <: AbstractFloat &&
        return float_range(promote(start, step, stop)...)
    from, to = promote(start, stop)
    return stepped_range(from, step, to)
end

function stepped_range(start, step, stop)
    T = typeof(start + zero(step))
    return StepRange(convert(T, start), step, convert(T, stop))
end

first(r::OrdinalRange{T}) where {T} = convert(T, r.start)
last(r::OrdinalRange{T}) where {T} = convert(T, r.stop)
first(r::Union{UnitRange,StepRange}) = getfield(r, :start)
last(r::Union{UnitRange,StepRange,OneTo}) = getfield(r, :stop)
first(::OneTo{Int}) = 1
first(::AbstractOneTo{T}) where {T} = oneunit(T)
step(r::StepRange) = getfield(r, :step)
step(::AbstractUnitRange{Int}) = 1
step(::AbstractUnitRange{Bool}) = true
step(::AbstractUnitRange{T}) where {T} = oneunit(T) - zero(T)

isempty(r::AbstractUnitRange) = first(r) > last(r)
isempty(r::StepRange{Int,Int}) = step(r) > 0 ? last(r) < first(r) : first(r) < last(r)
isempty(r::StepRange) = r.start != r.stop && (r.step > zero(r.step)) != (r.stop > r.start)

length(r::OneTo{Int}) = getfield(r, :stop)
length(r::AbstractUnitRange{Int}) = last(r) - first(r) + 1

function length(r::StepRange{Int,Int})
    isempty(r) && return 0
    span, by = last(r) - first(r), step(r)
    overflowed = by > 0 ? span < 0 : span > 0
    return overflowed ? Core.opaque(ordinal_length)(r, first(r), by, last(r))::Int : div_int(span, by) + 1
end

length(r::OrdinalRange) = ordinal_length(r, first(r), step(r), last(r))
size(r::AbstractRange) = (length(r),)

function ordinal_length(r, start, step, stop)
    steps = Integer(step > zero(step) ? div(stop - start, step) : div(start - stop, -step))
    return isempty(r) ? zero(steps) : steps + oneunit(steps)
end

ordinal_length(r, start::T, step::Integer, stop::T) where {T<:Union{Bool,Int8,Int16,Int32,UInt8,UInt16,UInt32}} =
    isempty(r) ? 0 : Int(div(Int(stop) - Int(start), step)) + 1

function ordinal_length(r, start::T, step::Integer, stop::T) where {T<:Union{Int64,UInt64,Int128,UInt128}}
    isempty(r) && return zero(T)
    span = step > 0 ? stop - start : start - stop
    steps = span >= 0 ? div(span, abs(step)) % T : div(unsigned(span), unsigned(abs(step))) % T
    return steps + oneunit(T)
end

checked_length(r::AbstractArray) = length(r)

function checked_length(r::OrdinalRange{<:Integer})
    n = length(r)
    isempty(r) || n > 0 || throw(OverflowError("the length of $r overflows $(typeof(n))"))
    return n
end

const IntRange = Union{UnitRange{Int},OneTo{Int},StepRange{Int,Int}}

Core.counted_range(r::UnitRange{Int}) = (getfield(r, :start), 1, getfield(r, :stop))
Core.counted_range(r::OneTo{Int}) = (1, 1, getfield(r, :stop))
Core.counted_range(r::StepRange{Int,Int}) = (getfield(r, :start), getfield(r, :step), getfield(r, :stop))

Core.@counted function iterate(r::IntRange)
    return isempty(r) ? nothing : (first(r), first(r))
end

Core.@counted function iterate(r::IntRange, i::Int)
    i === last(r) && return nothing
    next = add_int(i, step(r))
    return (next, next)
end

iterate(r::OrdinalRange) = isempty(r) ? nothing : (first(r), first(r))

function iterate(r::OrdinalRange{T}, i) where {T}
    i == last(r) && return nothing
    next = convert(T, i + step(r))
    return (next, next)
end

# The element at `i`, which is not checked.
unsafe_getindex(r::OneTo{T}, i::Integer) where {T} = convert(T, i)
unsafe_getindex(r::UnitRange{Int}, i::Int) = getfield(r, :start) + i - 1
unsafe_getindex(r::StepRange{Int,Int}, i::Int) = first(r) + (i - 1) * step(r)
unsafe_getindex(r::AbstractRange{T}, i::Integer) where {T} = convert(T, first(r) + (i - firstindex(r)) * step(r))

function getindex(r::AbstractRange, i::Integer)
    i isa Bool && throw(ArgumentError("invalid index: $i of type Bool"))
    checkindex(Bool, axes1(r), i) || Core.opaque(has_wrapped_length)(r, i)::Bool || throw_boundserror(r, i)
    return unsafe_getindex(r, i)
end

function getindex(r::Union{UnitRange{Int},OneTo{Int}}, i::Int)
    value = first(r) + i - 1
    i > 0 && first(r) <= value <= last(r) || throw_boundserror(r, i)
    return value
end

# A range may hold more elements than its length can count.
has_wrapped_length(r, i) = r isa OrdinalRange && i > 0 && length(r) <= 0 && !isempty(r)

getindex(r::AbstractRange, ::Colon) = r
copy(r::AbstractRange) = r

UnitRange{T}(r::AbstractUnitRange) where {T<:Real} = UnitRange{T}(first(r), last(r))
UnitRange(r::AbstractUnitRange) = UnitRange(first(r), last(r))
AbstractUnitRange{T}(r::AbstractUnitRange{T}) where {T} = r
AbstractUnitRange{T}(r::AbstractUnitRange) where {T} = r isa OneTo ? OneTo{T}(r) : UnitRange{T}(r)
OrdinalRange{T,S}(r::OrdinalRange) where {T,S} =
    r isa AbstractUnitRange && T === S ? AbstractUnitRange{T}(r) : StepRange{T,S}(r)
StepRange{T,S}(r::AbstractRange) where {T,S} = StepRange{T,S}(first(r), step(r), last(r))
StepRange{T}(r::AbstractRange) where {T} = StepRange{T,typeof(step(r))}(r)
StepRange(r::AbstractRange) = StepRange(first(r), step(r), last(r))
convert(::Type{T}, r::AbstractRange) where {T<:AbstractRange} = r isa T ? r : T(r)::T

# An axis that is its own index: `r[i] == i`.
struct IdentityUnitRange{T<:AbstractUnitRange} <: AbstractUnitRange{Int}
    indices::T
end

# What `:` becomes as an index.
struct Slice{T<:AbstractUnitRange} <: AbstractUnitRange{Int}
    indices::T
end

IdentityUnitRange(r::IdentityUnitRange) = r
Slice(r::Slice) = r

const IdentityRange = Union{Slice,IdentityUnitRange}

first(r::IdentityRange) = first(r.indices)
last(r::IdentityRange) = last(r.indices)
axes(r::IdentityRange) = (r.indices isa OneTo ? r.indices : IdentityUnitRange(r.indices),)
unsafe_getindex(::IdentityRange, i::Integer) = Int(i)
