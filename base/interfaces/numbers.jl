const BitSigned_types = (Int8, Int16, Int32, Int64, Int128)
const BitUnsigned_types = (UInt8, UInt16, UInt32, UInt64, UInt128)
const BitInteger_types = (BitSigned_types..., BitUnsigned_types...)

exponent_raw_max(::Type{F}) where {F<:IEEEFloat} = Int(exponent_mask(F) >> significand_bits(F))
exponent_half(::Type{F}) where {F<:IEEEFloat} = reinterpret(Unsigned, F(0.5))

hash_integer(n::Integer, h::UInt) = hash(n, h)
hash_uint(n::UInt) = hash(n)
hash_uint64(n::UInt64) = hash(n)

function tryparse_internal(::Type{T}, text::AbstractString, from::Int, to::Int, base::Integer, raise::Bool) where {T<:Integer}
    return (raise ? parse : tryparse)(T, SubString(text, from, to); base = base == 0 || T === Bool ? nothing : base)
end

# The functions that `@fastmath` calls in Julia. Here they are as exact as the ordinary ones.
module FastMath

using Base: @fastmath
export @fastmath

const fast_op = Dict(
    :+ => :add_fast, :- => :sub_fast, :* => :mul_fast, :/ => :div_fast, :^ => :pow_fast,
    :(==) => :eq_fast, :!= => :ne_fast, :< => :lt_fast, :<= => :le_fast, :> => :gt_fast, :>= => :ge_fast,
)

for name in (:abs, :abs2, :acos, :acosh, :angle, :asin, :asinh, :atan, :atanh, :cbrt, :cis, :cmp, :conj, :cos, :cosh, :exp,
             :exp10, :exp2, :expm1, :hypot, :inv, :isfinite, :isinf, :isnan, :log, :log10, :log1p, :log2, :max, :min,
             :minmax, :rem, :sign, :sin, :sincos, :sinh, :sqrt, :tan, :tanh)
    fast_op[name] = Symbol(name, :_fast)
end

for (exact, fast) in fast_op
    Core.eval(FastMath, :($fast(args...) = $exact(args...)))
end

end
