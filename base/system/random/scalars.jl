# Numbers, characters and tuples from any generator that can give `UInt64`s or `Float64`s.

const LOW_52_BITS = 0x000fffffffffffff

# Which of the two a generator makes by itself.
rng_native_52(::AbstractRNG) = UInt64

function rand_52_bits(rng::AbstractRNG)
    bits = rng_native_52(rng) === Float64 ? reinterpret(UInt64, 1.0 + rand(rng)) : rand(rng, UInt64)
    return bits & LOW_52_BITS
end

# A number from 0 to `most`, for a `mask` of low bits that covers it.
function rand_masked(rng::AbstractRNG, most::Int, mask::Int)
    while true
        candidate = rand_52_bits(rng) % Int & mask
        candidate <= most && return candidate
    end
end

rand(rng::AbstractRNG, ::SamplerType{Float64}) = Float64(rand_52_bits(rng)) * eps()
rand(rng::AbstractRNG, ::SamplerType{Float32}) = Float32(rand(rng, UInt32) & 0x007fffff) * eps(Float32)
rand(rng::AbstractRNG, ::SamplerType{Float16}) = Float16(rand(rng, UInt16) & 0x03ff) * eps(Float16)

function rand(rng::AbstractRNG, ::SamplerType{BigFloat})
    bits = precision(BigFloat)
    words = rand(rng, UInt64, cld(bits, 64))
    spare = 64 * length(words) - bits
    words[1] <<= spare
    return ldexp(BigFloat(from_words(words) >> spare), -bits)
end

from_words(words) = foldr((word, rest) -> rest << 64 + word, words; init=big(0))

rand(rng::AbstractRNG, ::SamplerType{Complex{T}}) where {T<:Real} = Complex(rand(rng, T), rand(rng, T))
rand(rng::AbstractRNG, ::SamplerType{Pair{A,B}}) where {A,B} = Pair{A,B}(rand(rng, A), rand(rng, B))
rand(rng::AbstractRNG, ::SamplerType{T}) where {T<:Tuple} = map(F -> rand(rng, F), fieldtypes(T))::T

function rand(rng::AbstractRNG, ::SamplerType{T}) where {T<:AbstractChar}
    surrogates = 0x00000800
    code = rand(rng, 0x00000000:0x0010ffff-surrogates)
    return T(code < 0xd800 ? code : code + surrogates)
end
