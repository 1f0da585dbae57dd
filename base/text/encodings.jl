# Hexadecimal, UTF-16 and UTF-32.

function bytes2hex(bytes)
    eltype(bytes) === UInt8 || throw(ArgumentError("eltype of iterator not UInt8"))
    return join(string(byte; base=16, pad=2) for byte in bytes)
end

bytes2hex(io::IO, bytes) = print(io, bytes2hex(bytes))

function hex_digit(unit)
    c = Char(unit)
    isxdigit(c) || throw(ArgumentError("byte is not an ASCII hexadecimal digit"))
    return UInt8(digit_value(c, 16))
end

hex2bytes(digits) = hex2bytes!(Vector{UInt8}(undef, length(digits) >> 1), digits)
hex2bytes(digits::ByteString) = hex2bytes(codeunits(digits))

function hex2bytes!(bytes::AbstractArray{UInt8}, digits)
    isodd(length(digits)) && throw(ArgumentError("length of iterable must be even"))
    length(bytes) * 2 == length(digits) || throw(ArgumentError("output array must be half length of input iterable"))
    for (i, (high, low)) in zip(eachindex(bytes), Iterators.partition(collect(digits), 2))
        bytes[i] = hex_digit(high) << 4 | hex_digit(low)
    end
    return bytes
end

const CodeUnit = Union{UInt8,UInt16,UInt32,Int32}

transcode(::Type{String}, s::String) = s
transcode(::Type{String}, units::AbstractVector{UInt8}) = string_of_bytes(units)
transcode(::Type{String}, units::AbstractVector{<:Union{UInt32,Int32}}) = join(Char(unit) for unit in units)

function transcode(::Type{String}, units::AbstractVector{UInt16})
    codes = UInt32[]
    for unit in units
        if 0xdc00 <= unit <= 0xdfff && !isempty(codes) && 0xd800 <= codes[end] <= 0xdbff
            codes[end] = 0x10000 + (codes[end] - 0xd800) << 10 + (unit - 0xdc00)
        else
            push!(codes, unit)
        end
    end
    return transcode(String, codes)
end

transcode(::Type{UInt8}, s::String) = codeunits(s)
transcode(::Type{T}, s::String) where {T<:Union{UInt32,Int32}} = T[codepoint(c) for c in s]

function transcode(::Type{UInt16}, s::String)
    units = UInt16[]
    for c in s
        if ismalformed(c)
            append!(units, codeunits(string(c)))
        elseif (code = decode_overlong(c)) < 0x10000
            push!(units, code)
        else
            push!(units, 0xd800 + (code - 0x10000) >> 10, 0xdc00 + code & 0x3ff)
        end
    end
    return units
end

function transcode(::Type{T}, units::AbstractVector{S}) where {T<:CodeUnit,S<:CodeUnit}
    return T === S ? units : collect(transcode(T, transcode(String, units)))
end
