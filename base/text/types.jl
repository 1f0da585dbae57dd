# The kinds of text that collections need to know of.

struct SubString{T<:AbstractString} <: AbstractString
    string::T
    offset::Int
    ncodeunits::Int

    # The run must hold whole characters.
    SubString{T}(::UndefInitializer, s::T, offset::Int, n::Int) where {T<:AbstractString} = new{T}(s, offset, n)
end

const ByteString = Union{String,SubString{String}}
