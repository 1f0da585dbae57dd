module Dates

using Core.Intrinsics: Store, assume_length, store_copy, store_get, store_set!, string_byte
using Base: @lazily, civil_from_days, days_from_civil
import Base: +, -, *, /, ==, ceil, convert, floor, gcd, hash, isless, iszero, lcm, mod, print, promote_rule, rem, round,
    show, sign, signbit

export Date, DateFormat, DatePeriod, DateTime, Day, Hour, Microsecond, Millisecond, Minute, Month, Nanosecond, Period,
    Quarter, Second, Time, TimePeriod, TimeType, TimeZone, UTC, Week, Year,
    ISODateFormat, ISODateTimeFormat, ISOTimeFormat, RFC1123Format, @dateformat_str,
    canonicalize, datetime2julian, datetime2rata, datetime2unix, day, dayabbr, dayname, dayofmonth, dayofquarter,
    dayofweek, dayofweekofmonth, dayofyear, daysinmonth, daysinyear, daysofweekinmonth, firstdayofmonth,
    firstdayofquarter, firstdayofweek, firstdayofyear, hour, isleapyear, julian2datetime, lastdayofmonth,
    lastdayofquarter, lastdayofweek, lastdayofyear, microsecond, millisecond, minute, month, monthabbr, monthday,
    monthname, nanosecond, now, quarterofyear, rata2datetime, second, today, tofirst, tolast, tonext, toprev,
    unix2datetime, week, year, yearmonth, yearmonthday
public format

Core.include(Dates, "periods.jl")
Core.include(Dates, "compound.jl")
Core.include(Dates, "instants.jl")
Core.include(Dates, "calendar.jl")
Core.include(Dates, "arithmetic.jl")
Core.include(Dates, "adjusters.jl")
Core.include(Dates, "formats.jl")
Core.include(Dates, "parsing.jl")

end
