# A `Char` holds its UTF-8 bytes from the top down, so that any invalid sequence survives.

struct InvalidCharError{T<:AbstractChar} <: Exception
    char::T
end

struct CodePointError{T<:Integer} <: Exception
    code::T
end

@noinline throw_invalid_char(c::AbstractChar) = throw(InvalidCharError(c))
@noinline throw_code_point_error(code::Integer) = throw(CodePointError(code))

ascii_char(code) = convert_int(Char, mul_int(convert_int(Int, code), 16777216))
isascii(c::Char) = lt_int(c, '\x80')
isascii(c::AbstractChar) = UInt32(c) < 0x80

@inline function codepoint(c::Char)
    return isascii(c) ? shr_int(convert_int(UInt32, c), 24) : checked_codepoint(c)
end

@noinline function checked_codepoint(c::Char)
    code = native_pure(:char_codepoint, Union{Nothing,UInt32}, c)
    return code === nothing ? throw_invalid_char(c) : code
end

@inline Char(code::Int) = le_int(0, code) && lt_int(code, 128) ? ascii_char(code) : encode_char(code)
Char(code::Union{UInt8,UInt16,UInt32}) = Char(convert_int(Int, code))
Char(code::Number) = Char(UInt32(code))
Char(c::Char) = c

@noinline function encode_char(code::Int)
    le_int(0, code) && lt_int(code, 2097152) || throw_code_point_error(UInt32(code))
    return native_pure(:char_encode, Char, code)
end

AbstractChar(code::Number) = Char(code)
AbstractChar(c::AbstractChar) = c
(::Type{T})(code::Number) where {T<:AbstractChar} = code isa UInt32 ? throw(MethodError(T, (code,))) : T(UInt32(code))
(::Type{T})(c::AbstractChar) where {T<:AbstractChar} = c isa T ? c : T(codepoint(c))
(::Type{T})(c::AbstractChar) where {T<:Number} = T(codepoint(c))
Int(c::Char) = convert_int(Int, codepoint(c))

convert(::Type{T}, code::Number) where {T<:AbstractChar} = T(code)::T
convert(::Type{T}, c::AbstractChar) where {T<:Number} = T(c)::T
convert(::Type{T}, c::AbstractChar) where {T<:AbstractChar} = c isa T ? c : T(c)::T
rem(c::AbstractChar, ::Type{T}) where {T<:Number} = rem(codepoint(c), T)

ismalformed(c::Char) = decode_overlong_or_nothing(c) === nothing
ismalformed(::AbstractChar) = false
isoverlong(c::Char) = !ismalformed(c) && native_pure(:char_codepoint, Union{Nothing,UInt32}, c) === nothing
isoverlong(::AbstractChar) = false
decode_overlong_or_nothing(c::Char) = native_pure(:char_decode, Union{Nothing,UInt32}, c)
decode_overlong(c::Char) = decode_overlong_or_nothing(c)::UInt32
decode_overlong(c::AbstractChar) = codepoint(c)

isvalid(c::AbstractChar) = !ismalformed(c) && !isoverlong(c) && isvalid(Char, codepoint(c))
isvalid(::Type{<:AbstractChar}, code::Integer) = 0 <= code < 0xd800 || 0xe000 <= code <= 0x10ffff
isvalid(::Type{<:AbstractChar}, c::AbstractChar) = isvalid(c)

ncodeunits(c::Char) = isascii(c) ? 1 : string_length(string(c))
ncodeunits(c::AbstractChar) = ncodeunits(Char(c))
typemin(::Type{Char}) = '\0'
typemax(::Type{Char}) = convert_int(Char, 0xffffffff)
widen(::Type{T}) where {T<:AbstractChar} = T

==(a::Char, b::Char) = a === b
!=(a::Char, b::Char) = not_int(a === b)
<(a::Char, b::Char) = lt_int(a, b)
<=(a::Char, b::Char) = le_int(a, b)
isless(a::Char, b::Char) = lt_int(a, b)
==(a::AbstractChar, b::AbstractChar) = Char(a) === Char(b)
isless(a::AbstractChar, b::AbstractChar) = lt_int(Char(a), Char(b))
hash(c::AbstractChar, h::UInt) = native_pure(:hash_char, UInt, Char(c), h)

-(a::AbstractChar, b::AbstractChar) = Int(a) - Int(b)
-(c::T, n::Integer) where {T<:AbstractChar} = T(Int(c) - Int(n))
+(c::T, n::Integer) where {T<:AbstractChar} = T(Int(c) + Int(n))
+(n::Integer, c::AbstractChar) = c + n

# A character is a collection of itself, as a number is.
IteratorSize(::Type{Char}) = HasShape{0}()
eltype(::Type{T}) where {T<:AbstractChar} = T
size(::AbstractChar) = ()
size(::AbstractChar, d::Integer) = d < 1 ? throw(BoundsError()) : 1
ndims(::Union{AbstractChar,Type{<:AbstractChar}}) = 0
length(::AbstractChar) = 1
isempty(::AbstractChar) = false
firstindex(::AbstractChar) = 1
lastindex(::AbstractChar) = 1
first(c::AbstractChar) = c
last(c::AbstractChar) = c
getindex(c::AbstractChar, indices::Integer...) = all(isone, indices) ? c : throw(BoundsError())
iterate(c::AbstractChar, done::Bool=false) = done ? nothing : (c, true)
in(a::AbstractChar, b::AbstractChar) = a == b
