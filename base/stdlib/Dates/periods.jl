# Whole numbers of one unit of time.

abstract type AbstractTime end
abstract type Period <: AbstractTime end
abstract type DatePeriod <: Period end
abstract type TimePeriod <: Period end

Base.Broadcast.broadcastable(x::AbstractTime) = Ref(x)

# The size of a unit is in months for the first three, and in nanoseconds for the rest.
Core.@each (P, Kind, name, size) (
    (Year, DatePeriod, "year", 12), (Quarter, DatePeriod, "quarter", 3), (Month, DatePeriod, "month", 1),
    (Week, DatePeriod, "week", 604_800_000_000_000), (Day, DatePeriod, "day", 86_400_000_000_000),
    (Hour, TimePeriod, "hour", 3_600_000_000_000), (Minute, TimePeriod, "minute", 60_000_000_000),
    (Second, TimePeriod, "second", 1_000_000_000), (Millisecond, TimePeriod, "millisecond", 1_000_000),
    (Microsecond, TimePeriod, "microsecond", 1000), (Nanosecond, TimePeriod, "nanosecond", 1),
) begin
    struct P <: Kind
        value::Int64
        P(count::Number) = new(count)
    end

    P(text::AbstractString) = P(parse(Int64, text))
    P(other::Period) = convert(P, other)
    unit_name(::Type{P}) = name
    unit_size(::Type{P}) = size
    Base.typeinfo_implicit(::Type{P}) = true
end

const OtherPeriod = Union{Year,Quarter,Month}
const FixedPeriod = Union{Week,Day,Hour,Minute,Second,Millisecond,Microsecond,Nanosecond}
const ConvertiblePeriod = Union{TimePeriod,Week,Day}

value(p::Period) = p.value
default(::Union{P,Type{P}}) where {P<:Period} = P(P <: DatePeriod ? 1 : 0)
units(p::Period) = string(" ", unit_name(typeof(p)), abs(value(p)) == 1 ? "" : "s")

print(io::IO, p::Period) = print(io, value(p), units(p))
show(io::IO, p::Period) = print(io, typeof(p), "(", value(p), ")")
show(io::IO, ::MIME"text/plain", p::Period) = print(io, p)

Base.zero(::Union{P,Type{P}}) where {P<:Period} = P(0)
Base.one(::Union{P,Type{P}}) where {P<:Period} = 1
Base.oneunit(::Union{P,Type{P}}) where {P<:Period} = P(1)
Base.typemin(::Type{P}) where {P<:Period} = P(typemin(Int64))
Base.typemax(::Type{P}) where {P<:Period} = P(typemax(Int64))
Base.isfinite(::Union{P,Type{P}}) where {P<:Period} = true
Base.abs(p::P) where {P<:Period} = P(abs(value(p)))
-(p::P) where {P<:Period} = P(-value(p))
+(p::Period) = p

Core.@each Abstract (Period, DatePeriod, TimePeriod) begin
    Abstract(p::Abstract) = p
end

Core.@each f (sign, signbit, iszero) begin
    f(p::Period) = f(value(p))
end

Core.@each f (+, -, lcm, gcd, rem, mod) begin
    f(a::P, b::P) where {P<:Period} = P(f(value(a), value(b)))
end

Core.@each f (==, isless, /) begin
    f(a::P, b::P) where {P<:Period} = f(value(a), value(b))
end

Core.@each f (==, isless, /, lcm, gcd, rem, mod) begin
    f(a::Period, b::Period) = are_comparable(a, b) ? f(promote(a, b)...) : incomparable(f, a, b)
end

Core.@each f (*, /, rem, mod) begin
    f(p::P, factor::Real) where {P<:Period} = P(f(value(p), factor))
end

*(factor::Real, p::Period) = p * factor
*(p::Period, factors::AbstractArray) = p .* factors
*(p::Period, r::OrdinalRange{<:Integer}) = p*first(r):p*step(r):p*last(r)
*(factors::AbstractArray, p::Period) = p * factors
/(periods::AbstractArray{<:Period}, p::Period) = periods ./ p
Base.div(p::P, divisor::Real, mode::RoundingMode) where {P<:Period} = P(div(value(p), Int64(divisor), mode))
Base.div(a::Period, b::Period, mode::RoundingMode) = div(map(value, promote(a, b))..., mode)
Base.gcdx(a::P, b::P) where {P<:Period} = ((divisor, x, y) = gcdx(value(a), value(b)); (P(divisor), x, y))

# A month has no fixed length.
are_comparable(a::Period, b::Period) = (a isa OtherPeriod) == (b isa OtherPeriod)
incomparable(f, a::Period, b::Period) = f === (==) ? iszero(a) && iszero(b) : throw(MethodError(f, (a, b)))

function divexact(count::Int64, divisor::Int64)
    return rem(count, divisor) == 0 ? count ÷ divisor : throw(InexactError(:divexact, Int64, count / divisor))
end

function multiply_exact(count::Int64, factor::Int64, P::Type)
    return abs(count) <= typemax(Int64) ÷ factor ? count * factor : throw(InexactError(:convert, P, count))
end

Core.@each Family (FixedPeriod, OtherPeriod) begin
    promote_rule(::Type{A}, ::Type{B}) where {A<:Family,B<:Family} = unit_size(A) < unit_size(B) ? A : B

    function convert(::Type{P}, p::Family) where {P<:Family}
        p isa P && return p
        from, to = unit_size(typeof(p)), unit_size(P)
        return P(from > to ? multiply_exact(value(p), from ÷ to, P) : divexact(value(p), to ÷ from))
    end
end

# Equal periods have equal sizes, even where the product wraps.
hash(p::Period, h::UInt) = hash(value(p) * unit_size(typeof(p)), p isa OtherPeriod && !iszero(p) ? h + 0x5d1f : h)

const DAYS_IN_MEAN_MONTH = 30.436875

function count_in(::Type{Unit}, p::FixedPeriod, mode::RoundingMode) where {Unit}
    from, to = unit_size(typeof(p)), unit_size(Unit)
    return from >= to ? value(p) * (from ÷ to) : div(value(p), to ÷ from, mode)
end

count_in(::Type{Unit}, p::OtherPeriod, mode::RoundingMode) where {Unit} =
    DAYS_IN_MEAN_MONTH * unit_size(typeof(p)) * value(p) * (unit_size(Day) ÷ unit_size(Unit))

days(p::Period) = count_in(Day, p, RoundToZero)
toms(p::Period) = count_in(Millisecond, p, RoundNearest)
tons(p::Period) = count_in(Nanosecond, p, RoundToZero)
seconds(p::Period) = p isa Union{Millisecond,Microsecond,Nanosecond} ? p / Second(1) : count_in(Second, p, RoundToZero)
