# What every number gets from the few methods that its type defines.

(::Type{T})(x::T) where {T<:Number} = x
convert(::Type{T}, x::T) where {T<:Number} = x
convert(::Type{T}, x::Number) where {T<:Number} = T(x)::T

@noinline throw_inexact(T, x) = throw(InexactError(nameof(T), T, x))
@noinline throw_domain(x, message) = throw(DomainError(x, message))

Core.@each op (+, -, *, /, ^) begin
    op(x::Number, y::Number) = promoted(op, x, y)
end
Core.@each op (<, <=) begin
    op(x::Real, y::Real) = promoted(op, x, y)
end
Core.@each op (&, |, xor) begin
    op(x::Integer, y::Integer) = promoted(op, x, y)
    op(x::Integer) = x
end

==(x::Number, y::Number) = typeof(x) === typeof(y) ? x === y : promoted(==, x, y)
isless(x::Real, y::Real) = x < y

max(x::Real) = x
min(x::Real) = x
minmax(x::Real) = (x, x)
max(x::Real, y::Real) = typeof(x) === typeof(y) ? (y < x ? x : y) : promoted(max, x, y)
min(x::Real, y::Real) = typeof(x) === typeof(y) ? (y < x ? y : x) : promoted(min, x, y)
function minmax(x::Real, y::Real)
    typeof(x) === typeof(y) || return promoted(minmax, x, y)
    return y < x ? (y, x) : (x, y)
end

function muladd(x::Number, y::Number, z::Number)
    have_one_type(x, y, z) && return x * y + z
    return muladd(promote(x, y, z)...)
end
function fma(x::Number, y::Number, z::Number)
    have_one_type(x, y, z) || return fma(promote(x, y, z)...)
    x isa Union{Integer,Rational} || error("fma not defined for ", typeof(x))
    return x * y + z
end

+(x::Number) = x
*(x::Number) = x
/(x::Integer, y::Integer) = typeof(x) === typeof(y) ? float(x) / float(y) : promoted(/, x, y)
inv(x::Number) = one(x) / x
inv(x::Integer) = float(one(x)) / float(x)
kron(x::Number, y::Number) = x * y
widemul(x::Number, y::Number) = widen(x) * widen(y)

zero(x::Number) = oftype(x, 0)
zero(::Type{T}) where {T<:Number} = convert(T, 0)
one(x::Number) = one(typeof(x))
one(::Type{T}) where {T<:Number} = convert(T, 1)
typemin(x::Real) = typemin(typeof(x))
typemax(x::Real) = typemax(typeof(x))
hastypemax(::Type{T}) where {T} = applicable(typemax, T)
hastypemax(::Type{<:MachineInteger}) = true

float(x::AbstractFloat) = x
float(::Type{T}) where {T<:Number} = typeof(float(zero(T)))
float(::Type{T}) where {T<:AbstractFloat} = T
big(::Type{T}) where {T<:Number} = typeof(big(zero(T)))

isinteger(::Integer) = true
isnan(x::Number) = (x != x)::Bool
isfinite(x::Number) = iszero(x - x)
isfinite(::Integer) = true
isinf(x::Number) = !isnan(x) & !isfinite(x)
iseven(x::Number) = isreal(x) && iseven(real(x))
isodd(x::Number) = isreal(x) && isodd(real(x))
iseven(x::Real) = isinteger(x) && iszero(rem(Integer(x), 2))
isodd(x::Real) = isinteger(x) && !iszero(rem(Integer(x), 2))

signbit(x::Real) = x < 0
sign(x::Number) = iszero(x) ? x / abs(oneunit(x)) : x / abs(x)
sign(x::Real) = x < zero(x) ? oftype(one(x), -1) : x > zero(x) ? one(x) : typeof(one(x))(x)
sign(x::Unsigned) = x > zero(x) ? one(x) : zero(x)
abs(x::Real) = signbit(x) ? -x : x
abs(x::Unsigned) = x
abs2(x::Number) = abs(x)^2
abs2(x::Real) = x * x
flipsign(x::Real, y::Real) = signbit(y) ? -x : +x
copysign(x::Real, y::Real) = signbit(x) != signbit(y) ? -x : +x

real(x::Real) = x
real(T::Type) = typeof(real(zero(T)))
real(::Type{T}) where {T<:Real} = T
imag(x::Real) = zero(x)
reim(z) = (real(z), imag(z))
isreal(::Real) = true
conj(x::Real) = x
angle(x::Real) = x < 0 ? oftype(float(x), pi) : zero(float(x))
transpose(x::Number) = x
adjoint(x::Number) = conj(x)

# A number is also a collection of itself, with no dimensions.
size(::Number) = ()
size(::Number, d::Integer) = d < 1 ? throw(BoundsError()) : 1
axes(::Number) = ()
axes(::Number, d::Integer) = d < 1 ? throw(BoundsError()) : OneTo(1)
eltype(::Type{T}) where {T<:Number} = T
ndims(::Number) = 0
ndims(::Type{<:Number}) = 0
length(::Number) = 1
firstindex(::Number) = 1
firstindex(x::Number, d::Int) = size(x, d)
lastindex(::Number) = 1
lastindex(x::Number, d::Int) = size(x, d)
keys(::Number) = OneTo(1)
getindex(x::Number) = x
getindex(x::Number, i::Integer) = i == 1 ? x : throw(BoundsError(x, i))
getindex(x::Number, indices::Integer...) = all(isone, indices) ? x : throw(BoundsError(x, indices))
get(x::Number, i::Integer, default) = isone(i) ? x : default
get(x::Number, indices::Tuple, default) = all(isone, indices) ? x : default
first(x::Number) = x
last(x::Number) = x
copy(x::Number) = x
iterate(x::Number) = (x, nothing)
iterate(::Number, state) = nothing
isempty(::Number) = false
in(x::Number, y::Number) = x == y
map(f, x::Number, ys::Number...) = f(x, ys...)
