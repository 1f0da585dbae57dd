macro each(expressions...)
    Expr(:block, map(expressions) do ex
        :(println(try repr($(esc(ex))) catch e; e isa MethodError ? "MethodError" : sprint(showerror, e) end))
    end...)
end

@each gcd(12, 18, 8) lcm([2, 3, 4]) gcd(Int[]) gcdx(240, 46) gcdx(-12, 18) gcdx(0, 0) gcdx(15, 12, 20) gcdx(big(240), 46) gcd(typemin(Int), 0) lcm(2^62, 3) gcd(1//2, 1//3)
@each invmod(3, 7) invmod(-3, 7) invmod(3, -7) invmod(0x03, 0x07) invmod(2, 4) invmod(2, 0) invmod(3, UInt8) invmod(big(3), 7)
@each powermod(2, 100, 1000000007) powermod(-2, 3, 5) powermod(2, -1, 7) powermod(2, 0, 1) powermod(5, 3, -7) powermod(big(2), big(10)^30, big(10)^20 + 39) powermod(2, 10, 0x07) powermod(3, 2^62, 2^62 + 1)
@each factorial(0) factorial(20) factorial(21) factorial(-1) factorial(big(30)) factorial(Int128(33)) typeof(factorial(0x05)) typeof(factorial(Int32(5)))
@each binomial(5, 2) binomial(-5, 3) binomial(66, 33) binomial(100, 50) binomial(big(100), 50) binomial(5, 7) binomial(2.5, 2) binomial(1//2, 3)
@each digits(1234) digits(-1234) digits(10; base=2, pad=6) digits(0) digits(10; base=-2) digits(UInt8, 300) digits(big(10)^20 + 7) digits(255; base=0x10) digits(5; base=1) digits(0xff; base=-3)
@each ndigits(0) ndigits(-999) ndigits(255; base=16) ndigits(7; pad=3) ndigits(typemin(Int)) ndigits(big(10)^40) ndigits(5; base=-2)
@each string(255; base=16) string(-5; pad=4) string(5; base=2, pad=8) string(0; pad=0) string(61; base=62) string(-5; base=-2) string(5; base=63) string(big(2)^70; base=36) string(true; base=2)
@each nextpow(2, 17) nextpow(3, 10.5) nextpow(2, 1) prevpow(2, 17) prevpow(10, 1000) prevpow(2.5, 10) nextpow(2, 0) nextprod((2, 3), 105) nextprod([2, 3, 5], 1001)
@each Base.checked_add(typemax(Int), 1) Base.checked_sub(0x00, 0x01) Base.checked_mul(2^32, 2^31) Base.checked_mul(-2^32, 2^31) Base.checked_abs(typemin(Int)) Base.Checked.checked_pow(2, 64) Base.mul_with_overflow(Int8(16), Int8(8)) Base.add_with_overflow(0xff, 0x01)
@each Int8(300) UInt64(-1) Int8(0xff) UInt8(big(-1)) Int(1.5) Bool(2) trunc(Int, NaN) round(Int, 1e30) Int(1//2) Int(1 + im) BigInt(1.5) Int128(1e30) UInt64(1e19) unsafe_trunc(Int, 2.7)
@each 2^-1 (p = -1; 2^p) (p = -1; big(2)^p) (-1)^-3 2^64 2^big(70) clamp(5, 1, 3.5) clamp(300, Int8) mod(7, 1:3) 1 ⊼ 3 nor(true, false) flipsign(3, -1.0) cmp(1, 2.0) minmax(3, 1) +(1:20...)
@each promote(1, 2.5, 1//2) promote(0x01, Int8(1)) promote_type(Int, Float32) promote_type(BigInt, Float32) promote_type(Int, String) promote(1, "a") promote_type(Rational{Int8}, Complex{Int16}) promote_type(typeof(pi), Int) promote_type(Bool, typeof(pi))
@each reinterpret(Float64, 1) reinterpret(Int32, -1.0f0) reinterpret(UInt32, 'a') reinterpret(Char, 0x61000000) reinterpret(UInt8, true) reinterpret(NTuple{2,UInt8}, 0x1234) reinterpret(UInt16, (0x01, 0x02)) reinterpret(Int32, 1) bitstring(Float16(1))
@each 170141183460469231731687303715884105727 0xffffffffffffffffff 1234567890123456789012345678901234567890 big"1_000" big"1.5"
