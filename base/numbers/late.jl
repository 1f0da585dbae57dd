function show(io::IO, ::MIME{Symbol("text/plain")}, x::Irrational{sym}) where {sym}
    get(io, :compact, false)::Bool && return show(io, x)
    digits = string(Float64(x))
    print(io, sym, " = ", first(digits, 15), "...")
end

baremodule MathConstants
using ..Base: Irrational, π, pi, ℯ
export π, pi, ℯ, e, γ, eulergamma, catalan, φ, golden

const e = ℯ
const γ = Irrational{:γ}()
const eulergamma = γ
const φ = Irrational{:φ}()
const golden = φ
const catalan = Irrational{:catalan}()
end

# Programs reach some of Base's names through these modules.

baremodule Checked
import ..Base: checked_length, checked_neg, checked_abs, checked_add, checked_sub, checked_mul, checked_div, checked_rem,
    checked_fld, checked_mod, checked_cld, checked_pow, add_with_overflow, sub_with_overflow, mul_with_overflow
export checked_length, checked_neg, checked_abs, checked_add, checked_sub, checked_mul, checked_div, checked_rem,
    checked_fld, checked_mod, checked_cld, checked_pow, add_with_overflow, sub_with_overflow, mul_with_overflow
end

baremodule Rounding
import ..Base: RoundingMode, RoundNearest, RoundToZero, RoundUp, RoundDown, RoundFromZero,
    RoundNearestTiesAway, RoundNearestTiesUp, rounding, setrounding, get_zero_subnormals, set_zero_subnormals
export RoundingMode, RoundNearest, RoundToZero, RoundUp, RoundDown, RoundFromZero,
    RoundNearestTiesAway, RoundNearestTiesUp, rounding, setrounding, get_zero_subnormals, set_zero_subnormals
end

baremodule GMP
import ..Base: BigInt
export BigInt
end

baremodule MPFR
import ..Base: BigFloat, setprecision
export BigFloat, setprecision
end

baremodule Math
using ..Base
import ..Base: @evalpoly
const var"@horner" = var"@evalpoly"
end
