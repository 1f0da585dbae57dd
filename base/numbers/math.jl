# Roots, exponentials, logarithms and polynomials. Short floats are computed as Float64 and rounded.

@noinline function throw_negative_argument(f, x, fault="a negative real argument")
    advice = "will only return a complex result if called with a complex argument. Try $f(Complex(x))."
    throw(DomainError(x, "$f was called with $fault but $advice"))
end

sqrt(x::HardwareFloat) = lt_float(x, zero(x)) ? throw_negative_argument(sqrt, x) : sqrt_float(x)
sqrt(x::Float16) = Float16(sqrt(Float32(x)))
fourthroot(x::Number) = sqrt(sqrt(x))

const √ = sqrt
const ∜ = fourthroot

Core.@each (f, name) (
    (cbrt, :cbrt), (exp, :exp), (exp2, :exp2), (exp10, :exp10), (expm1, :expm1),
    (sinh, :sinh), (cosh, :cosh), (tanh, :tanh), (asinh, :asinh), (atan, :atan),
) begin
    f(x::Float64) = native_pure(name, Float64, x)
    f(x::ShortFloat) = oftype(x, f(Float64(x)))
end

const ∛ = cbrt

Core.@each (f, name) ((log, :log), (log2, :log2), (log10, :log10)) begin
    f(x::F) where {F<:IEEEFloat} = x < zero(F) ? throw_negative_argument(f, x) : F(native_pure(name, Float64, x))
end

function log1p(x::F) where {F<:IEEEFloat}
    x < -one(F) && throw_negative_argument(log1p, x, "a real argument < -1")
    return F(native_pure(:log1p, Float64, x))
end

function log(base::Number, x::Number)
    a, b = promote(base, x)
    return log(b) / log(a)
end

# A float that reaches one of these fallbacks has no method of its own.
function via_float(f, x)
    y = float(x)
    typeof(y) === typeof(x) && throw(MethodError(f, (x,)))
    return f(y)
end

Core.@each f (
    sqrt, cbrt, exp, exp2, exp10, expm1, log, log2, log10, log1p,
    sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh,
) begin
    f(x::Real) = via_float(f, x)
end
sqrt(x::Int) = sqrt(int_to_float(x))

hypot(x::Number) = abs(float(x))
hypot(x::F, y::F) where {F<:IEEEFloat} = F(native_pure(:hypot, Float64, x, y))
function hypot(x::Number, y::Number)
    a, b = map(abs ∘ float, promote(x, y))
    a isa IEEEFloat && return hypot(a, b)
    (isinf(a) || isinf(b)) && return oftype(a, Inf)
    return sqrt(a * a + b * b)
end

function hypot(x::Number, y::Number, z::Number, rest::Number...)
    sizes = promote(map(abs ∘ float, (x, y, z, rest...))...)
    any(isinf, sizes) && return oftype(sizes[1], Inf)
    largest = max(sizes...)
    (iszero(largest) || isnan(largest)) && return largest
    squares = sum(abs2, sizes)
    isfinite(squares) && squares >= floatmin(squares) && return sqrt(squares)
    return largest * sqrt(sum(size -> abs2(size / largest), sizes))
end

evalpoly(x, p::Tuple{Any}) = p[1]
function evalpoly(x, p::Tuple)
    lt_int(32, nfields(p)) && return fold_long_right((c, rest) -> muladd(x, rest, c), p)
    return muladd(x, evalpoly(x, tail(p)), p[1])
end
function evalpoly(x, p::AbstractVector)
    result = p[end]
    for i in lastindex(p)-1:-1:firstindex(p)
        result = muladd(x, result, p[i])
    end
    return result
end

# Goertzel's recurrence needs only real multiplications until its last step.
Core.@each Coefficients (Tuple{Any,Any,Vararg}, AbstractVector) begin
    function evalpoly(z::Complex, p::Coefficients)
        length(p) == 1 && return p[end]
        trace, norm = z.re + z.re, muladd(z.re, z.re, z.im * z.im)
        a, b = p[end], p[end-1]
        for i in lastindex(p)-2:-1:firstindex(p)
            a, b = muladd(trace, a, b), muladd(-norm, a, p[i])
        end
        return muladd(z, a, b)
    end
end

macro evalpoly(x, coefficients...)
    return Expr(:call, evalpoly, esc(x), esc(Expr(:tuple, coefficients...)))
end
