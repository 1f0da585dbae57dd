# Dates, times of day, and both together. Day 1 is 0001-01-01.

abstract type Instant <: AbstractTime end
abstract type TimeType <: AbstractTime end
abstract type AbstractDateTime <: TimeType end
abstract type TimeZone end

struct UTC <: TimeZone end

struct UTInstant{P<:Period} <: Instant
    periods::P
end

UTM(milliseconds) = UTInstant(Millisecond(milliseconds))
UTD(days) = UTInstant(Day(days))

const MS_PER_DAY = 86_400_000
const NS_PER_DAY = 86_400_000_000_000
const UNIX_EPOCH_DAY = 719_163

struct DateTime <: AbstractDateTime
    instant::UTInstant{Millisecond}
    DateTime(instant::UTInstant{Millisecond}) = new(instant)
end

struct Date <: TimeType
    instant::UTInstant{Day}
    Date(instant::UTInstant{Day}) = new(instant)
end

struct Time <: TimeType
    instant::Nanosecond
    Time(instant::Nanosecond) = new(Nanosecond(mod(instant.value, NS_PER_DAY)))
end

value(t::Union{Date,DateTime}) = t.instant.periods.value
value(t::Time) = t.instant.value

struct AMPM
    name::Symbol
end

const AM, PM, TWENTYFOURHOUR = AMPM(:AM), AMPM(:PM), AMPM(:TWENTYFOURHOUR)

show(io::IO, half::AMPM) = print(io, half.name)

