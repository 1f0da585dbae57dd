# Reading dates and times. Each reader gives a value and the next index, which is 0 if it failed.

const NO_MATCH = (0, 0)

@inline function read_digits(text::String, start::Int, token::Token)
    stop = token.is_fixed ? min(start + token.width - 1, ncodeunits(text)) : ncodeunits(text)
    n, next = 0, start
    for i in assume_length(start):assume_length(stop)
        digit = Int(string_byte(text, i)) - 48
        0 <= digit <= 9 || break
        i - start > 17 && n >= typemax(Int) ÷ 10 && return NO_MATCH
        n, next = 10n + digit, i + 1
    end
    return next - start < (token.is_fixed ? token.width : 1) ? NO_MATCH : (n, next)
end

@inline function read_literal(text::String, i::Int, literal::String)
    ncodeunits(literal) == 1 && return string_byte(text, i) == string_byte(literal, 1) ? (0, i + 1) : NO_MATCH
    return startswith(SubString(text, i), literal) ? (0, i + ncodeunits(literal)) : NO_MATCH
end

# Only a year may have a sign.
@inline function read_number(text::String, i::Int, token::Token)
    lead = string_byte(text, i)
    has_sign = lead < UInt8('0') && token.slot == 1 && (lead == UInt8('-') || lead == UInt8('+'))
    n, next = read_digits(text, has_sign ? i + 1 : i, token)
    return (has_sign && lead == UInt8('-') ? -n : n, next)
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

@inline function read_token(text::String, i::Int, token::Token, layout::DateFormat)
    code = token.code
    code == ' ' && return read_literal(text, i, token.text)
    token.slot < 7 && code != 'u' && code != 'U' && return read_number(text, i, token)
    code == 's' && return read_milliseconds(text, i, token, layout === ISODateTimeFormat ? 3 : 18)
    code == 'p' && return (@lazily read_half_of_day(text, i))::Tuple{Int,Int}
    locale = layout.locale
    names = code == 'u' ? locale.months_abbr : code == 'U' ? locale.months : code == 'e' ? locale.days_of_week_abbr :
        locale.days_of_week
    return (@lazily read_name(text, i, token, names))::Tuple{Int,Int}
end

function expectation(token::Token, i::Int)
    return "Unable to parse date time. Expected directive $(token.code == ' ' ? "Delim" : "DatePart")($(token.text)) at char $i"
end

const DEFAULT_FIELDS = getfield([1, 1, 1, 0, 0, 0, 0, 0, 0], :store)

# The year, month, day, hour, minute, second, millisecond and half of the day; or why there are none.
# The text may end early.
function read_fields(text::String, layout::DateFormat)
    fields, i = store_copy(DEFAULT_FIELDS), 1
    for token in layout.tokens
        i > ncodeunits(text) && break
        n, next = read_token(text, i, token, layout)
        next == 0 && return (@lazily expectation(token, i))::String
        store_set!(fields, token.slot, n)
        i = assume_length(next)
    end
    return i > ncodeunits(text) ? fields : "Found extra characters at the end of date time string"
end

half_of_day(fields::Store{Int}) = (TWENTYFOURHOUR, AM, PM)[store_get(fields, 8) + 1]
fields_at(fields::Store{Int}, slots::Tuple) = map(slot -> store_get(fields, slot), slots)

arguments_of(::Type{Date}, fields) = fields_at(fields, (1, 2, 3))
arguments_of(::Type{DateTime}, fields) = (fields_at(fields, (1, 2, 3, 4, 5, 6, 7))..., half_of_day(fields))
arguments_of(::Type{Time}, fields) = (fields_at(fields, (4, 5, 6, 7))..., 0, 0, half_of_day(fields))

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
    T(text::AbstractString, layout::AbstractString; locale = ENGLISH) = parse(T, text, recent_format(layout, locale))
end
