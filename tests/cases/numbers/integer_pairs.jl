attempt(f, args...) = try repr(f(args...)) catch e; e isa MethodError ? "MethodError" : string(nameof(typeof(e))) end

values = Any[true, Int8(-128), Int8(7), 0xfd, Int32(-5), 0x00000009, -1, 0, 3, typemin(Int), typemax(UInt64), Int128(-10)^21, UInt128(12), big(-7)]
for f in (+, -, *, /, div, fld, cld, rem, mod, &, xor, ==, <, max, gcd, lcm, widemul, copysign)
    for x in values
        println(f, " ", repr(x), ": ", join((attempt(f, x, y) for y in values), " "))
    end
end
