# Categories, case and width.

baremodule Unicode
import ..Base
function category_code end
function category_abbrev end
function category_string end
function isassigned end
function iscased end
function graphemes end
function normalize end

struct GraphemeIterator{S<:AbstractString}
    s::S
end
end

# Indexed by `category_code`, from 0.
const CATEGORIES = (
    "Cn Other, not assigned", "Lu Letter, uppercase", "Ll Letter, lowercase", "Lt Letter, titlecase",
    "Lm Letter, modifier", "Lo Letter, other", "Mn Mark, nonspacing", "Mc Mark, spacing combining",
    "Me Mark, enclosing", "Nd Number, decimal digit", "Nl Number, letter", "No Number, other",
    "Pc Punctuation, connector", "Pd Punctuation, dash", "Ps Punctuation, open", "Pe Punctuation, close",
    "Pi Punctuation, initial quote", "Pf Punctuation, final quote", "Po Punctuation, other", "Sm Symbol, math",
    "Sc Symbol, currency", "Sk Symbol, modifier", "So Symbol, other", "Zs Separator, space", "Zl Separator, line",
    "Zp Separator, paragraph", "Cc Other, control", "Cf Other, format", "Cs Other, surrogate",
    "Co Other, private use", "In Invalid, too high", "Ma Malformed, bad data",
)

category(c::AbstractChar) = native_pure(:char_category, Int, Char(c))
in_categories(c::AbstractChar, low::Int, high::Int) = native_pure(:char_in_categories, Bool, Char(c), low, high)

Unicode.category_code(c::AbstractChar) = Int32(category(c))
Unicode.category_code(code::Integer) = code <= 0x10ffff ? Int32(category(Char(code))) : Int32(30)
Unicode.category_abbrev(c) = CATEGORIES[Unicode.category_code(c)+1][1:2]
Unicode.category_string(c) = CATEGORIES[Unicode.category_code(c)+1][4:end]
Unicode.isassigned(c) = 1 <= Unicode.category_code(c) <= 29
Unicode.iscased(c::AbstractChar) = in_categories(c, 1, 3)

isdigit(c::AbstractChar) = '0' <= c <= '9'
isxdigit(c::AbstractChar) = isdigit(c) || 'a' <= c <= 'f' || 'A' <= c <= 'F'
iscntrl(c::AbstractChar) = c <= '\x1f' || '\x7f' <= c <= '\u9f'
@inline isletter(c::AbstractChar) = 'a' <= c <= 'z' || 'A' <= c <= 'Z' || !isascii(c) && in_categories(c, 1, 5)
isascii(units::AbstractVector{<:Integer}) = all(unit -> 0 <= unit < 0x80, units)
isnumeric(c::AbstractChar) = isdigit(c) || !isascii(c) && in_categories(c, 9, 11)
ispunct(c::AbstractChar) = in_categories(c, 12, 18)
isprint(c::AbstractChar) = isascii(c) ? ' ' <= c <= '~' : in_categories(c, 1, 23)
@inline function isspace(c::AbstractChar)
    return c == ' ' || '\t' <= c <= '\r' || !isascii(c) && native_pure(:char_is_space, Bool, Char(c))
end
@inline isuppercase(c::AbstractChar) = isascii(c) ? 'A' <= c <= 'Z' : native_pure(:char_is_upper, Bool, Char(c))
@inline islowercase(c::AbstractChar) = isascii(c) ? 'a' <= c <= 'z' : native_pure(:char_is_lower, Bool, Char(c))

shift_ascii(c::Char, by::Int) = convert_int(Char, convert_int(Int, c) + by * 16777216)

function uppercase(c::Char)
    isascii(c) || return Char(native_pure(:codepoint_upper, Int, codepoint(c)))
    return 'a' <= c <= 'z' ? shift_ascii(c, -32) : c
end

function lowercase(c::Char)
    isascii(c) || return Char(native_pure(:codepoint_lower, Int, codepoint(c)))
    return 'A' <= c <= 'Z' ? shift_ascii(c, 32) : c
end

titlecase(c::Char) = isascii(c) ? uppercase(c) : Char(native_pure(:codepoint_title, Int, codepoint(c)))

Core.@each f (uppercase, lowercase, titlecase) begin
    f(c::T) where {T<:AbstractChar} = T(f(Char(c)))
end

Core.@each (f, name) ((uppercase, :text_upper), (lowercase, :text_lower)) begin
    function f(s::AbstractString)
        mapped = native_pure(name, Union{Nothing,String}, span(s))
        return mapped === nothing ? Core.opaque(map)(f, s)::String : mapped
    end
end

# A word ends at a grapheme that starts with a `wordsep`, or by default with anything but a letter.
function titlecase(s::AbstractString; wordsep=nothing, strict::Bool=true)
    plain = wordsep === nothing && strict ? native_pure(:text_ascii_title, Union{Nothing,String}, span(s)) : nothing
    return plain === nothing ? Core.opaque(titlecase_graphemes)(String(s), wordsep, strict)::String : plain
end

function titlecase_graphemes(text::String, wordsep, strict::Bool)
    out = empty_buffer()
    starts_word = true
    next_grapheme = 1
    for (i, c) in pairs(text)
        starts_grapheme = i == next_grapheme
        starts_grapheme && (next_grapheme = native_pure(:text_grapheme_end, Int, span(text), i))
        if starts_grapheme && (wordsep === nothing ? !isletter(c) : wordsep(c))
            write(out, c)
            starts_word = true
        else
            write(out, starts_word ? titlecase(c) : strict ? lowercase(c) : c)
            starts_word = false
        end
    end
    return take_string!(out)
end

map_first(f, s::AbstractString) = isempty(s) ? "" : string(f(s[1]), between(s, nextind(s, 1), ncodeunits(s) + 1))
uppercasefirst(s::AbstractString) = map_first(titlecase, s)
lowercasefirst(s::AbstractString) = map_first(lowercase, s)

textwidth(c::AbstractChar) = ' ' <= c <= '~' ? 1 : native_pure(:char_width, Int, Char(c))
textwidth(s::AbstractString) = native_pure(:text_width, Int, span(s))

function ascii(s::AbstractString)
    text = String(s)
    isascii(text) || throw(ArgumentError("invalid ASCII at index $(findfirst(!isascii, text)) in $(repr(text))"))
    return text
end
