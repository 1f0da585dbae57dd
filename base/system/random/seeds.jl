# Seeds, and the generator that needs none.

struct RandomDevice <: AbstractRNG end
RandomDevice(::Nothing) = RandomDevice()
seed!(rng::RandomDevice, ::Nothing) = rng
seed!(rng::AbstractRNG) = seed!(rng, nothing)

function rand(::RandomDevice, ::SamplerType{T}) where {T<:MachineInteger}
    word = native(:entropy_word, UInt64)
    return T <: BitInteger128 ? (word % T) << 64 | native(:entropy_word, UInt64) % T : word % T
end

# 32 bytes. A last byte tells apart the kinds of seed that would otherwise be encoded alike.
seed_digest(seed) = native(:seed_digest, Bytes, encode_seed(seed))

function push_little_endian!(bytes, word::Unsigned)
    for shift in 0:8:bit_width(typeof(word))-8
        push!(bytes, (word >> shift) % UInt8)
    end
    return bytes
end

function encode_seed(seed::Integer)
    rest = seed < 0 ? ~seed : seed
    bytes = push_little_endian!(UInt8[], rest % UInt32)
    while !iszero(rest >>= 32)
        push_little_endian!(bytes, rest % UInt32)
    end
    seed < 0 && push!(bytes, 0x01)
    return String(bytes)
end

function encode_seed(seed::AbstractArray{<:Union{UInt32,UInt64}})
    bytes = UInt8[]
    foreach(word -> push_little_endian!(bytes, UInt64(word)), seed)
    return String(push!(bytes, 0x10))
end

function encode_seed(seed::AbstractString)
    text = String(seed)
    padding = 4 - ncodeunits(text) % 4
    return text * Char(padding)^padding * '\x05'
end

state_word(state::Bytes, index::Int) = native(:random_state_word, UInt64, state, index)
copy_state(state::Bytes) = native(:bytes_resize, Bytes, state, bytes_length(state))
