# Reading dates and times. Each reader gives a value and the next index, which is 0 if it failed.

const NO_MATCH = (0, 0)

function read_digits(text::String, start::Int, least::Int, most::Int)
    n, i = 0, start
    while i <= ncodeunits(text) && i - start < most && 0x30 <= codeunit(text, i) <= 0x39
        n > typemax(Int) ÷ 10 - 1 && return NO_MATCH
        n, i = 10n + Int(codeunit(text, i) - 0x30), i + 1
    end
    return i - start < least ? NO_MATCH : (n, i)
end

read_digits(text::String, i::Int, token::Token) =
    token.is_fixed ? read_digits(text, i, token.width, token.width) : read_digits(text, i, 1, typemax(Int))

function read_year(text::String, i::Int, token::Token)
    lead = text[i]
    year, next = read_digits(text, lead == '-' || lead == '+' ? i + 1 : i, token)
    return (lead == '-' ? -year : year, next)
end

function read_milliseconds(text::String, i::Int, token::Token, most::Int)
    n, next = read_digits(text, i, token)
    places = next - i
    (next == 0 || places > most) && return NO_MATCH
    places <= 3 && return (n * 10^(3 - places), next)
    milliseconds, rest = divrem(n, 10^(places - 3))
    return rest == 0 ? (milliseconds, next) : NO_MATCH
end

function read_name(text::String, start::Int, token::Token, names::Vector{String})
    i, count = start, 0
    while i <= ncodeunits(text) && isletter(text[i]) && !(token.is_fixed && count == token.width)
        i, count = nextind(text, i), count + 1
    end
    index = name_index(names, text[start:prevind(text, i)])
    return index == 0 ? NO_MATCH : (index, i)
end

function read_half_of_day(text::String, i::Int)
    word = lowercase(first(SubString(text, i), 2))
    return word == "am" ? (1, i + 2) : word == "pm" ? (2, i + 2) : NO_MATCH
end

function read_token(text::String, i::Int, token::Token, layout::DateFormat)
    code, locale = token.code, layout.locale
    code == ' ' && return startswith(SubString(text, i), token.text) ? (0, i + ncodeunits(token.text)) : NO_MATCH
    (code == 'y' || code == 'Y') && return read_year(text, i, token)
    code == 's' && return read_milliseconds(text, i, token, layout === ISODateTimeFormat ? 3 : 18)
    code == 'p' && return (@lazily read_half_of_day(text, i))::Tuple{Int,Int}
    code in "uUeE" || return read_digits(text, i, token)
    names = code == 'u' ? locale.months_abbr : code == 'U' ? locale.months : code == 'e' ? locale.days_of_week_abbr :
        locale.days_of_week
    return (@lazily read_name(text, i, token, names))::Tuple{Int,Int}
end

directive(token::Token) = string(token.code == ' ' ? "Delim" : "DatePart", "(", token.text, ")")

# Where each of `FIELD_CODES` goes among the fields. Days of the week and literal text go last, unused.
const FIELD_SLOTS = [1, 1, 2, 2, 2, 3, 9, 9, 4, 4, 5, 6, 7, 8]

# The year, month, day, hour, minute, second, millisecond and half of the day; or why there are none.
# The text may end early.
function read_fields(text::String, layout::DateFormat)
    fields, i = [1, 1, 1, 0, 0, 0, 0, 0, 0], 1
    for token in layout.tokens
        i > ncodeunits(text) && break
        n, next = read_token(text, i, token, layout)
        next == 0 && return "Unable to parse date time. Expected directive $(directive(token)) at char $i"
        token.code == ' ' || (fields[FIELD_SLOTS[findfirst(token.code, FIELD_CODES)::Int]] = n)
        i = next
    end
    return i > ncodeunits(text) ? fields : "Found extra characters at the end of date time string"
end

half_of_day(fields::Vector{Int}) = (TWENTYFOURHOUR, AM, PM)[fields[8] + 1]

arguments_of(::Type{Date}, f::Vector{Int}) = (f[1], f[2], f[3])
arguments_of(::Type{DateTime}, f::Vector{Int}) = (f[1], f[2], f[3], f[4], f[5], f[6], f[7], half_of_day(f))
arguments_of(::Type{Time}, f::Vector{Int}) = (f[4], f[5], f[6], f[7], 0, 0, half_of_day(f))

function Base.parse(::Type{T}, text::AbstractString, layout::DateFormat = default_format(T)) where {T<:TimeType}
    is_iso = T === DateTime && layout === ISODateTimeFormat
    isempty(text) && throw(ArgumentError("Cannot parse an empty string as a " * (is_iso ? "DateTime" : "Date or Time")))
    fields = read_fields(String(text), layout)
    return fields isa String ? throw(ArgumentError(is_iso ? "Invalid DateTime string" : fields)) :
        T(arguments_of(T, fields)...)
end

function Base.tryparse(::Type{T}, text::AbstractString, layout::DateFormat = default_format(T)) where {T<:TimeType}
    fields = read_fields(String(text), layout)
    (isempty(text) || fields isa String) && return nothing
    return validargs(T, arguments_of(T, fields)...) === nothing ? T(arguments_of(T, fields)...) : nothing
end

Core.@each T (Date, DateTime, Time) begin
    T(text::AbstractString, layout::DateFormat = default_format(T)) = parse(T, text, layout)
    T(text::AbstractString, layout::AbstractString; locale = ENGLISH) = parse(T, text, DateFormat(layout, locale))
end
