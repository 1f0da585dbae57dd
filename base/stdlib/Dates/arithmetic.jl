# Moving dates and times by periods, in single steps and as ranges.

+(t::TimeType) = t
+(instant::Instant) = instant
-(a::T, b::T) where {T<:Instant} = a.periods - b.periods
-(a::T, b::T) where {T<:TimeType} = a.instant - b.instant
+(date::Date, time::Time) = DateTime(date, time)
+(time::Time, date::Date) = DateTime(date, time)

+(date::Date, p::Union{Week,Day}) = Date(UTD(value(date) + days(p)))
+(t::DateTime, p::FixedPeriod) = DateTime(UTM(value(t) + toms(p)))
+(t::Time, p::TimePeriod) = Time(Nanosecond(value(t) + tons(mod(p, typeof(p)(Day(1))))))
+(t::DateTime, p::OtherPeriod) = t + (Date(t) + p - Date(t))
+(p::GeneralPeriod, t::TimeType) = t + p

-(date::Date, p::DatePeriod) = date + -p
-(t::DateTime, p::Period) = t + -p
-(t::Time, p::TimePeriod) = t + -p

# A day that the new month lacks becomes its last.
function +(date::Date, p::OtherPeriod)
    year, month, day = yearmonthday(date)
    years, month = fldmod1(month + value(p) * unit_size(typeof(p)), 12)
    return Date(year + years - 1, month, min(day, daysinmonth(year + years - 1, month)))
end

+(t::TimeType, c::CompoundPeriod) = foldl(+, c.periods; init = t)::typeof(t)
-(t::TimeType, c::CompoundPeriod) = foldl(-, c.periods; init = t)::typeof(t)

# The order of the terms does not matter: larger units are added first.
+(t::TimeType, a::Period, b::Period, others::Period...) = t + +(a, b, others...)

Core.@each f (+, -) begin
    f(::AbstractTime, ::Missing) = missing
    f(::Missing, ::AbstractTime) = missing
    f(times::AbstractArray{<:Union{TimeType,GeneralPeriod}}, p::GeneralPeriod) = f.(times, p)
    f(range::StepRange{<:TimeType}, p::Period) = f(first(range), p):step(range):f(last(range), p)
end

+(p::Union{TimeType,GeneralPeriod}, times::AbstractArray{<:Union{TimeType,GeneralPeriod}}) = times + p
+(periods::AbstractArray{<:GeneralPeriod}, t::TimeType) = periods .+ t
-(t::Union{TimeType,GeneralPeriod}, times::AbstractArray{<:Union{TimeType,GeneralPeriod}}) = t .- times
-(times::AbstractArray{T}, t::T) where {T<:TimeType} = times .- t

const TimeRange = StepRange{<:TimeType,<:Period}

-(a::TimeRange, b::TimeRange) = collect(a) - collect(b)
Base.min(t::AbstractTime) = t
Base.max(t::AbstractTime) = t
Base.minmax(t::AbstractTime) = (t, t)

(::Colon)(start::Date, stop::Date) = start:Day(1):stop

# How many whole steps lie between two times. Months are counted by the calendar.
whole_steps(start::TimeType, step::Period, stop::TimeType) = fld(stop - start, step)

function whole_steps(start::TimeType, step::OtherPeriod, stop::TimeType)
    count = fld(Month(12 * (year(stop) - year(start)) + month(stop) - month(start)), step)
    reached = start + step * count
    return count - (value(step) > 0 ? reached > stop : reached < stop)
end

function Base.steprange_last(start::T, step::Period, stop::T) where {T<:TimeType}
    iszero(step) && throw(ArgumentError("step cannot be zero"))
    count = whole_steps(start, step, stop)
    return count >= 0 ? start + step * count : stop
end

Base.length(r::TimeRange) = isempty(r) ? 0 : whole_steps(first(r), step(r), last(r)) + 1

# Each element is reckoned from the first, so that a short month does not shorten the later ones.
function Base.iterate(r::TimeRange, (done, count) = (0, length(r)))
    return done < count ? (first(r) + step(r) * done, (done + 1, count)) : nothing
end

function Base.in(t::T, r::StepRange{T,<:Period}) where {T<:TimeType}
    count = whole_steps(first(r), step(r), t)
    return 0 <= count < length(r) && first(r) + step(r) * count == t
end
