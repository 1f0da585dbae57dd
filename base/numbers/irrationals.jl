# Constants that take the precision of whatever they meet.

promote_rule(::Type{<:AbstractIrrational}, ::Type{<:AbstractIrrational}) = Float64
promote_rule(::Type{<:AbstractIrrational}, ::Type{F}) where {F<:ShortFloat} = F
promote_rule(::Type{<:AbstractIrrational}, ::Type{T}) where {T<:Real} = promote_type(Float64, T)

(::Type{AbstractFloat})(x::AbstractIrrational) = Float64(x)::Float64
(::Type{F})(x::AbstractIrrational) where {F<:ShortFloat} = F(Float64(x))
Rational{T}(x::AbstractIrrational) where {T<:BitInteger} = rationalize(T, x; tol=0)
function Rational{BigInt}(::AbstractIrrational)
    advice = "use rationalize(BigInt, x) instead"
    throw(ArgumentError("Cannot convert an AbstractIrrational to a Rational{BigInt}: $advice"))
end
rationalize(::Type{T}, x::AbstractIrrational; tol::Real=0) where {T<:Integer} = rationalize(T, big(x); tol)
float(::Type{<:AbstractIrrational}) = Float64
big(x::AbstractIrrational) = BigFloat(x)
big(::Type{<:AbstractIrrational}) = BigFloat
widen(::Type{T}) where {T<:Irrational} = T

zero(::Union{AbstractIrrational,Type{<:AbstractIrrational}}) = false
one(::Union{AbstractIrrational,Type{<:AbstractIrrational}}) = true
iszero(::AbstractIrrational) = false
isone(::AbstractIrrational) = false
isinteger(::AbstractIrrational) = false
isfinite(::AbstractIrrational) = true
sign(x::AbstractIrrational) = sign(Float64(x))
inv(x::AbstractIrrational) = 1 / x
round(x::Irrational, mode::RoundingMode) = round(Float64(x), mode)

-(x::AbstractIrrational) = -Float64(x)
Core.@each op (+, -, *, /, ^) begin
    op(x::AbstractIrrational, y::AbstractIrrational) = op(Float64(x), Float64(y))
end

==(x::AbstractIrrational, y::AbstractIrrational) = x === y
<(x::AbstractIrrational, y::AbstractIrrational) = Float64(x) < Float64(y)
<=(x::AbstractIrrational, y::AbstractIrrational) = x == y || x < y

Core.@each T (AbstractFloat, Integer, Rational) begin
    ==(::AbstractIrrational, ::T) = false
    ==(::T, ::AbstractIrrational) = false
    <(x::AbstractIrrational, y::T) = is_below(x, y)
    <(x::T, y::AbstractIrrational) = !isnan(x) && !is_below(y, x)
    <=(x::AbstractIrrational, y::T) = x < y
    <=(x::T, y::AbstractIrrational) = x < y
end

function is_below(x::AbstractIrrational, y)
    near = Float64(x)
    Float64(y) == near || return near < y
    return Core.opaque(is_below_precisely)(x, y)::Bool
end
is_below_precisely(x, y) = BigFloat(x; precision=2 * precision(big(float(y))) + 64) < y

show(io::IO, ::Irrational{sym}) where {sym} = print(io, sym)

# `compute` gives the value at the current precision, up to a few last bits.
function with_guard_bits(compute, mode::RoundingMode, precision::Integer)
    return BigFloat(setprecision(compute, BigFloat, precision + 64), mode; precision)
end

Core.@each (sym, near, exact) (
    (:π, 3.141592653589793, native(:bigfloat_pi, BigFloat, big_context())),
    (:ℯ, 2.718281828459045, exp(big(1.0))),
    (:γ, 0.5772156649015329, big_euler_gamma()),
    (:φ, 1.618033988749895, (1 + sqrt(big(5.0))) / 2),
    (:catalan, 0.915965594177219, big_catalan()),
) begin
    (::Type{Float64})(::Irrational{sym}) = near
    big_value(::Irrational{sym}) = exact
end

function BigFloat(x::Irrational, mode::RoundingMode=rounding(BigFloat); precision::Integer=binary_precision(BigFloat))
    return with_guard_bits(() -> big_value(x), mode, precision)
end

# Brent and McMillan's formula, whose error is near exp(-4n).
function big_euler_gamma()
    n = precision(BigFloat) ÷ 5 + 1
    a, b = -log(BigFloat(n)), big(1.0)
    u, v = a, b
    for k in 1:4n
        b = b * n^2 / k^2
        a = (a * n^2 / k + b) / k
        u += a
        v += b
    end
    return u / v
end

# Ramanujan's series, which gains two bits a term.
function big_catalan()
    term = total = big(1.0)
    for k in 1:precision(BigFloat)÷2
        term = term * k / (2 * (2k - 1))
        total += term / (2k + 1)^2
    end
    return pi * log(2 + sqrt(big(3.0))) / 8 + 3 * total / 8
end

const π = Irrational{:π}()
const pi = π
const ℯ = Irrational{:ℯ}()

sin(::Irrational{:π}) = 0.0
cos(::Irrational{:π}) = -1.0
tan(::Irrational{:π}) = 0.0
log(::Irrational{:ℯ}) = 1
log(::Irrational{:ℯ}, x::Number) = log(x)
literal_pow(::typeof(^), ::Irrational{:ℯ}, ::Val{p}) where {p} = exp(p)
Core.@each T (Number, Integer, Rational, Complex, AbstractIrrational) begin
    ^(::Irrational{:ℯ}, x::T) = exp(x)
end

macro irrational(name, definitions...)
    T = Irrational{name}
    exact = esc(definitions[end])
    near = length(definitions) == 2 ? esc(definitions[1]) : :(Float64(big($T())))
    return quote
        Base.big_value(::$T) = $exact
        let value = $near
            (::Type{Float64})(::$T) = value
        end
        const $(esc(name)) = $T()
    end
end
