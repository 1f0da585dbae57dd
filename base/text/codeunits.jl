# Strings as vectors of code units, and back.

struct CodeUnits{T,S<:AbstractString} <: DenseVector{T}
    s::S
    CodeUnits(s::S) where {S<:AbstractString} = new{codeunit(s),S}(s)
end

codeunits(s::AbstractString) = CodeUnits(s)
IndexStyle(::Type{<:CodeUnits}) = IndexLinear()
length(units::CodeUnits) = ncodeunits(units.s)
size(units::CodeUnits) = (length(units),)
sizeof(units::CodeUnits) = sizeof(units.s)
getindex(units::CodeUnits, i::Int) = 1 <= i <= length(units) ? codeunit(units.s, i) : Core.throw_bounds_error(units, i)
iterate(units::CodeUnits, i::Int=1) = 1 <= i <= length(units) ? (codeunit(units.s, i), i + 1) : nothing

bytes_of_string(s::AbstractString) = vector_of(native(:text_to_store, Store{UInt8}, span(s)))

function string_of_bytes(bytes::Vector{UInt8})
    return native(:text_from_store, String, getfield(bytes, :store), getfield(bytes, :offset), length(bytes))
end
string_of_bytes(bytes::CodeUnits{UInt8,<:ByteString}) = String(bytes.s)
string_of_bytes(bytes::AbstractArray{UInt8}) = string_of_bytes(copyto!(Vector{UInt8}(undef, length(bytes)), bytes))

String(bytes::AbstractVector{UInt8}) = string_of_bytes(bytes)

# Julia hands the vector's memory to the string, which leaves the vector empty.
function String(bytes::Vector{UInt8})
    s = string_of_bytes(bytes)
    empty!(bytes)
    return s
end

Vector{UInt8}(s::ByteString) = bytes_of_string(s)
Array{UInt8}(s::ByteString) = bytes_of_string(s)
Vector{T}(s::AbstractString) where {T<:AbstractChar} = collect(T, s)
Vector(s::AbstractString) = collect(s)
collect(s::ByteString) = vector_of(native(:text_to_chars, Store{Char}, span(s)))
StringVector(n::Integer) = Vector{UInt8}(undef, n)

macro b_str(text)
    return QuoteNode(codeunits(unescape_string(text)))
end

macro raw_str(text)
    return text
end
