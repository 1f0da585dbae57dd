# Rounding, and finding a nearby date.

check_precision(p::Period) = value(p) < 1 ? throw(DomainError(p)) : p

# Steps are counted from the year 0, and weeks from its first Monday.
function floor(date::Date, p::OtherPeriod)
    months = 12 * year(date) + month(date) - 1
    years, month_of_year = fldmod(months - mod(months, value(Month(check_precision(p)))), 12)
    return Date(years, month_of_year + 1)
end

floor(date::Date, p::Union{Week,Day}) =
    date - Day(mod(date2epochdays(date) - (p isa Week ? 2 : 0), days(check_precision(p))))
floor(t::DateTime, p::DatePeriod) = DateTime(floor(Date(t), p))
floor(t::DateTime, p::TimePeriod) = t - Millisecond(mod(datetime2epochms(t), value(Millisecond(check_precision(p)))))
floor(t::Time, p::TimePeriod) = Time(Nanosecond(value(t) - mod(value(t), tons(check_precision(p)))))
floor(x::ConvertiblePeriod, p::ConvertiblePeriod) = p * fld(x, check_precision(p))

function floorceil(x::Union{TimeType,ConvertiblePeriod}, p::Period)
    below = floor(x, p)
    return below, below == x ? below : below + p
end

ceil(x::Union{TimeType,ConvertiblePeriod}, p::Period) = floorceil(x, p)[2]

distance(from, to) = to - from
distance(from::Time, to::Time) = mod(to - from, Day(1))
distance(from::Period, to::Period) = -(promote(to, from)...)

function round(x::Union{TimeType,ConvertiblePeriod}, p::Period, mode::RoundingMode = RoundNearestTiesUp)
    below, above = floorceil(x, p)
    mode === RoundDown && return below
    mode === RoundUp && return above
    mode === RoundNearestTiesUp || throw(DomainError(mode))
    return distance(below, x) < distance(x, above) ? below : above
end

Core.@each f (floor, ceil, round) begin
    f(x::Union{TimeType,ConvertiblePeriod}, ::Type{P}, mode::RoundingMode...) where {P<:Period} = f(x, P(1), mode...)
end

Base.trunc(t::Union{Date,DateTime}, ::Type{P}) where {P<:Union{OtherPeriod,Day}} = floor(t, P)
Base.trunc(t::Union{DateTime,Time}, ::Type{P}) where {P<:TimePeriod} = floor(t, P)

Core.@each (first_day, last_day, P) (
    (firstdayofweek, lastdayofweek, Week), (firstdayofmonth, lastdayofmonth, Month),
    (firstdayofquarter, lastdayofquarter, Quarter), (firstdayofyear, lastdayofyear, Year),
) begin
    first_day(t::Union{Date,DateTime}) = floor(t, P(1))
    last_day(t::Union{Date,DateTime}) = first_day(t) + P(1) - Day(1)
end

function adjust(accepts::Function, start::TimeType, step::Period, limit::Int)
    t = start
    for _ in 1:limit
        verdict = accepts(t)
        verdict isa Bool ||
            throw(ArgumentError("Provided function must take a single TimeType argument and return true or false"))
        verdict && return t
        t += step
    end
    throw(ArgumentError("Adjustment limit reached: $limit iterations"))
end

adjust(accepts::Function, start::TimeType; step::Period = Day(1), limit::Int = 10000) = adjust(accepts, start, step, limit)

Date(accepts::Function, year, month = 1, day = 1; step::Period = Day(1), limit::Int = 10000) =
    adjust(accepts, Date(year, month, day), step, limit)

# The default step is the unit after the last that is given, or for a date a day.
function DateTime(
    accepts::Function, fields::Real...;
    step::Period = (Day, Day, Hour, Minute, Second, Millisecond, Millisecond)[length(fields)](1), limit::Int = 10000,
)
    return adjust(accepts, DateTime(fields...), step, limit)
end

function Time(
    accepts::Function, fields::Real...;
    step::Period = (Second, Second, Millisecond, Microsecond, Nanosecond)[length(fields)](1), limit::Int = 10000,
)
    return adjust(accepts, Time(fields...), step, limit)
end

function tonext(accepts::Function, t::TimeType; step::Period = Day(1), limit::Int = 10000, same::Bool = false)
    return adjust(accepts, same ? t : t + step, step, limit)
end

toprev(accepts::Function, t::TimeType; step::Period = Day(-1), limit::Int = 10000, same::Bool = false) =
    tonext(accepts, t; step, limit, same)

checked_weekday(weekday::Int) = weekday in Mon:Sun ? weekday : throw(KeyError(weekday))
days_between(from::Int, to::Int, same::Bool) = Day(same ? mod(to - from, 7) : mod1(to - from, 7))

tonext(t::TimeType, weekday::Int; same::Bool = false) = t + days_between(dayofweek(t), checked_weekday(weekday), same)
toprev(t::TimeType, weekday::Int; same::Bool = false) = t - days_between(checked_weekday(weekday), dayofweek(t), same)
tofirst(t::TimeType, weekday::Int; of::Union{Type{Year},Type{Month}} = Month) =
    tonext(of === Month ? firstdayofmonth(t) : firstdayofyear(t), weekday; same = true)
tolast(t::TimeType, weekday::Int; of::Union{Type{Year},Type{Month}} = Month) =
    toprev(of === Month ? lastdayofmonth(t) : lastdayofyear(t), weekday; same = true)
