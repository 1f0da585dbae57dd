using Random
macro each(expressions...)
    Expr(:block, map(expressions) do ex
        :(println(try repr($(esc(ex))) catch e; e isa MethodError ? "MethodError" : sprint(showerror, e) end))
    end...)
end

digest(array) = (first(array), last(array), sum(i -> i * big(Float64(array[i])), eachindex(array)) |> Float64)
for rng in (Xoshiro(42), MersenneTwister(42), Random.seed!(7))
    @each rand(rng) rand(rng, 3) rand(rng, 1:6) rand(rng, Int) rand(rng, UInt8) rand(rng, Bool) rand(rng, Float32) rand(rng, Float16) rand(rng, Int128) rand(rng, ComplexF64) rand(rng, BigFloat) rand(rng, Char) rand(rng, 2, 2)
    @each rand(rng, Int8(-3):Int8(3), 4) rand(rng, Int128(1):Int128(10)^25) rand(rng, big(1):big(10)^30) rand(rng, 0:0.5:10) rand(rng, [:a, :b, :c], 3) rand(rng, "héllo") rand(rng, 'a':'z') rand(rng, BitSet([1, 5, 9])) rand(rng, 1:0) rand(rng, Tuple{Int8,Bool}) rand(rng, typemin(Int):typemax(Int))
    @each [rand(rng, ntuple(identity, n)) for n in 1:8] randn(rng) randn(rng, 3) randn(rng, Float32) randn(rng, ComplexF64) randexp(rng) randexp(rng, 2)
    for T in (Float64, Float32, Float16, Int, UInt8, Int128, Bool), n in (5, 77, 1301)
        println(digest(rand(rng, T, n)))
    end
    @each digest(randn(rng, 5000)) digest(randexp(rng, 5000)) digest([randn(rng) for _ in 1:20000])
    @each shuffle(rng, 1:10) shuffle(rng, Base.OneTo(5)) shuffle!(rng, collect("abcde")) shuffle(rng, [true, false, false, true, false]) randperm(rng, 9) randcycle(rng, 6) randstring(rng) randstring(rng, 'a':'c', 5) randstring(rng, "xyz") randsubseq(rng, 1:20, 0.3) randsubseq(rng, 1:50, 0.1) bitrand(rng, 10) rand!(rng, zeros(2), 1:3) rng copy(rng) == rng
end
@each Xoshiro(-1) Xoshiro(big(2)^70) Xoshiro("seed") Xoshiro(UInt32[1, 2]) Xoshiro(1, 2, 3, 4) MersenneTwister(1) rand(MersenneTwister(1, (0, 2256, 0, 5, 1002, 3)), Int)

struct Die
    sides::Int
end
Base.eltype(::Type{Die}) = Int
Random.rand(rng::AbstractRNG, ::Random.SamplerType{Die}) = Die(rand(rng, 4:20))
Random.rand(rng::AbstractRNG, die::Random.SamplerTrivial{Die}) = rand(rng, 1:die[].sides)
Random.seed!(1)
@each rand(Die) rand(Die, 2) rand(Die(6), 3) fetch(@async 0 <= rand() < 1) rand() rand(Set([3])) rand(Dict(1 => 2))
