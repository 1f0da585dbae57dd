(::Type{Bool})(x::Bool) = x
(::Type{Bool})(x::Real) = x == 0 ? false : x == 1 ? true : throw_inexact(Bool, x)

typemin(::Type{Bool}) = false
typemax(::Type{Bool}) = true
zero(::Type{Bool}) = false
one(::Type{Bool}) = true

~(x::Bool) = !x
(&)(x::Bool, y::Bool) = and_int(x, y)
(|)(x::Bool, y::Bool) = or_int(x, y)
xor(x::Bool, y::Bool) = xor_int(x, y)
==(x::Bool, y::Bool) = x === y

iszero(x::Bool) = !x
isone(x::Bool) = x
signbit(::Bool) = false
sign(x::Bool) = x
abs(x::Bool) = x

+(x::Bool) = convert_int(Int, x)
-(x::Bool) = -convert_int(Int, x)
+(x::Bool, y::Bool) = convert_int(Int, x) + convert_int(Int, y)
-(x::Bool, y::Bool) = convert_int(Int, x) - convert_int(Int, y)
*(x::Bool, y::Bool) = x & y
^(x::Bool, y::Bool) = x | !y
^(x::Integer, y::Bool) = y ? x : one(x)

# `false` is a strong zero: it keeps `-0.0` in a sum and cancels `NaN` in a product.
function +(x::Bool, y::T) where {T<:AbstractFloat}
    return x ? oneunit(y) + y : y
end
*(x::Bool, y::T) where {T<:AbstractFloat} = x ? y : copysign(zero(y), y)
+(x::AbstractFloat, y::Bool) = y + x
*(x::AbstractFloat, y::Bool) = y * x

Core.@each op (div, fld, cld) begin
    op(x::Bool, y::Bool) = y ? x : throw(DivideError())
end
Core.@each op (rem, mod) begin
    op(x::Bool, y::Bool) = y ? false : throw(DivideError())
end
