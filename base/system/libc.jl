# The parts of the C library that need no addresses.

export Libc, gethostname, getpid

host_fact(name::Symbol) = native(:fact, Union{Nothing,String}, name)

function required_fact(name::Symbol)
    fact = host_fact(name)
    return fact === nothing ? error("the ", replace(String(name), '_' => ' '), " is not known here") : fact
end

gethostname() = required_fact(:host_name)
getpid() = parse(Int32, required_fact(:process_id))

# Days since 1970 and dates of the proleptic Gregorian calendar. The sums count years from March,
# which puts the leap day last.
function days_from_civil(year::Int, month::Int, day::Int)
    year -= month < 3
    return 365year + fld(year, 4) - fld(year, 100) + fld(year, 400) + (153 * mod(month - 3, 12) + 2) ÷ 5 + day - 719469
end

function civil_from_days(days::Int)
    era, day_of_era = fldmod(days + 719468, 146097)
    year_of_era = (day_of_era - day_of_era ÷ 1460 + day_of_era ÷ 36524 - day_of_era ÷ 146096) ÷ 365
    day_of_year = day_of_era - (365year_of_era + year_of_era ÷ 4 - year_of_era ÷ 100)
    months = (5day_of_year + 2) ÷ 153
    return 400era + year_of_era + (months >= 10), months < 10 ? months + 3 :
        months - 9, day_of_year - (153months + 2) ÷ 5 + 1
end

# The seconds east of UTC, and the zone's name.
time_zone(time::Int) = native(:time_zone, Tuple{Int,String}, time)

const MONTH_NAMES = ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
    "November", "December"]
const DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]

module Libc

using Core.Intrinsics
using Base: DAY_NAMES, MONTH_NAMES, civil_from_days, days_from_civil, gethostname, getpid, strerror, time_zone
import Base: time

export TmStruct, errno, flush_cstdio, gethostname, getpid, strerror, strftime, systemsleep, time

Core.@each (name, number) (
    (EPERM, 1), (ENOENT, 2), (EINTR, 4), (EIO, 5), (EBADF, 9), (EAGAIN, 11), (ENOMEM, 12), (EACCES, 13), (EBUSY, 16),
    (EEXIST, 17), (EXDEV, 18), (ENOTDIR, 20), (EISDIR, 21), (EINVAL, 22), (EMFILE, 24), (ENOSPC, 28), (EPIPE, 32),
    (EDOM, 33), (ERANGE, 34), (ENOSYS, 38), (ENOTEMPTY, 39),
) begin
    const name = Int32(number)
end

# No C code runs, so only the program sets this.
const ERRNO = Ref(Int32(0))

errno() = ERRNO[]
errno(code::Integer) = (ERRNO[] = code; nothing)
flush_cstdio() = nothing
rand(T::Union{Type{UInt32},Type{Float64}} = UInt32) = Base.rand(Base.RandomCore.RandomDevice(), T)
systemsleep(seconds::Real) = (native(:sleep, Nothing, Float64(seconds)); Int32(0))

Core.@each f (malloc, calloc, realloc, free, memcpy, memmove, memset) begin
    f(args...) = Core.throw_unsupported("Libc.$(nameof(f))", Base.NO_ADDRESSES)
end

mutable struct TmStruct
    sec::Int32
    min::Int32
    hour::Int32
    mday::Int32
    month::Int32
    year::Int32
    wday::Int32
    yday::Int32
    isdst::Int32
end

TmStruct() = TmStruct(0, 0, 0, 0, 0, 0, 0, 0, 0)

function TmStruct(time::Real)
    whole = floor(Int, time)
    offset = time_zone(whole)[1]
    days, seconds = fldmod(whole + offset, 86400)
    year, month, day = civil_from_days(days)
    winter_offset = minimum(month -> time_zone(86400 * days_from_civil(year, month, 1))[1], (1, 7))
    day_of_year = days - days_from_civil(year, 1, 1)
    return TmStruct(seconds % 60, seconds ÷ 60 % 60, seconds ÷ 3600, day, month - 1, year - 1900, mod(days + 4, 7),
        day_of_year, offset > winter_offset)
end

function time(tm::TmStruct)
    days = days_from_civil(tm.year + 1900 + fld(tm.month, 12), mod(tm.month, 12) + 1, Int(tm.mday))
    as_utc = 86400days + 3600 * tm.hour + 60 * tm.min + tm.sec
    return Float64(as_utc - time_zone(as_utc - time_zone(as_utc)[1])[1])
end

const ABBREVIATIONS = (
    'c' => "%a %b %e %T %Y", 'D' => "%m/%d/%y", 'x' => "%D", 'F' => "%Y-%m-%d", 'T' => "%H:%M:%S", 'X' => "%T",
    'R' => "%H:%M",
    'r' => "%I:%M:%S %p", 'h' => "%b", 'n' => "\n", 't' => "\t",
)

function time_field(code::Char, tm::TmStruct)
    for (short, long) in ABBREVIATIONS
        code == short && return strftime(long, tm)
    end
    weekday, hour12 = mod1(Int(tm.wday), 7), mod1(tm.hour, 12)
    for (known, value, width, fill) in (
        ('Y', tm.year + 1900, 1, '0'), ('y', mod(tm.year, 100), 2, '0'), ('C', fld(tm.year, 100) + 19, 2, '0'),
        ('m', tm.month + 1, 2, '0'), ('d', tm.mday, 2, '0'), ('e', tm.mday, 2, ' '), ('H', tm.hour, 2, '0'),
        ('k', tm.hour, 2, ' '), ('I', hour12, 2, '0'), ('l', hour12, 2, ' '), ('M', tm.min, 2, '0'),
        ('S', tm.sec, 2, '0'), ('j', tm.yday + 1, 3, '0'), ('u', weekday, 1, '0'), ('w', tm.wday, 1, '0'),
        ('U', (tm.yday + 7 - tm.wday) ÷ 7, 2, '0'), ('W', (tm.yday + 8 - weekday) ÷ 7, 2, '0'),
    )
        code == known && return lpad(value, width, fill)
    end
    code == '%' && return "%"
    code in "Aa" && return first(DAY_NAMES[weekday], code == 'a' ? 3 : 9)
    code in "Bb" && return first(MONTH_NAMES[tm.month + 1], code == 'b' ? 3 : 9)
    code == 'p' && return tm.hour < 12 ? "AM" : "PM"
    code == 's' && return string(Int(time(tm)))
    offset, zone = time_zone(Int(time(tm)))
    code == 'Z' && return zone
    code == 'z' && return (offset < 0 ? "-" : "+") * string(abs(offset) ÷ 3600 * 100 + abs(offset) ÷ 60 % 60; pad = 4)
    Core.throw_unsupported("%$code", "Libc.strftime does not know this field")
end

strftime(time) = strftime("%c", time)
strftime(format::AbstractString, time::Real) = strftime(format, TmStruct(time))
strftime(format::AbstractString, tm::TmStruct) = replace(format, r"%." => field -> time_field(field[2], tm))

end
