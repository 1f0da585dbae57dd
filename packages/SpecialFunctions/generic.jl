# The kernels work in double precision. This file brings other numbers to them, and holds the shared iterations.

double(x::Union{Integer,Rational,AbstractIrrational,Float16,Float32,Float64}) = Float64(x)
double(z::Complex) = complex(double(real(z)), double(imag(z)))
double(x::Number) = throw(ArgumentError("this special function does not support $(typeof(x))"))
double(x::Union{BigInt,Rational{BigInt}}) = double(float(x))

narrow(::Type{T}, y::Real) where {T} = T(y)
narrow(::Type{T}, y::Complex) where {T} = Complex{T}(y)
narrow(::Type{T}, y::Tuple) where {T} = map(part -> narrow(T, part), y)

function in_double(f, args...)
    doubles = map(double, args)
    typeof(doubles) === typeof(args) && throw(MethodError(f, args))
    return narrow(float(real(promote_type(map(typeof, args)...))), f(doubles...))
end

function known_slope(f, args...)
    rate = slope(f, args...)
    return rate === nothing ? throw(ArgumentError("the derivative of $f is not supported")) : rate
end

lift(f, args...) = any(x -> x isa AbstractSymbolic, args) ? traced(f, Any[args...]) : in_double(f, args...)
lift(f, x::Union{BigInt,Rational{BigInt}}) = f(float(x))
lift(f, x::Perturbed) = (y = f(value(x)); chain(x, y, known_slope(f, value(x), y)))
lift(f, a, x::Perturbed) = (y = f(a, value(x)); chain(x, y, known_slope(f, a, value(x), y)))

for f in (:airyai, :airyaiprime, :airyaiprimex, :airyaix, :airybi, :airybiprime, :airybiprimex, :airybix, :cosint,
          :dawson, :digamma, :ellipe, :ellipk, :erf, :erfc, :erfcinv, :erfcx, :erfi, :erfinv, :eta, :expinti, :faddeeva,
          :gamma, :invdigamma, :logerfc, :logerfcx, :loggamma, :sinint, :zeta)
    @eval $f(x::Number) = lift($f, x)
end

for f in (:besseli, :besselix, :besselj, :besseljx, :besselk, :besselkx, :bessely, :besselyx, :erf, :expint, :expintx,
          :gamma, :logerf, :loggamma, :zeta)
    @eval $f(a::Number, x::Number) = lift($f, a, x)
end

throw_unconverged() = error("the arguments are too large: no convergence in $MAX_TERMS terms")

# `start + a₁/(b₁ + a₂/(b₂ + ...))` by Lentz's method, where `terms(k)` is `(aₖ, bₖ)`.
function continued_fraction(terms, start::T) where {T}
    result = iszero(start) ? T(1e-300) : start
    upper, lower = result, zero(T)
    for k in 1:MAX_TERMS
        a, b = terms(k)
        lower, upper = b + a * lower, b + a / upper
        lower = iszero(lower) ? T(1e300) : inv(lower)
        iszero(upper) && (upper = T(1e-300))
        change = upper * lower
        result *= change
        abs(change - 1) > 2ROUNDOFF || return result
    end
    throw_unconverged()
end

# `1 + r₁ + r₁r₂ + ...`, where `ratio(k)` is `rₖ`.
function ratio_series(ratio, ::Type{T}) where {T}
    term = total = one(T)
    for k in 1:MAX_TERMS
        term *= ratio(k)
        total += term
        abs(term) > ROUNDOFF * abs(total) / 4 || return total
    end
    throw_unconverged()
end

# The zero of an increasing function between `0 ≤ low` and `high`, where `f(x)` gives the value and the slope.
# A Newton step that leaves the bracket is replaced by halving the floats in it.
function increasing_root(f, x::Float64, low::Float64, high::Float64)
    for step in 1:200
        if !(low < x < high) || step > 100
            x = reinterpret(Float64, (reinterpret(UInt64, low) + reinterpret(UInt64, high)) >> 1)
            low < x < high || return low == 0 ? low : high
        end
        y, rate = f(x)
        y == 0 && return x
        y < 0 ? (low = x) : (high = x)
        change = y / rate
        isfinite(rate) && abs(change) <= 4ROUNDOFF * x && return x - change
        x -= change
    end
    return x
end
