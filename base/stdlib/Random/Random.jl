module Random

using Core.Intrinsics
using Base: BitInteger, BitInteger32, BitInteger64, BitInteger128, ShortFloat
import Base: rand, randn
import Base.RandomCore: AbstractRNG, GLOBAL_RNG, RandomDevice, Repetition, Sampler, SamplerSimple, SamplerTrivial,
    SamplerType, TaskLocalRNG, Xoshiro, default_rng, gentype, rand!, randexp, randexp!, randn!, rng_native_52, seed!
import Base.RandomCore: LOW_52_BITS, bulk_52_bits, copy_state, rand_52_bits, rand_low_bits, rand_masked,
    seed_digest, type_name

export AbstractRNG, MersenneTwister, RandomDevice, TaskLocalRNG, Xoshiro, bitrand, rand!, randcycle, randcycle!,
    randexp, randexp!, randn!, randperm, randperm!, randstring, randsubseq, randsubseq!, shuffle, shuffle!
public Sampler, SamplerSimple, SamplerTrivial, SamplerType, default_rng, seed!

Core.include(Random, "arrangements.jl")
Core.include(Random, "twister.jl")

end
