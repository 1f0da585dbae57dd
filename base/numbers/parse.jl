# Numbers from text.

function check_parse_base(base)
    2 <= base <= 62 || throw(ArgumentError("invalid base: base must be 2 ≤ base ≤ 62, got $base"))
    return Int(base)
end

function parse(::Type{T}, c::AbstractChar; base::Integer=10) where {T<:Integer}
    digit = digit_value(c, check_parse_base(base))
    digit < 0 && throw(ArgumentError("invalid digit: $(repr(c))"))
    digit < base || throw(ArgumentError("invalid base $base digit $(repr(c))"))
    return convert(T, digit)
end

function tryparse(::Type{T}, c::AbstractChar; base::Integer=10) where {T<:Integer}
    digit = digit_value(c, check_parse_base(base))
    return 0 <= digit < base ? convert(T, digit) : nothing
end

function digit_value(c, base)
    '0' <= c <= '9' && return c - '0'
    'A' <= c <= 'Z' && return c - 'A' + 10
    'a' <= c <= 'z' && return c - 'a' + (base <= 36 ? 10 : 36)
    return -1
end

function tryparse(::Type{T}, text::AbstractString; base::Union{Nothing,Integer}=nothing) where {T<:Integer}
    return parse_integer(T, text isa ByteString ? text : String(text), base === nothing ? 0 : check_parse_base(base))
end

function parse(::Type{T}, text::AbstractString; base::Union{Nothing,Integer}=nothing) where {T<:Integer}
    n = tryparse(T, text; base)
    return n === nothing ? throw_unparsed_integer(T, String(text), base === nothing ? 0 : Int(base)) : n
end

# Base 0 stands for 10, unless the digits start with `0x`, `0o` or `0b`.
function parse_integer(::Type{T}, text, base) where {T<:BitInteger64}
    n = native_pure(:parse_word, Union{Nothing,Int}, span(text), base, bit_width(T), T <: Signed)
    return n === nothing ? nothing : n % T
end
function parse_integer(::Type{T}, text, base) where {T<:BitInteger128}
    return native_pure(:parse_wide, Union{Nothing,T}, String(text), base, T <: Signed)
end
function parse_integer(::Type{T}, text, base) where {T<:Integer}
    n = native(:bigint_parse, Union{Nothing,BigInt}, String(text), base)
    return n === nothing ? nothing : convert(T, n)
end
function parse_integer(::Type{Bool}, text, base)
    word = strip(text)
    word == "true" && return true
    word == "false" && return false
    n = parse_integer(UInt8, text, base)
    return n === nothing || n > 1 ? nothing : n == 1
end

@noinline function throw_unparsed_integer(T, text, base)
    quoted = repr(text)
    if T === Bool
        isempty(text) && throw(ArgumentError("input string is empty"))
        all(isspace, text) && throw(ArgumentError("input string only contains whitespace"))
        throw(ArgumentError("invalid Bool representation: $quoted"))
    end
    T <: BitInteger || throw(ArgumentError("invalid BigInt: $quoted"))
    fault, base, at = native(:integer_fault, Tuple{Symbol,Int,Int}, text, base, bit_width(T), T <: Signed)
    fault === :overflow && throw(OverflowError("overflow parsing $quoted"))
    fault === :empty && throw(ArgumentError("input string is empty or only contains whitespace"))
    fault === :premature && throw(ArgumentError("premature end of integer: $quoted"))
    fault === :extra && throw(ArgumentError("extra characters after whitespace in $quoted"))
    throw(ArgumentError("invalid base $base digit $(repr(text[at])) in $quoted"))
end

function tryparse(::Type{F}, text::AbstractString) where {F<:IEEEFloat}
    x = native_pure(:parse_float, Union{Nothing,Float64}, span(text), F !== Float64)
    return x === nothing ? nothing : F(x)
end

function tryparse(
    ::Type{BigFloat}, text::AbstractString;
    precision::Integer=binary_precision(BigFloat), rounding::RoundingMode=rounding(BigFloat),
)
    return parse_bigfloat(text, big_context(rounding, precision))
end

@noinline throw_unparsed(T, text) = throw(ArgumentError("cannot parse $(repr(text)) as $T"))

function parse(::Type{T}, text::AbstractString; options...) where {T<:Real}
    x = tryparse(T, text; options...)
    return x === nothing ? throw_unparsed(T, text) : x
end

Core.@each read (parse, tryparse) begin
    read(::Type{Rational{T}}, text::AbstractString) where {T<:Integer} = read_rational(read, T, text)
    read(::Type{Complex{T}}, text::AbstractString) where {T<:Real} = read_complex(read, T, text)
end

function read_rational(read, ::Type{T}, text) where {T}
    terms = split(text, occursin("//", text) ? "//" : "/"; limit=2)
    num = read(T, terms[1])
    den = length(terms) == 2 ? read(T, terms[2]) : one(T)
    return num === nothing || den === nothing ? nothing : num // den
end

function read_complex(read, ::Type{T}, text) where {T}
    body = strip(text)
    unit = endswith(body, "im") ? 2 : endswith(body, 'i') || endswith(body, 'j') ? 1 : 0
    body = chop(body; tail=unit)
    is_operator(i) = body[i] in "+-" && i > 1 && !(body[prevind(body, i)] in "eE")
    at = findfirst(is_operator, collect(eachindex(body)))
    if at === nothing
        part = read(T, body)
        part === nothing && return nothing
        return unit == 0 ? Complex{T}(part) : Complex{T}(zero(T), part)
    end
    unit == 0 && return read === parse ? throw(ArgumentError("missing imaginary unit")) : nothing
    re, im = read(T, first(body, at - 1)), read(T, chop(body; head=at, tail=0))
    (re === nothing || im === nothing) && return nothing
    return Complex{T}(re, body[nextind(body, 0, at)] == '-' ? -im : im)
end

macro int128_str(text)
    return parse(Int128, replace(text, '_' => ""))
end

macro uint128_str(text)
    return parse(UInt128, replace(text, '_' => ""))
end

macro big_str(text)
    digits = startswith(text, '_') || endswith(text, '_') ? text : replace(text, '_' => "")
    n = tryparse(BigInt, digits)
    n === nothing || return n
    x = tryparse(BigFloat, digits)
    x === nothing || return x
    return :(throw(ArgumentError($("invalid number format $text for BigInt or BigFloat"))))
end
