# A buffer that never shows its contents, and that `shred!` overwrites.

mutable struct SecretBuffer <: IO
    const data::Vector{UInt8}
    ptr::Int
    SecretBuffer(; sizehint = 128) = new(UInt8[], 1)
end

SecretBuffer(text::AbstractString) = SecretBuffer!(Vector{UInt8}(codeunits(String(text))))
convert(::Type{SecretBuffer}, text::AbstractString) = SecretBuffer(text)

function SecretBuffer!(bytes::AbstractVector{UInt8})
    secret = SecretBuffer()
    append!(secret.data, bytes)
    fill!(bytes, 0x00)
    return secret
end

show(io::IO, ::SecretBuffer) = print(io, "SecretBuffer(\"*******\")")
==(a::SecretBuffer, b::SecretBuffer) = a.ptr == b.ptr && a.data == b.data
hash(::SecretBuffer, h::UInt) = hash(SecretBuffer, h)

function write(secret::SecretBuffer, byte::UInt8)
    secret.ptr > length(secret.data) ? push!(secret.data, byte) : secret.data[secret.ptr] = byte
    secret.ptr += 1
    return 1
end

write(io::IO, secret::SecretBuffer) = write(io, secret.data)
peek(secret::SecretBuffer, ::Type{UInt8}) = eof(secret) ? throw(EOFError()) : secret.data[secret.ptr]
read(secret::SecretBuffer, ::Type{UInt8}) = (byte = peek(secret, UInt8); secret.ptr += 1; byte)
position(secret::SecretBuffer) = secret.ptr - 1
bytesavailable(secret::SecretBuffer) = length(secret.data) - position(secret)
eof(secret::SecretBuffer) = bytesavailable(secret) == 0
isempty(secret::SecretBuffer) = isempty(secret.data)
seek(secret::SecretBuffer, offset::Integer) = (secret.ptr = clamp(offset, 0, length(secret.data)) + 1; secret)
seekend(secret::SecretBuffer) = seek(secret, length(secret.data))
skip(secret::SecretBuffer, n::Integer) = seek(secret, position(secret) + n)

isshredded(secret::SecretBuffer) = all(iszero, secret.data)
shred!(secret::SecretBuffer) = (empty!(fill!(secret.data, 0x00)); secret.ptr = 1; secret)

function shred!(f::Function, x)
    try
        return f(x)
    finally
        shred!(x)
    end
end
