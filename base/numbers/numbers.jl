Core.include(Base, "kinds.jl")
Core.include(Base, "operators.jl")
Core.include(Base, "promotion.jl")
Core.include(Base, "generic.jl")
Core.include(Base, "bool.jl")
Core.include(Base, "integers.jl")
Core.include(Base, "wide.jl")
Core.include(Base, "bits.jl")
Core.include(Base, "floats.jl")
Core.include(Base, "comparison.jl")
Core.include(Base, "rounding.jl")
Core.include(Base, "division.jl")
Core.include(Base, "checked.jl")
Core.include(Base, "power.jl")
Core.include(Base, "integer_functions.jl")
Core.include(Base, "math.jl")
Core.include(Base, "trigonometry.jl")
Core.include(Base, "complex.jl")
Core.include(Base, "complex_math.jl")
Core.include(Base, "rational.jl")
Core.include(Base, "bigint.jl")
Core.include(Base, "bigfloat.jl")
Core.include(Base, "irrationals.jl")
Core.include(Base, "hashing.jl")
Core.include(Base, "printing.jl")
Core.include(Base, "parse.jl")

export AbstractIrrational, BigFloat, BigInt, Complex, ComplexF16, ComplexF32, ComplexF64, Irrational,
    MathConstants, Rational, RoundingMode, RoundDown, RoundFromZero, RoundNearest, RoundNearestTiesAway,
    RoundNearestTiesUp, RoundToZero, RoundUp, Cchar, Cdouble, Cfloat, Cint, Cintmax_t, Clong, Clonglong,
    Cptrdiff_t, Cshort, Csize_t, Cssize_t, Cuchar, Cuint, Cuintmax_t, Culong, Culonglong, Cushort, Cwchar_t,
    ENDIAN_BOM, Inf, Inf16, Inf32, Inf64, NaN, NaN16, NaN32, NaN64, im, pi, π, ℯ

export +, -, *, /, //, \, ^, %, ÷, &, |, ~, ⊻, ⊼, ⊽, <, <=, >, >=, ≤, ≥, <<, >>, >>>, ≈, ≉, √, ∛, ∜, var"'"

export abs, abs2, adjoint, angle, big, binomial, bitreverse, bitrotate, bitstring, bswap, ceil, clamp, cld,
    cmp, complex, conj, copysign, count_ones, count_zeros, denominator, digits, digits!, div, divrem, eps,
    exponent, factorial, fld, fld1, fldmod, fldmod1, flipsign, float, floatmax, floatmin, floor, fma, frexp,
    gcd, gcdx, get_zero_subnormals, htol, hton, imag, inv, invmod, isapprox, iseven, isfinite, isinf,
    isinteger, isless, isnan, isodd, isone, ispow2, isqrt, isreal, issubnormal, isunordered, iszero, kron,
    lcm, ldexp, leading_ones, leading_zeros, ltoh, max, maxintfloat, min, minmax, mod, mod1, modf, muladd,
    nand, ndigits, nextfloat, nextpow, nextprod, nor, ntoh, numerator, one, oneunit, parse, powermod,
    precision, prevfloat, prevpow, promote, promote_rule, promote_type, rationalize, real, reim,
    reinterpret, rem, round, rounding, set_zero_subnormals, setprecision, setrounding, sign, signbit, signed,
    significand, trailing_ones, trailing_zeros, transpose, trunc, tryparse, typemax, typemin, unsafe_trunc,
    unsigned, widemul, widen, xor, zero, @big_str, @int128_str, @uint128_str

export acos, acosd, acosh, acot, acotd, acoth, acsc, acscd, acsch, asec, asecd, asech, asin, asind, asinh,
    atan, atand, atanh, cbrt, cis, cispi, cos, cosc, cosd, cosh, cospi, cot, cotd, coth, csc, cscd, csch,
    deg2rad, evalpoly, exp, exp10, exp2, expm1, fourthroot, hypot, log, log10, log1p, log2, mod2pi, rad2deg,
    rem2pi, sec, secd, sech, sin, sinc, sincos, sincosd, sincospi, sind, sinh, sinpi, sqrt, tan, tand, tanh,
    tanpi, @evalpoly
