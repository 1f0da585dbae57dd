# The Mersenne Twister makes floats in [1, 2). It keeps a batch of them, and a batch of integers
# made from others.

const FLOAT_BATCH = 1002
const INTEGER_BATCH = 501

# An array with fewer floats than this takes them from the batch.
const SMALLEST_BULK = 384

mutable struct MersenneTwister <: AbstractRNG
    seed::Any
    state::Bytes
    floats::Vector{Float64}
    floats_used::Int
    words::Vector{UInt64}
    words_left::Int
    # How many floats had been made: in all, and before each batch (-1 before the first).
    made::Int
    made_before_floats::Int
    made_before_words::Int
    MersenneTwister(seed=nothing) = seed!(new(), seed)
end

seed!(rng::MersenneTwister, ::Nothing) = seed!(rng, rand(RandomDevice(), UInt128))
function seed!(rng::MersenneTwister, seed)
    rng.state = native(:twister_new, Bytes, seed_digest(seed))
    rng.seed = seed isa AbstractArray ? copy(seed) : seed
    rng.floats, rng.floats_used = Float64[], FLOAT_BATCH
    rng.words, rng.words_left = UInt64[], 0
    rng.made, rng.made_before_floats, rng.made_before_words = 0, -1, -1
    return rng
end

# The generator that `show` describes.
function MersenneTwister(seed, progress::Union{NTuple{2,Integer},NTuple{4,Integer},NTuple{6,Integer}})
    jumped, made, before_floats, floats_used, before_words, words_used = (progress..., 0, 0, 0, 0)
    rng = MersenneTwister(seed)
    skip_to!(count) = make_floats!(rng, Int(count) - rng.made)
    iszero(jumped) || Core.throw_unsupported("jumping a MersenneTwister", "use Xoshiro for separate streams")
    batches = [(before_floats, floats_used, refill_floats!), (before_words, words_used, refill_words!)]
    for (before, used, refill!) in sort!(batches; by=first)
        before == used == 0 && continue
        skip_to!(before)
        refill!(rng)
        refill! === refill_floats! ? (rng.floats_used = used) : (rng.words_left -= used)
    end
    skip_to!(made)
    return rng
end

function progress(rng::MersenneTwister)
    floats = rng.made_before_floats < 0 ? (0, 0) : (rng.made_before_floats, rng.floats_used)
    words = (rng.made_before_words, length(rng.words) - rng.words_left)
    rng.made_before_words < 0 || return (0, rng.made, floats..., words...)
    return rng.made_before_floats < 0 ? (0, rng.made) : (0, rng.made, floats...)
end

function Base.show(io::IO, rng::MersenneTwister)
    print(io, type_name(io, MersenneTwister), "(", repr(rng.seed), rng.made == 0 ? "" : ", $(progress(rng))", ")")
end

Base.:(==)(a::MersenneTwister, b::MersenneTwister) = a.seed == b.seed && progress(a) == progress(b)
Base.hash(rng::MersenneTwister, h::UInt) = hash((rng.seed, progress(rng)), h)
Base.copy(rng::MersenneTwister) = copy!(MersenneTwister(0), rng)

# A batch is replaced and never changed, so the two may share theirs.
function Base.copy!(to::MersenneTwister, from::MersenneTwister)
    for name in fieldnames(MersenneTwister)
        setfield!(to, name, getfield(from, name))
    end
    to.state = copy_state(from.state)
    return to
end

function make_floats!(rng::MersenneTwister, count::Int)
    count >= 0 && iseven(count) || throw(DomainError(count, "can't advance $rng to the specified state"))
    rng.made += count
    return Base.array_of(native(:twister_floats, Store{Float64}, rng.state, count), (count,))
end

@noinline function refill_floats!(rng::MersenneTwister)
    rng.made_before_floats = rng.made
    rng.floats, rng.floats_used = make_floats!(rng, FLOAT_BATCH), 0
end

function next_float!(rng::MersenneTwister)
    rng.floats_used == FLOAT_BATCH && refill_floats!(rng)
    return rng.floats[rng.floats_used+=1]
end

function next_floats!(rng::MersenneTwister, count::Int)
    floats = count < SMALLEST_BULK ? Float64[] : make_floats!(rng, (count - 2) ÷ 2 * 2)
    count == 0 && rng.floats_used == FLOAT_BATCH && refill_floats!(rng)
    while length(floats) < count
        push!(floats, next_float!(rng))
    end
    return floats
end

# The bits of two floats from one batch.
function next_pair!(rng::MersenneTwister)
    rng.floats_used > FLOAT_BATCH - 2 && refill_floats!(rng)
    return (raw_bits(next_float!(rng)), raw_bits(next_float!(rng)))
end

raw_bits(x::Float64) = UInt128(reinterpret(UInt64, x))
paired_bits(floats) = [raw_bits(floats[i+1]) << 64 | raw_bits(floats[i]) for i in 1:2:length(floats)]

