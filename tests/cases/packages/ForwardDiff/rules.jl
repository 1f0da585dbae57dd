# Each rule against a central difference.
using ForwardDiff, SpecialFunctions

agrees(f, x) = isapprox(ForwardDiff.derivative(f, x), (f(x + 1e-6) - f(x - 1e-6)) / 2e-6; rtol=1e-7)
groups = (
    x -> cbrt(x) + exp2(x) + exp10(x) + expm1(x) + log2(x) + log10(x) + log1p(x) + log(3, x) + ℯ^x,
    x -> sinpi(x) + cospi(x) + sinc(x) + sind(x) + cosd(x) + tand(x) + sec(x) + cot(x) + asind(x) + sech(x),
    x -> asin(x) + 2acos(x) + sinh(x) + cosh(x) + asinh(x) + acosh(1 + x) + atanh(x) + acot(x),
    x -> atan(x, 2) + atan(1, x) + hypot(x, 2x) + mod(5x, 1) + rem(2, x) + x^-2 + x^(1 // 3) + π * x + true * x,
    x -> max(x, 0.1) + min(x, 2x) + clamp(x, 0, 1) + floor(x) + muladd(x, x, 1) + copysign(x, -1) + evalpoly(x, (1, 2, 3)),
    x -> abs(exp(im * x) + x) + floor(Int, 10x) * x,
    x -> erf(x) + gamma(x) + loggamma(x) + digamma(x) + erfinv(x) + beta(x, 2) + besselj0(x) + airyai(x) + expint(x) + ellipk(x),
)
for f in groups
    println(agrees(f, 0.37))
end
