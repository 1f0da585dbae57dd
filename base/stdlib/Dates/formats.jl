# Formats, and writing dates and times.

const FIELD_CODES = "yYmuUdeEHIMSsp"

# A field, or with the code ' ' some literal text.
struct Token
    code::Char
    width::Int
    is_fixed::Bool   # another field follows at once, so reading must count the digits
    text::String
    slot::Int        # where its value goes among the fields that are read
end

# For each of `FIELD_CODES`. Days of the week go last, unused, as does literal text.
const FIELD_SLOTS = [1, 1, 2, 2, 2, 3, 9, 9, 4, 4, 5, 6, 7, 8]

field_slot(code::Char) = code == ' ' ? 9 : FIELD_SLOTS[findfirst(code, FIELD_CODES)::Int]

struct DateFormat
    text::String
    tokens::Vector{Token}
    locale::DateLocale
end

function DateFormat(format::AbstractString, locale::Union{DateLocale,AbstractString} = ENGLISH)
    tokens, is_escaped = Token[], false
    for c in format
        escapes = c == '\\' && !is_escaped
        escapes || extend!(tokens, !is_escaped && c in FIELD_CODES ? c : ' ', c)
        is_escaped = escapes
    end
    return DateFormat(String(format), tokens, as_locale(locale))
end

function extend!(tokens::Vector{Token}, code::Char, c::Char)
    if !isempty(tokens)
        previous = tokens[end]
        previous.code == code && return tokens[end] = Token(code, previous.width + 1, false, previous.text * c, previous.slot)
        tokens[end] = Token(previous.code, previous.width, code != ' ', previous.text, previous.slot)
    end
    push!(tokens, Token(code, 1, false, string(c), field_slot(code)))
end

# Programs pass the same text for each date.
const RECENT_FORMATS = Dict{String,DateFormat}()
const MOST_RECENT_FORMATS = 64

function recent_format(text::AbstractString, locale)
    known = get(RECENT_FORMATS, text, nothing)
    known !== nothing && known.locale === as_locale(locale) && return known
    length(RECENT_FORMATS) < MOST_RECENT_FORMATS || empty!(RECENT_FORMATS)
    return RECENT_FORMATS[text] = DateFormat(text, locale)
end

macro dateformat_str(format)
    return DateFormat(format)
end

Base.Broadcast.broadcastable(format::DateFormat) = Ref(format)
==(a::DateFormat, b::DateFormat) = a.text == b.text && a.locale === b.locale
hash(format::DateFormat, h::UInt) = hash(format.text, h)
show(io::IO, format::DateFormat) = print(io, "dateformat\"", format.text, "\"")

const ISODateTimeFormat = DateFormat("yyyy-mm-dd\\THH:MM:SS.s")
const ISODateFormat = DateFormat("yyyy-mm-dd")
const ISOTimeFormat = DateFormat("HH:MM:SS.s")
const RFC1123Format = DateFormat("e, dd u yyyy HH:MM:SS")

default_format(::Type{DateTime}) = ISODateTimeFormat
default_format(::Type{Date}) = ISODateFormat
default_format(::Type{Time}) = ISOTimeFormat

padded(n::Int, width::Int) = string(n; pad = width)

# The decimals of a fraction, without their last zeros but at least `width` of them.
function decimals(n::Int, places::Int, width::Int)
    while places > width && n % 10 == 0
        n, places = n ÷ 10, places - 1
    end
    return padded(n, places) * "0"^max(0, width - places)
end

function field_text(t::TimeType, token::Token, locale::DateLocale)
    code, width = token.code, token.width
    code == ' ' && return token.text
    code == 'y' && return padded(abs(year(t)) % 10^min(width, 18), width)
    code == 'Y' && return padded(year(t), width)
    code == 'm' && return padded(month(t), width)
    code == 'd' && return padded(day(t), width)
    code == 'u' && return monthabbr(t, locale)
    code == 'U' && return monthname(t, locale)
    code == 'e' && return dayabbr(t, locale)
    code == 'E' && return dayname(t, locale)
    code == 'H' && return padded(hour(t), width)
    code == 'I' && return padded(mod1(hour(t), 12), width)
    code == 'M' && return padded(minute(t), width)
    code == 'S' && return padded(second(t), width)
    code == 's' && return decimals(millisecond(t), 3, width)
    return hour(t) < 12 ? "AM" : "PM"
end

function format(t::TimeType, layout::DateFormat)
    text = ""
    for token in layout.tokens
        text *= field_text(t, token, layout.locale)::String
    end
    return text
end

format(t::TimeType, layout::AbstractString; locale = ENGLISH) = format(t, recent_format(layout, locale))
format(io::IO, t::TimeType, layout::DateFormat) = print(io, format(t, layout))

function date_text(t::TimeType)
    (year, month, day) = yearmonthday(t)
    return string(padded(year, 4), "-", padded(month, 2), "-", padded(day, 2))
end
clock_text(t::TimeType) = string(padded(hour(t), 2), ":", padded(minute(t), 2), ":", padded(second(t), 2))

Base.string(date::Date) = date_text(date)
Base.string(t::DateTime) =
    string(date_text(t), "T", clock_text(t), millisecond(t) == 0 ? "" : "." * padded(millisecond(t), 3))
function Base.string(t::Time)
    fraction = value(t) % 1_000_000_000
    return fraction == 0 ? clock_text(t) : string(clock_text(t), ".", decimals(fraction, 9, 1))
end

print(io::IO, t::Union{Date,DateTime,Time}) = print(io, string(t))
show(io::IO, ::MIME"text/plain", t::Union{Date,DateTime,Time}) = print(io, t)
show(io::IO, t::Union{Date,DateTime}) = print(io, typeof(t), "(\"", t, "\")")

function show(io::IO, t::Time)
    Base.io_flag(io, :compact) && return print(io, t)
    fields = [hour(t), minute(t), second(t), millisecond(t), microsecond(t), nanosecond(t)]
    print(io, Time, "(", join(fields[1:something(findlast(!iszero, fields), 1)], ", "), ")")
end
