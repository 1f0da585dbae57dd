include("data/each.jl")

close(z) = z isa Complex ? round(z; sigdigits=13) : z
for f in (sqrt, exp, log, log1p, expm1, sin, cos, tan, sinh, cosh, tanh, asin, acos, atan, asinh, acosh, atanh, inv, sign, cis, exp2, log10, sinpi)
    println(f, ": ", join((attempt(close ∘ f, z) for z in Any[1 + 2im, -0.5 - 0.25im, -4.0 + 0im, complex(-4.0, -0.0), 0.0im, 3im]), " | "))
end
for f in (sqrt, exp, log, inv)
    println(f, ": ", join((attempt(f, z) for z in Any[complex(Inf, 1), complex(-Inf, 1), complex(1, Inf), complex(NaN, 0), 1e300 + 1e300im, 1 + 2im, 0.3 - 0.7im]), " | "))
end
values = Any[1 + 2im, 0.3 - 0.7im, 2, 2.5, im, 1//2 + 3im, 1f0 + 3im]
for f in (+, -, *, /, ==), z in values
    println(join((attempt(f, z, w) for w in values), " | "))
end
@each (1 + 2im)^3 (1 + 2im)^-1 (p = -2; (1 + 2im)^p) (1.0 + 2im)^-3 im^2 im^3 (-8 + 0im)^(1 / 3) close(im^im) close(2^(1 + im)) (0im)^0.5 (4 + 0im)^(1//2) ℯ^(im * pi) (1 + 2im)^2.0 (1.0 + im) / 0 (1.0 + im) / (0.0im)
@each abs(3 + 4im) abs2(1 + im) angle(-1 + 0im) (1 + 2im)' reim(2) complex(1, 2.0) Complex{Int8}(1) real(ComplexF32) isreal(1 + 0im) float(1 + im) big(1 + im) cispi(0.5) muladd(1 + im, 2.0, 3) zero(ComplexF64) one(1im) (1 + 2im)//(3 + 4im) 1 + im < 2 isapprox(1 + im, 1.0 + im) evalpoly(im, (1, 2, 3))
