# Periods of a fixed length are quantities of time.

const FixedPeriod = Union{Dates.Week,Dates.Day,Dates.TimePeriod}

unit(::Type{P}) where {P<:FixedPeriod} = P === Dates.Week ? wk : P === Dates.Day ? d : P === Dates.Hour ? hr : P === Dates.Minute ? minute :
    P === Dates.Second ? s : P === Dates.Millisecond ? ms : P === Dates.Microsecond ? μs : ns
unit(p::FixedPeriod) = unit(typeof(p))
dimension(::FixedPeriod) = 𝐓
ustrip(p::FixedPeriod) = Dates.value(p)
ustrip(u::Units, p::FixedPeriod) = ustrip(u, Quantity(p))
uconvert(u::Units, p::FixedPeriod) = uconvert(u, Quantity(p))

Quantity(p::FixedPeriod) = ustrip(p) * unit(p)
Base.convert(::Type{Q}, p::FixedPeriod) where {Q<:Quantity} = convert(Q, Quantity(p))
Base.convert(::Type{P}, x::Quantity) where {P<:FixedPeriod} = P(Int64(ustrip(unit(P), x)))
Base.round(::Type{P}, x::Quantity, mode::RoundingMode=RoundNearest) where {P<:FixedPeriod} = P(round(Int64, ustrip(unit(P), x), mode))

for P in (:Week, :Day, :Hour, :Minute, :Second, :Millisecond, :Microsecond, :Nanosecond)
    @eval Dates.$P(x::Quantity) = convert(Dates.$P, x)
end
for op in (:+, :-, :*, :/, :(==), :<, :isless, :isapprox)
    @eval Base.$op(x::Quantity, p::FixedPeriod) = $op(x, Quantity(p))
    @eval Base.$op(p::FixedPeriod, x::Quantity) = $op(Quantity(p), x)
end

+(t::Dates.TimeType, x::Quantity) = t + convert(t isa Dates.Date ? Dates.Day : t isa Dates.Time ? Dates.Nanosecond : Dates.Millisecond, x)
+(x::Quantity, t::Dates.TimeType) = t + x
-(t::Dates.TimeType, x::Quantity) = t + -x
Base.sleep(x::Quantity) = sleep(ustrip(s, x))
