"Strings of a bounded number of bytes, which CSV gives for short text. Each wraps a `String`, at no cost."
module InlineStrings

import Base: ==, cmp, isless

export InlineString, inlinestrings, String1, String3, String7, String15, String31, String63, String127, String255

abstract type InlineString <: AbstractString end

struct Unchecked end

Core.@each T (String1, String3, String7, String15, String31, String63, String127, String255) begin
    struct T <: InlineString
        text::String
        T(::Unchecked, text::String) = new(text)
    end
end

const TYPES = (String1, String3, String7, String15, String31, String63, String127, String255)

capacity(::Type{T}) where {T<:InlineString} = (1 << findfirst(==(T), TYPES)::Int) - 1

function type_for(bytes::Int)
    bytes <= 255 || throw(ArgumentError("string too large ($bytes) to convert to InlineString"))
    return TYPES[max(1, 64 - leading_zeros(bytes))]
end

function (::Type{T})(text::AbstractString) where {T<:InlineString}
    T === InlineString && return type_for(ncodeunits(text))(text)
    ncodeunits(text) <= capacity(T) || throw(ArgumentError("string too large ($(ncodeunits(text))) to convert to $T"))
    return T(Unchecked(), String(text))
end

"The strings as the smallest type that holds each."
function inlinestrings(texts)
    T = type_for(maximum(ncodeunits, skipmissing(texts); init=0))
    return [text === missing ? missing : T(text) for text in texts]
end

Base.String(s::InlineString) = s.text
Base.Symbol(s::InlineString) = Symbol(s.text)
Base.Vector{UInt8}(s::InlineString) = Vector{UInt8}(s.text)
Base.span(s::InlineString) = Base.span(s.text)
Base.ncodeunits(s::InlineString) = ncodeunits(s.text)
Base.length(s::InlineString) = length(s.text)
Base.codeunit(::InlineString) = UInt8
Base.codeunit(s::InlineString, i::Int) = codeunit(s.text, i)
Base.isvalid(s::InlineString, i::Int) = isvalid(s.text, i)
Base.iterate(s::InlineString, i::Int=1) = iterate(s.text, i)
Base.print(io::IO, s::InlineString) = print(io, s.text)
Base.write(io::IO, s::InlineString) = write(io, s.text)
Base.match(pattern::Regex, s::InlineString, start::Integer=1) = match(pattern, s.text, start)
Base.eachmatch(pattern::Regex, s::InlineString; options...) = eachmatch(pattern, s.text; options...)
Base.findnext(pattern::Regex, s::InlineString, start::Integer) = findnext(pattern, s.text, start)
Base.SubString(s::InlineString, from::Int, to::Int) = SubString(s.text, from, to)

Core.@each f (==, cmp, isless) begin
    f(a::InlineString, b::InlineString) = f(a.text, b.text)
    f(a::InlineString, b::String) = f(a.text, b)
    f(a::String, b::InlineString) = f(a, b.text)
end

Base.promote_rule(::Type{A}, ::Type{B}) where {A<:InlineString,B<:InlineString} = capacity(A) > capacity(B) ? A : B
Base.promote_rule(::Type{<:InlineString}, ::Type{String}) = String

end
