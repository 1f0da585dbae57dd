module SHA

using Core.Intrinsics

export HMAC_CTX, SHA224_CTX, SHA256_CTX, SHA384_CTX, SHA512_CTX, digest!, update!, sha224, sha256, sha384, sha512,
    hmac_sha224, hmac_sha256, hmac_sha384, hmac_sha512, shake128, shake256

abstract type SHA_CTX end

# The name of each function, the bytes of its digest and of its block, and how it is shown.
const ALGORITHMS = (
    (:SHA1, 20, 64, "SHA1"), (:SHA2_224, 28, 64, "SHA2 224-bit"), (:SHA2_256, 32, 64, "SHA2 256-bit"),
    (:SHA2_384, 48, 128, "SHA2 384-bit"), (:SHA2_512, 64, 128, "SHA2 512-bit"),
    (:SHA2_512_224, 28, 128, "SHA2 512/224-bit"), (:SHA2_512_256, 32, 128, "SHA2 512/256-bit"),
    (:SHA3_224, 28, 144, "SHA3 224-bit"), (:SHA3_256, 32, 136, "SHA3 256-bit"), (:SHA3_384, 48, 104, "SHA3 384-bit"),
    (:SHA3_512, 64, 72, "SHA3 512-bit"), (:SHAKE_128, 16, 168, "SHAKE 128"), (:SHAKE_256, 32, 136, "SHAKE 256"),
)

for (name, digest_bytes, block_bytes, label) in ALGORITHMS
    Context, f = Symbol(name, :_CTX), Symbol(lowercase(string(name)))
    @eval begin
        mutable struct $Context <: SHA_CTX
            state::Core.Handle
            used::Bool
        end

        $Context() = $Context(native(:digest_new, Core.Handle, $(string(name))), false)
        digestlen(::Type{$Context}) = $digest_bytes
        blocklen(::Type{$Context}) = $block_bytes
        Base.show(io::IO, ::$Context) = print(io, $label, " hash state")
        export $Context
    end
    startswith(label, "SHAKE") || @eval begin
        $f(data) = digest!(absorb!($Context(), data))
        $(Symbol(:hmac_, f))(key::Vector{UInt8}, data) = digest!(absorb!(HMAC_CTX($Context(), key), data))
        export $f, $(Symbol(:hmac_, f))
    end
end

const SHA224_CTX, SHA256_CTX, SHA384_CTX, SHA512_CTX = SHA2_224_CTX, SHA2_256_CTX, SHA2_384_CTX, SHA2_512_CTX

for bits in (224, 256, 384, 512)
    @eval $(Symbol(:sha, bits))(data) = $(Symbol(:sha2_, bits))(data)
    @eval $(Symbol(:hmac_sha, bits))(key::Vector{UInt8}, data) = $(Symbol(:hmac_sha2_, bits))(key, data)
end

shake128(data, length::Integer) = digest!(absorb!(SHAKE_128_CTX(), data), length)
shake256(data, length::Integer) = digest!(absorb!(SHAKE_256_CTX(), data), length)

Base.copy(context::T) where {T<:SHA_CTX} = T(native(:digest_copy, Core.Handle, context.state), context.used)

const ByteData = Union{AbstractVector{UInt8},Tuple{Vararg{UInt8}}}

function update!(context::SHA_CTX, text::String)
    context.used && error("Cannot update CTX after `digest!` has been called on it")
    return native(:digest_update, Nothing, context.state, text)
end

update!(context::SHA_CTX, data::ByteData, count::Integer=length(data)) =
    update!(context, String(collect(UInt8, count == length(data) ? data : data[1:count])))

function digest!(context::SHA_CTX, length::Integer=digestlen(typeof(context)))
    digest = native(:bytes_new, Core.Bytes, Int(length))
    native(:digest_finish, Nothing, context.state, digest)
    context.used = true
    return UInt8[bytes_get(digest, i) for i in 0:Int(length)-1]
end

const CHUNK_BYTES = 1 << 16

absorb!(context, data::ByteData) = (update!(context, data); context)
absorb!(context, text::AbstractString) = (update!(context, String(text)); context)

function absorb!(context, io::IO)
    while !eof(io)
        update!(context, read(io, CHUNK_BYTES))
    end
    return context
end

struct HMAC_CTX{C<:SHA_CTX}
    inner::C
    outer::C

    function HMAC_CTX(context::C, key::Vector{UInt8}, block_bytes::Integer=blocklen(C)) where {C<:SHA_CTX}
        short_key = length(key) > block_bytes ? digest!(absorb!(C(), key)) : key
        padded = [short_key; zeros(UInt8, block_bytes - length(short_key))]
        return new{C}(absorb!(context, padded .⊻ 0x36), absorb!(C(), padded .⊻ 0x5c))
    end
end

update!(context::HMAC_CTX, data...) = update!(context.inner, data...)
digest!(context::HMAC_CTX) = digest!(absorb!(copy(context.outer), digest!(context.inner)))

end
