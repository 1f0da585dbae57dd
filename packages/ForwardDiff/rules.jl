# The derivatives of Base's functions.

# A function of two numbers has three rules: for when `both` vary, and for when only the `left` or the `right` does.
@inline combine(f, x::Dual, y::Real) = left(f, x, y)
@inline combine(f, x::Real, y::Dual) = right(f, x, y)
@inline combine(f, x::Dual{T}, y::Dual{S}) where {T,S} = T === S ? both(f, x, y) : S ≺ T ? left(f, x, y) : right(f, x, y)

for f in BINARY_FUNCTIONS
    @eval begin
        Base.$f(x::Dual, y::Dual) = combine($f, x, y)
        Base.$f(x::Dual, y::Real) = left($f, x, y)
        Base.$f(x::Real, y::Dual) = right($f, x, y)
    end
end

# Base has methods that these would be ambiguous with.
^(x::Dual, y::Integer) = left(^, x, y)
^(x::Dual, y::Rational) = left(^, x, y)
^(::Irrational{:ℯ}, y::Dual) = exp(y)
==(x::Dual, y::AbstractIrrational) = false
==(x::AbstractIrrational, y::Dual) = false
Base.isless(x::Dual, y::AbstractFloat) = left(isless, x, y)
Base.isless(x::AbstractFloat, y::Dual) = right(isless, x, y)
Base.isequal(x::Dual, y::AbstractFloat) = left(isequal, x, y)
Base.isequal(x::AbstractFloat, y::Dual) = right(isequal, x, y)

@inline mixed(x::Dual{T}, y::Dual{T}, z, a, b) where {T} = Dual{T}(z, Partials(map((p, q) -> p * a + q * b, x.partials.values, y.partials.values)))

left(f, x, y) = (z = f(x.value, y); chain(x, z, slopes(f, x.value, y, z)[1]))
right(f, x, y) = (z = f(x, y.value); chain(y, z, slopes(f, x, y.value, z)[2]))
both(f, x, y) = (z = f(x.value, y.value); mixed(x, y, z, slopes(f, x.value, y.value, z)...))

const Additive = Union{typeof(+),typeof(-)}
left(f::Additive, x::Dual{T}, y) where {T} = Dual{T}(f(x.value, y), x.partials)
right(f::Additive, x, y::Dual{T}) where {T} = Dual{T}(f(x, y.value), f === (+) ? y.partials : -y.partials)
both(f::Additive, x::Dual{T}, y) where {T} = Dual{T}(f(x.value, y.value), f(x.partials, y.partials))
left(::typeof(/), x::Dual{T}, y) where {T} = Dual{T}(x.value / y, x.partials / y)
-(x::Dual{T}) where {T} = Dual{T}(-x.value, -x.partials)

left(::typeof(^), x, y) = (z = x.value^y; chain(x, z, is_constant(x) ? zero(z) : base_slope(x.value, y)))
right(::typeof(^), x, y) = (z = x^y.value; chain(y, z, exponent_slope(x, y.value, z)))
function both(::typeof(^), x, y)
    z = x.value^y.value
    return mixed(x, y, z, base_slope(x.value, y.value), is_constant(y) ? zero(float(z)) : exponent_slope(x.value, y.value, z))
end
Base.literal_pow(::typeof(^), x::Dual, ::Val{n}) where {n} =
    n == 0 ? one(x) : chain(x, Base.literal_pow(^, x.value, Val(n)), n * Base.literal_pow(^, x.value, Val(n - 1)))

const Ordering = Union{typeof(<),typeof(<=),typeof(isless)}
left(f::Ordering, x, y) = f(x.value, y)
right(f::Ordering, x, y) = f(x, y.value)
both(f::Ordering, x, y) = f(x.value, y.value)

const Equality = Union{typeof(==),typeof(isequal)}
left(f::Equality, x, y) = f(x.value, y) && is_constant(x)
right(f::Equality, x, y) = left(f, y, x)
both(f::Equality, x, y) = f(x.value, y.value) && f(x.partials.values, y.partials.values)

Base.div(x::Dual, y::Dual, mode::RoundingMode) = div(primal(x), primal(y), mode)
Base.fma(x::Dual, y::Dual, z::Dual) = x * y + z
Base.abs(d::Dual) = signbit(d) ? -d : d
Base.sign(d::Dual) = oftype(d, sign(primal(d)))
Base.ldexp(d::Dual, n::Integer) = map_parts(x -> ldexp(x, n), d)
Base.sincos(d::Dual) = ((s, c) = sincos(d.value); (chain(d, s, c), chain(d, c, -s)))
Base.sincospi(d::Dual) = (sinpi(d), cospi(d))
Base.rem2pi(d::Dual, mode::RoundingMode) = chain(d, rem2pi(d.value, mode), true)

Base.sqrt(z::Complex{<:Dual}) = (y = sqrt(complex(value(real(z)), value(imag(z)))); analytic(z, y, inv(2y)))
Base.log(z::Complex{<:Dual}) = complex(log(abs(z)), angle(z))

analytic(z, y, slope) = complex(mixed(reim(z)..., real(y), real(slope), -imag(slope)), mixed(reim(z)..., imag(y), imag(slope), real(slope)))

# The derivative of `exp(A)` along `E` is a corner of the exponential of `[A E; 0 A]`.
function Base.exp(A::Matrix{Dual{T,V,N}}) where {T,V,N}
    n, plain = size(A, 1), map(value, A)
    rates = ntuple(k -> exp([plain map(d -> partials(d, k), A); zero(plain) plain])[1:n, n+1:2n], Val(N))
    return map((y, p...) -> Dual{T}(y, p), exp(plain), rates...)
end

define_unary_rules(ForwardDiff, :Dual)