# A float's top 12 bits are not random. A donor's shifted bits cover those of four others.
cover_shift(nth) = 60 - 12nth

@noinline function refill_words!(rng::MersenneTwister)
    rng.made_before_words = rng.made
    bits = paired_bits(make_floats!(rng, 2 * (INTEGER_BATCH + cld(INTEGER_BATCH, 4))))
    rng.words = UInt64[]
    for i in 1:INTEGER_BATCH
        donor, nth = fldmod1(i, 4)
        covered = bits[i] ⊻ bits[INTEGER_BATCH+donor] << cover_shift(nth)
        push!(rng.words, covered % UInt64, (covered >> 64) % UInt64)
    end
    rng.words_left = length(rng.words)
end

function next_word!(rng::MersenneTwister)
    rng.words_left == 0 && refill_words!(rng)
    return rng.words[(rng.words_left-=1)+1]
end

rng_native_52(::MersenneTwister) = Float64
rand_52_bits(rng::MersenneTwister) = reinterpret(UInt64, next_float!(rng)) & LOW_52_BITS

function rand_low_bits(rng::MersenneTwister, width)
    width <= 52 && return raw_bits(next_float!(rng))
    width > 104 && return rand(rng, UInt128)
    high, low = next_pair!(rng)
    return high << 52 ⊻ low
end

function bulk_52_bits(rng::MersenneTwister, count)
    return count < 13 ? nothing : map(x -> reinterpret(UInt64, x) & LOW_52_BITS, next_floats!(rng, count))
end

rand(rng::MersenneTwister, ::SamplerType{Float64}) = next_float!(rng) - 1.0
rand(rng::MersenneTwister, ::SamplerType{T}) where {T<:Union{Bool,BitInteger32}} = rand_52_bits(rng) % T
rand(rng::MersenneTwister, ::SamplerType{T}) where {T<:Union{Int64,UInt64}} = next_word!(rng) % T
function rand(rng::MersenneTwister, ::SamplerType{T}) where {T<:BitInteger128}
    rng.words_left -= isodd(rng.words_left)
    return (next_word!(rng) % T) << 64 | next_word!(rng) % T
end

function rand!(rng::MersenneTwister, array::Array{Float64}, ::SamplerType{Float64})
    return map!(x -> x - 1.0, array, next_floats!(rng, length(array)))
end

# Fills an array from blocks of 128 bits, each of which `convert_bits` cuts into elements, and then singly.
function unpack_blocks!(convert_bits, single, array::Array{T}, blocks) where {T}
    per_block = 16 ÷ sizeof(T)
    for i in 0:length(array)-1
        block, place = divrem(i, per_block)
        array[i+1] = block < length(blocks) ? convert_bits(blocks[block+1] >> (8 * sizeof(T) * place)) : single()
    end
    return array
end

block_count(array::Array{T}) where {T} = length(array) * sizeof(T) ÷ 16
next_blocks!(rng, count) = paired_bits(next_floats!(rng, 2count))

function rand!(rng::MersenneTwister, array::Array{F}, ::SamplerType{F}) where {F<:ShortFloat}
    blocks = map(bits -> bits ⊻ bits << 26, next_blocks!(rng, block_count(array)))
    to_float(bits) = F(bits & Base.significand_mask(F)) * eps(F)
    return unpack_blocks!(to_float, () -> rand(rng, F), array, blocks)
end

function rand!(rng::MersenneTwister, array::Array{Bool}, ::SamplerType{Bool})
    blocks = length(array) < 16 ? UInt128[] : next_blocks!(rng, block_count(array))
    spare = isempty(blocks) ? rand_52_bits(rng) : (blocks[1] % UInt64) ⊻ (blocks[1] % UInt64) >> 17
    next_spare() = (bit = isodd(spare); spare >>= 1; bit)
    return unpack_blocks!(isodd, next_spare, array, map(bits -> bits ⊻ bits << 5, blocks))
end

function rand!(rng::MersenneTwister, array::Array{T}, ::SamplerType{T}) where {T<:BitInteger}
    blocks = next_blocks!(rng, block_count(array))
    # Blocks at the front are donors for those at the back, and are then drawn afresh.
    uncovered = length(blocks)
    while uncovered >= 5
        donors = 0
        while uncovered - donors >= 5
            donors += 1
            for nth in 1:4
                blocks[uncovered] ⊻= blocks[donors] << cover_shift(nth)
                uncovered -= 1
            end
        end
        copyto!(blocks, next_blocks!(rng, donors))
    end
    if uncovered > 0
        high, low = next_pair!(rng)
        foreach(i -> blocks[i] ⊻= (high << 64 | low) << 12i, 1:uncovered)
    end
    return unpack_blocks!(bits -> bits % T, () -> rand(rng, T), array, blocks)
end
