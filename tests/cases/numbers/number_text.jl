macro each(expressions...)
    Expr(:block, map(expressions) do ex
        :(println(try repr($(esc(ex))) catch e; e isa MethodError ? "MethodError" : sprint(showerror, e) end))
    end...)
end

for x in Any[1e5, 1e6, 123456.7, 0.0001, 0.00001, 1f6, 1f0, Inf32, NaN16, Float16(1000), Float16(0.1), 1 / 3, 5e-324, 0x01, true, big(1) / 3, big(1e6), big(-0.0), big"1e-5", 1f0 + 2im, 1//2 + im, im, 0x1//0x2, complex(Inf, NaN), complex(1, -0.0), 3//1, Int128(5)]
    println(repr(x), " | ", x, " | ", repr(x; context=:compact => true), " | ", repr(x; context=:typeinfo => typeof(x)), " | ", [x])
end
@each parse(Int, " -12 ") parse(Int, "0x1f") parse(Int, "z"; base=36) parse(Int, "a") parse(Int, "") parse(Int, "1 2") parse(Int, "0x") parse(Int8, "128") parse(Int8, "-128") parse(UInt8, "-1") parse(Int, "1"; base=70) tryparse(Int, "1.5") parse(Int, '7') parse(Int, 'x') parse(UInt128, "340282366920938463463374607431768211455") parse(Int, SubString("a12", 2))
@each parse(Bool, " true ") parse(Bool, "0") parse(Bool, "2") tryparse(Bool, "x") parse(BigInt, "-123456789012345678901234567890") parse(BigInt, "ff"; base=16) parse(BigInt, "x")
@each parse(Float64, " 1.5e3 ") parse(Float64, ".5") parse(Float64, "5.") parse(Float64, "-0") parse(Float64, "-inf") parse(Float64, "NaN") parse(Float64, "0x1.8p1") parse(Float64, "1e400") tryparse(Float64, "1e-400") tryparse(Float64, "") tryparse(Float64, ".") tryparse(Float64, "1e") parse(Float32, "0.1") parse(Float16, "0.1") parse(BigFloat, "0.1") parse(Float64, "x")
@each parse(ComplexF64, "1.5 - 2im") parse(Complex{Int}, "3i") parse(ComplexF64, "1e-3+2e+1j") parse(ComplexF64, "-2") parse(ComplexF64, "1+2") parse(Rational{Int}, "3/4") parse(Rational{Int}, "3//6")
@each hash(1) hash(-1, UInt(7)) hash(1) == hash(1.0) == hash(big(1)) == hash(1//1) == hash(1 + 0im) == hash(true) hash(0.5) == hash(1//2) == hash(big(0.5)) hash(big(2)^70) == hash(2.0^70) == hash(Int128(2)^70) hash(1//3) == hash(big(1)//3) hash(big(2)^63 + 1) == hash(UInt64(2)^63 + 1) hash(1//0) == hash(Inf) hash(big(-0.0)) == hash(-0.0)
