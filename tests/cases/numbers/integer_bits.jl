attempt(f, args...) = try repr(f(args...)) catch e; e isa MethodError ? "MethodError" : string(nameof(typeof(e))) end

values = Any[Int8(-128), Int8(7), 0xfd, Int16(-300), 0x00000009, -1, 0, 2^55 + 3, typemin(Int), typemax(UInt64), Int128(-10)^21, UInt128(12), big(-7), big(2)^70, true]
for x in values
    println(join((attempt(f, x) for f in (-, ~, abs, sign, isodd, count_ones, trailing_zeros, signed, float, Float32, Float16, isqrt ∘ abs, ndigits, widen, string)), " "))
    println(join((attempt(f, x, n) for f in (<<, >>, >>>) for n in (0, 3, 64, -2, 0x81)), " "))
    println(join((attempt(T, x) for T in (Bool, Int8, UInt8, Int32, Int64, UInt64, Int128, UInt128, BigInt)), " "))
    println(join((attempt(%, x, T) for T in (Bool, Int8, UInt16, Int64, UInt64, Int128)), " "))
    println(join((attempt(^, x, p) for p in (0, 5, -1, 0x03, true)), " "))
    x isa Union{BigInt,Bool} || println(join((attempt(f, x) for f in (leading_zeros, leading_ones, count_zeros, bswap, bitreverse, bitstring, unsigned, x -> bitrotate(x, -3))), " "))
end
modes = (RoundNearest, RoundNearestTiesAway, RoundNearestTiesUp, RoundToZero, RoundFromZero, RoundUp, RoundDown)
for x in (7, -7, 5, -5, 6), y in (2, -2, 3)
    println([div(x, y, mode) for mode in modes], [rem(x, y, mode) for mode in (RoundNearest, RoundToZero, RoundFromZero, RoundUp, RoundDown)], fldmod1(x, y))
end
