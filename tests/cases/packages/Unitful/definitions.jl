using Unitful, Test, LinearAlgebra, Statistics
module Racing
using Unitful
@unit fur "fur" Furlong 220u"yd" false
@dimension 𝐁 "𝐁" Information
@refunit bit "bit" Bit 𝐁 true
@derived_dimension BitRate 𝐁 / Unitful.𝐓
end
Unitful.register(Racing)

@test 8u"fur" == 1u"mi"
@test 2u"kbit/s" isa Racing.BitRate
@test 1u"kbit" + 1u"bit" === 1001u"bit"
@test uconvert(u"°C", -40u"°F") == -40u"°C"
@test 20u"°C" + 5u"K" === 25u"°C"
@test_throws Unitful.AffineError 1u"°C" + 1u"°C"
@test_throws Unitful.AffineError 2 * 1u"°C"
@test_throws Unitful.DimensionError 1u"m" + 1
@test_throws ArgumentError uparse("exit()")
@test 1u"psi" ≈ 6894.757293168u"Pa"
@test Unitful.Na * Unitful.k ≈ Unitful.R
@test 1 / sqrt(Unitful.μ0 * Unitful.ε0) ≈ Unitful.c0
@test uconvert(u"cm", 1.5f0u"m") === 150.0f0u"cm"
@test isapprox(1u"m", 101u"cm"; atol=2u"cm")
@test eltype([1u"m", 2.0u"cm"]) == typeof(1.0u"m")
@test norm([3.0, 4.0]u"m") == 5u"m"
@test mean([1, 2, 6]u"s") == 3u"s"
@test std([1.0, 2.0, 3.0]u"s") == 1u"s"
@test [1 2; 3 4]u"m" * ([1, 1]u"kg") == [3, 7]u"kg*m"
@test sort([1u"m", 2u"inch", 1u"ft"]) == [2u"inch", 1u"ft", 1u"m"]
@test collect(range(0u"m", 1u"m"; length=3)) == [0, 50, 100]u"cm"
@test (1:3)u"m" .* 2 == [2, 4, 6]u"m"
@test (1:3) .* u"m" .+ 1u"m" == [2, 3, 4]u"m"
@test 2 * (1u"m":1u"m":3u"m") == [2, 4, 6]u"m"
@test zeros(typeof(1.0u"m"), 2) == [0, 0]u"m"
@test exp(1u"m" / 100u"cm") ≈ ℯ
@test Dict(1u"km" => 1)[1000u"m"] == 1
println(sqrt(4u"m"), " | ", (1 + 2im)u"V", " | ", 30u"°", " | ", 5u"percent", " | ", (1:3)u"m")
println(repr(1u"m/s^2"; context=:fancy_exponent => true))