isleapyear(year::Integer) = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
daysinmonth(year::Integer, month::Integer) =
    (31, isleapyear(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month]
totaldays(year::Int, month::Int, day::Int) = days_from_civil(year, month, day) + UNIX_EPOCH_DAY

check_field(name::String, n::Int, low::Int, high::Int) = low <= n <= high ? n : throw_out_of_range(name, n, low, high)
@noinline throw_out_of_range(name::String, n::Int, low::Int, high::Int) =
    throw(ArgumentError("$name: $n out of range ($low:$high)"))

function checked_days(year::Int, month::Int, day::Int)
    check_field("Month", month, 1, 12)
    return totaldays(year, month, check_field("Day", day, 1, daysinmonth(year, month)))
end

function checked_milliseconds(hour::Int, minute::Int, second::Int, millisecond::Int, half::AMPM)
    hours = half === TWENTYFOURHOUR ? check_field("Hour", hour, 0, 23) :
        check_field("Hour", hour, 1, 12) % 12 + (half === PM ? 12 : 0)
    minutes = 60hours + check_field("Minute", minute, 0, 59)
    return 1000 * (60minutes + check_field("Second", second, 0, 59)) + check_field("Millisecond", millisecond, 0, 999)
end

Date(year, month = 1, day = 1) = Date(UTD(checked_days(Int64(year), Int64(month), Int64(day))))

function DateTime(
    year, month = 1, day = 1, hour = 0, minute = 0, second = 0, millisecond = 0, half::AMPM = TWENTYFOURHOUR,
)
    days = checked_days(Int64(year), Int64(month), Int64(day))
    is_end_of_day = hour == 24 && minute == second == millisecond == 0 && half === TWENTYFOURHOUR
    time = is_end_of_day ? MS_PER_DAY :
        checked_milliseconds(Int64(hour), Int64(minute), Int64(second), Int64(millisecond), half)
    return DateTime(UTM(MS_PER_DAY * days + time))
end

function Time(
    hour, minute = 0, second = 0, millisecond = 0, microsecond = 0, nanosecond = 0, half::AMPM = TWENTYFOURHOUR,
)
    whole = checked_milliseconds(Int64(hour), Int64(minute), Int64(second), Int64(millisecond), half)
    microseconds = 1000whole + check_field("Microsecond", Int64(microsecond), 0, 999)
    return Time(Nanosecond(1000microseconds + check_field("Nanosecond", Int64(nanosecond), 0, 999)))
end

# The error that making a `T` of these fields would throw, if any.
function validargs(::Type{T}, fields...) where {T<:TimeType}
    try
        T(fields...)
        return nothing
    catch e
        return e isa ArgumentError ? e : rethrow()
    end
end

# The count of the last of the periods that is a `P`.
field_among(::Type{P}, periods::Tuple) where {P} =
    value(foldl((found, p) -> p isa P ? p : found, periods; init = default(P)))

Core.@each (T, Kind, fields) (
    (Date, Period, (Year, Month, Day)), (DateTime, Period, (Year, Month, Day, Hour, Minute, Second, Millisecond)),
    (Time, TimePeriod, (Hour, Minute, Second, Millisecond, Microsecond, Nanosecond)),
) begin
    T(first::Kind, others::Kind...) = T(map(P -> field_among(P, (first, others...)), fields)...)
    T(t::TimeType) = convert(T, t)
end

function DateTime(date::Date, time::Time)
    milliseconds, rest = divrem(value(time), 1_000_000)
    return rest == 0 ? DateTime(UTM(MS_PER_DAY * value(date) + milliseconds)) :
        throw(InexactError(:DateTime, DateTime, time))
end

convert(::Type{DateTime}, date::Date) = DateTime(UTM(MS_PER_DAY * value(date)))
convert(::Type{Date}, t::DateTime) = Date(UTD(fld(value(t), MS_PER_DAY)))
convert(::Type{Time}, t::DateTime) = Time(Nanosecond(mod(value(t), MS_PER_DAY) * 1_000_000))
convert(::Type{DateTime}, p::Millisecond) = DateTime(UTInstant(p))
convert(::Type{Millisecond}, t::DateTime) = t.instant.periods
convert(::Type{Date}, p::Day) = Date(UTInstant(p))
convert(::Type{Day}, date::Date) = date.instant.periods
promote_rule(::Type{Date}, ::Type{DateTime}) = DateTime

Core.@each f (==, isless) begin
    f(a::T, b::T) where {T<:TimeType} = f(value(a), value(b))
    f(a::TimeType, b::TimeType) = f(promote(a, b)...)
end

hash(t::Union{DateTime,Time}, h::UInt) = hash(value(t), h + (t isa Time ? 0x7131 : 0x0da7))
hash(date::Date, h::UInt) = hash(DateTime(date), h)

Core.@each (T, Unit, low, high) (
    (Date, Day, Date(-252522163911150), Date(252522163911149, 12, 31)),
    (DateTime, Millisecond, DateTime(-146138511), DateTime(146138512, 12, 31, 23, 59, 59)),
    (Time, Nanosecond, Time(0), Time(Nanosecond(-1))),
) begin
    Base.typemin(::Union{T,Type{T}}) = low
    Base.typemax(::Union{T,Type{T}}) = high
    Base.eps(::Union{T,Type{T}}) = Unit(1)
    Base.zero(::Union{T,Type{T}}) = Unit(0)
end

Base.isfinite(::Union{T,Type{T}}) where {T<:TimeType} = true
Base.typeinfo_implicit(::Type{Date}) = true
Base.typeinfo_implicit(::Type{DateTime}) = true

const UNIXEPOCH = UNIX_EPOCH_DAY * MS_PER_DAY
const JULIANEPOCH = value(DateTime(-4713, 11, 24, 12))
const DATEEPOCH = value(Date(0))
const DATETIMEEPOCH = value(DateTime(0))

unix2datetime(seconds) = DateTime(UTM(UNIXEPOCH + trunc(Int64, 1000 * seconds)))
datetime2unix(t::DateTime) = (value(t) - UNIXEPOCH) / 1000
rata2datetime(days) = DateTime(Date(UTD(days)))
datetime2rata(t::TimeType) = days(t)
julian2datetime(days) = DateTime(UTM(JULIANEPOCH + round(Int64, MS_PER_DAY * days)))
datetime2julian(t::DateTime) = (value(t) - JULIANEPOCH) / MS_PER_DAY
epochdays2date(days) = Date(UTD(DATEEPOCH + Int64(days)))
date2epochdays(date::Date) = value(date) - DATEEPOCH
epochms2datetime(milliseconds) = DateTime(UTM(DATETIMEEPOCH + Int64(milliseconds)))
datetime2epochms(t::DateTime) = value(t) - DATETIMEEPOCH

now(::Type{UTC}) = unix2datetime(time())
now() = (seconds = time(); unix2datetime(seconds) + Second(Base.time_zone(floor(Int, seconds))[1]))
today() = Date(now())
