# A number from 0 to 1 in eight bits: the component type of colours that are parsed.
struct N0f8 <: Real
    i::UInt8
    N0f8(byte::UInt8, ::Nothing) = new(byte)
end

function N0f8(x::Real)
    -0.5 <= 255x < 255.5 ||
        throw(ArgumentError("N0f8 is an 8-bit type representing 256 values from 0.0 to 1.0; cannot represent $x"))
    return N0f8(round(UInt8, 255x), nothing)
end

N0f8(x::N0f8) = x
Base.Float64(x::N0f8) = x.i / 255
Base.Float32(x::N0f8) = x.i / 255f0
Base.AbstractFloat(x::N0f8) = Float32(x)
Base.reinterpret(x::N0f8) = x.i
Base.reinterpret(::Type{UInt8}, x::N0f8) = x.i
Base.reinterpret(::Type{N0f8}, byte::UInt8) = N0f8(byte, nothing)
Base.promote_rule(::Type{N0f8}, ::Type{T}) where {T<:AbstractFloat} = T
Base.promote_rule(::Type{N0f8}, ::Type{<:Union{Integer,Rational}}) = Float32
Base.hash(x::N0f8, h::UInt) = hash(Float64(x), h)

Base.:<(a::N0f8, b::N0f8) = a.i < b.i
Base.:<=(a::N0f8, b::N0f8) = a.i <= b.i
Base.:+(a::N0f8, b::N0f8) = N0f8(a.i + b.i, nothing)
Base.:-(a::N0f8, b::N0f8) = N0f8(a.i - b.i, nothing)
Base.:*(a::N0f8, b::N0f8) = N0f8(Float64(a) * Float64(b))
Base.:/(a::N0f8, b::N0f8) = N0f8(a.i / b.i)

function Base.show(io::IO, x::N0f8)
    print(io, round(Float64(x), digits = 3))
    get(io, :compact, false) || get(io, :typeinfo, Any) === N0f8 || print(io, "N0f8")
    return nothing
end
