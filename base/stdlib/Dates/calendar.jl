# The fields of a date or a time, and their names.

days(date::Date) = value(date)
days(t::DateTime) = fld(value(t), MS_PER_DAY)

# These take a date, or its number of days.
yearmonthday(days::Integer) = civil_from_days(Int(days) - UNIX_EPOCH_DAY)
yearmonthday(t::TimeType) = yearmonthday(days(t))

const Dated = Union{Integer,TimeType}

year(t::Dated) = yearmonthday(t)[1]
month(t::Dated) = yearmonthday(t)[2]
day(t::Dated) = yearmonthday(t)[3]
yearmonth(t::Dated) = Base.front(yearmonthday(t))
monthday(t::Dated) = Base.tail(yearmonthday(t))
quarter(t::Dated) = cld(month(t), 3)
dayofmonth(t::TimeType) = day(t)
quarterofyear(t::TimeType) = quarter(t)
dayofweek(days::Integer) = mod1(days, 7)
dayofweek(t::TimeType) = dayofweek(days(t))
dayofweek(year, month, day) = dayofweek(totaldays(year, month, day))
dayofyear(year, month, day) = totaldays(year, month, day) - totaldays(year, 1, 0)
dayofyear(t::TimeType) = dayofyear(yearmonthday(t)...)
dayofquarter(t::TimeType) = days(t) - days(firstdayofquarter(t)) + 1
dayofweekofmonth(t::TimeType) = cld(day(t), 7)
daysofweekinmonth(t::TimeType) = dayofweekofmonth(t) + (daysinmonth(t) - day(t)) ÷ 7
isleapyear(t::TimeType) = isleapyear(year(t))
daysinmonth(t::TimeType) = daysinmonth(yearmonth(t)...)
daysinyear(year_or_date) = 365 + isleapyear(year_or_date)

# An ISO week belongs to the year of its Thursday.
week(days::Integer) = cld(dayofyear(Date(UTD(days + 4 - dayofweek(days)))), 7)
week(t::TimeType) = week(days(t))

Core.@each (f, P, count) (
    (hour, Hour, 24), (minute, Minute, 60), (second, Second, 60), (millisecond, Millisecond, 1000),
) begin
    f(t::DateTime) = mod(fld(value(t), unit_size(P) ÷ 1_000_000), count)
    f(t::Time) = value(t) ÷ unit_size(P) % count
    P(t::Union{DateTime,Time}) = P(f(t))
end

Core.@each (f, P) ((microsecond, Microsecond), (nanosecond, Nanosecond)) begin
    f(t::Time) = value(t) ÷ unit_size(P) % 1000
    P(t::Time) = P(f(t))
end

Core.@each (f, P) ((year, Year), (quarter, Quarter), (month, Month), (week, Week), (day, Day)) begin
    P(t::Union{Date,DateTime}) = P(f(t))
end

Core.@each (long, short, number) (
    (Monday, Mon, 1), (Tuesday, Tue, 2), (Wednesday, Wed, 3), (Thursday, Thu, 4), (Friday, Fri, 5), (Saturday, Sat, 6),
    (Sunday, Sun, 7), (January, Jan, 1), (February, Feb, 2), (March, Mar, 3), (April, Apr, 4), (May, May, 5),
    (June, Jun, 6), (July, Jul, 7), (August, Aug, 8), (September, Sep, 9), (October, Oct, 10), (November, Nov, 11),
    (December, Dec, 12),
) begin
    const long = number
    const short = number
    export long, short
end

Core.@each (f, weekday) (
    (ismonday, Mon), (istuesday, Tue), (iswednesday, Wed), (isthursday, Thu), (isfriday, Fri), (issaturday, Sat),
    (issunday, Sun),
) begin
    f(t::TimeType) = dayofweek(t) == weekday
end

struct DateLocale
    months::Vector{String}
    months_abbr::Vector{String}
    days_of_week::Vector{String}
    days_of_week_abbr::Vector{String}
end

abbreviated(names::Vector{String}) = String[name[1:3] for name in names]

const ENGLISH = DateLocale(Base.MONTH_NAMES, abbreviated(Base.MONTH_NAMES), Base.DAY_NAMES, abbreviated(Base.DAY_NAMES))
const LOCALES = Dict{String,DateLocale}("english" => ENGLISH)

as_locale(locale::DateLocale) = locale
as_locale(name::AbstractString) = LOCALES[name]

# A name's place in the list, in any case, or 0.
function name_index(names::Vector{String}, word::AbstractString)
    exact = findfirst(==(word), names)
    return exact === nothing ? (@lazily caseless_index(names, lowercase(word)))::Int : exact
end

caseless_index(names::Vector{String}, word::String) = something(findfirst(name -> lowercase(name) == word, names), 0)

Core.@each (f, to_value, field, names) (
    (dayname, dayname_to_value, dayofweek, :days_of_week), (dayabbr, dayabbr_to_value, dayofweek, :days_of_week_abbr),
    (monthname, monthname_to_value, month, :months), (monthabbr, monthabbr_to_value, month, :months_abbr),
) begin
    f(number::Integer, locale::DateLocale) = getfield(locale, names)[number]
    f(t::TimeType, locale::DateLocale) = f(field(t), locale)
    f(t::Dated; locale = ENGLISH) = f(t, as_locale(locale))
    to_value(word::AbstractString, locale::DateLocale) = name_index(getfield(locale, names), word)
end
