# `String`, `SubString` and `Symbol`. ASCII is handled inline, and the rest by natives.

const PRINTABLE_ASCII = " !\"#\$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

# How natives take text: a string, an offset into it, and a number of bytes.
span(s::String) = (s, 0, string_length(s))
span(s::SubString{String}) = (getfield(s, :string), getfield(s, :offset), getfield(s, :ncodeunits))
span(c::Char) = ' ' <= c <= '~' ? (PRINTABLE_ASCII, c - ' ', 1) : span(string(c))
span(s::Union{AbstractString,AbstractChar}) = span(String(string(s)))

ncodeunits(s::String) = string_length(s)
ncodeunits(s::SubString) = assume_length(getfield(s, :ncodeunits))
codeunit(::String) = UInt8
codeunit(s::SubString) = codeunit(s.string)
sizeof(s::ByteString) = ncodeunits(s)
typemin(::Union{String,Type{String}}) = ""

has_byte(s::ByteString, i::Int) = le_int(1, i) && le_int(i, ncodeunits(s))
byte_at(s::String, i::Int) = string_byte(s, i)
function byte_at(s::SubString{String}, i::Int)
    return string_byte(getfield(s, :string), add_int(assume_length(getfield(s, :offset)), assume_length(i)))
end
is_continuation(byte::UInt8) = le_int(0x80, byte) && lt_int(byte, 0xc0)

Core.@each S (String, SubString{String}) begin
    @inline codeunit(s::S, i::Int) = has_byte(s, i) ? byte_at(s, i) : Core.throw_bounds_error(s, i)
    isvalid(s::S, i::Int) = has_byte(s, i) && char_start(s, i) === i

    @inline function iterate(s::S, i::Int)
        has_byte(s, i) || return nothing
        byte = byte_at(s, i)
        lt_int(byte, 0x80) && return (ascii_char(byte), add_int(assume_length(i), 1))
        decoded = native_pure(:text_decode, Tuple{Char,Int}, span(s), i)
        return (getfield(decoded, 1), add_int(assume_length(sub_int(assume_length(getfield(decoded, 2)), 1)), 1))
    end
end

@inline iterate(s::ByteString) = iterate(s, 1)

@inline function getindex(s::ByteString, i::Int)
    has_byte(s, i) || Core.throw_bounds_error(s, i)
    byte = byte_at(s, i)
    return lt_int(byte, 0x80) ? ascii_char(byte) : char_beyond_ascii(s, i)
end

@noinline function char_beyond_ascii(s::ByteString, i::Int)
    char_start(s, i) === i || string_index_err(s, i)
    return getfield(native_pure(:text_decode, Tuple{Char,Int}, span(s), i), 1)
end

# Where the character that holds byte `i` starts, and where the next one does.
@inline function char_start(s::ByteString, i::Int)
    return is_continuation(byte_at(s, i)) ? native_pure(:text_char_start, Int, span(s), i) : i
end
@inline function char_end(s::ByteString, i::Int)
    return lt_int(byte_at(s, i), 0x80) ? add_int(assume_length(i), 1) : native_pure(:text_char_end, Int, span(s), i)
end

function thisind(s::ByteString, i::Int)
    has_byte(s, i) && return char_start(s, i)
    return i === 0 || i === ncodeunits(s) + 1 ? i : Core.throw_bounds_error(s, i)
end

nextind(s::ByteString, i::Int) = has_byte(s, i) ? char_end(s, i) : i === 0 ? 1 : Core.throw_bounds_error(s, i)
lastindex(s::ByteString) = ncodeunits(s) === 0 ? 0 : assume_length(char_start(s, ncodeunits(s)))
length(s::ByteString) = assume_length(native_pure(:text_length, Int, span(s)))

function getindex(s::String, r::AbstractUnitRange{<:Integer})
    isempty(r) && return ""
    i, j = Int(first(r)), Int(last(r))
    has_byte(s, i) && has_byte(s, j) && byte_at(s, i) < 0x80 && byte_at(s, j) < 0x80 && return string_sub(s, i, j)
    return whole_characters(s, i, j)
end

@noinline whole_characters(s::String, i::Int, j::Int) = (check_char_range(s, i, j); string_sub(s, i, char_end(s, j) - 1))

