using StableRNGs, Random
words = [UInt64(247 * big(0x45a31efc5a35d971261fd0407a968add)^k % big(2)^128 ÷ big(2)^64) for k in 1:40]
println(rand(StableRNG(123), UInt64, 40) == words)
println(rand(StableRNG(123), 40) == (words .% 2^52) ./ 2^52)
println(rand(StableRNG(123), -2:3, 10) == [Int(w % 8) - 2 for w in words if w % 8 < 6][1:10])
println(rand(StableRNG(123), [:a, :b]) == [:a, :b][words[1] % 2 + 1])
rng = StableRNG(1)
println(rng)
twin = copy(rng)
println(randn(rng, 20) == [randn(twin) for _ in 1:20], " ", sort(shuffle(rng, 1:9)) == 1:9, " ", Random.seed!(rng, 2) == StableRNG(2))
try StableRNG(-1) catch e println(e.msg) end