isascii(s::AbstractString) = native_pure(:text_is_ascii, Bool, span(s))
isvalid(s::AbstractString) = native_pure(:text_is_valid, Bool, span(s))
isvalid(::Type{String}, s::AbstractString) = isvalid(s)
isvalid(::Type{String}, bytes::AbstractVector{UInt8}) = isvalid(string_of_bytes(bytes))
reverse(s::AbstractString) = native_pure(:text_reverse, String, span(s))

==(a::String, b::String) = a === b
==(a::ByteString, b::ByteString) = ncodeunits(a) === ncodeunits(b) && cmp(a, b) === 0
isless(a::String, b::String) = string_less(a, b)
cmp(a::ByteString, b::ByteString) = native_pure(:text_compare, Int, span(a), span(b))
hash(s::AbstractString, h::UInt) = native_pure(:hash_text, UInt, span(s), h)

String(s::String) = s
String(s::Symbol) = relabel(String, s)
String(s::SubString{String}) = byte_slice(s, 1, ncodeunits(s))
String(s::AbstractString) = join(c for c in s)
String(chars::AbstractVector{<:AbstractChar}) = join(chars)
byte_slice(s::String, i::Int, j::Int) = string_sub(s, i, j)
function byte_slice(s::SubString{String}, i::Int, j::Int)
    offset = assume_length(getfield(s, :offset))
    return string_sub(getfield(s, :string), add_int(offset, assume_length(i)), add_int(offset, assume_length(j)))
end

# Substrings

# The characters from index `start` to just before index `stop`, unchecked.
between(s::T, start::Int, stop::Int) where {T<:AbstractString} = SubString{T}(undef, s, start - 1, stop - start)
between(s::SubString, start::Int, stop::Int) = between(s.string, s.offset + start, s.offset + stop)

function SubString(s::AbstractString, start::Integer, stop::Integer=lastindex(s))
    i, j = Int(start), Int(stop)
    i <= j || return between(s isa SubString ? s.string : s, 1, 1)
    check_char_range(s, i, j)
    return between(s, i, nextind(s, j))
end

SubString(s::AbstractString) = between(s, 1, ncodeunits(s) + 1)
SubString(s::AbstractString, r::AbstractUnitRange{<:Integer}) = SubString(s, first(r), last(r))
SubString{T}(s::Union{T,SubString{T}}) where {T<:AbstractString} = SubString(s)
SubString{T}(s::T, i::Integer, j::Integer) where {T<:AbstractString} = SubString(s, i, j)
function convert(::Type{SubString{T}}, s::AbstractString) where {T<:AbstractString}
    return s isa SubString{T} ? s : SubString(convert(T, s))
end
convert(::Type{Union{String,SubString{String}}}, s::AbstractString) = s isa ByteString ? s : String(s)

view(s::AbstractString, r::AbstractUnitRange{<:Integer}) = SubString(s, r)
maybeview(s::AbstractString, r::AbstractUnitRange{<:Integer}) = SubString(s, r)
parent(s::SubString) = s.string
parentindices(s::SubString) = (s.offset+1:thisind(s.string, s.offset + ncodeunits(s)),)

# These serve substrings of other types of string.

function codeunit(s::SubString, i::Int)
    checkbounds(s, i)
    return codeunit(s.string, s.offset + i)
end

isvalid(s::SubString, i::Int) = checkbounds(Bool, s, i) && isvalid(s.string, s.offset + i)

function iterate(s::SubString, i::Int)
    checkbounds(Bool, s, i) || return nothing
    c, next = iterate(s.string, s.offset + i)::Tuple
    return (c, next - s.offset)
end

# Symbols

Symbol(name::Symbol) = name
Symbol(parts...) = Symbol(string(parts...))
Symbol(bytes::Vector{UInt8}) = Symbol(string_of_bytes(bytes))
Symbol(name::AbstractString) = Symbol(String(name))

function Symbol(name::String)
    native_pure(:text_has_char, Bool, span(name), '\0') && throw(ArgumentError("Symbol name may not contain \\0"))
    return relabel(Symbol, name)
end

isless(a::Symbol, b::Symbol) = string_less(String(a), String(b))
cmp(a::Symbol, b::Symbol) = cmp(String(a), String(b))
sizeof(name::Symbol) = string_length(String(name))
