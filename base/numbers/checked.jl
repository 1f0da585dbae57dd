# Integer arithmetic that reports overflow.

function add_with_overflow(x::T, y::T) where {T<:BitInteger}
    sum = x + y
    return (sum, (sum < x) != (y < zero(T)))
end
function sub_with_overflow(x::T, y::T) where {T<:BitInteger}
    difference = x - y
    return (difference, (difference > x) != (y < zero(T)))
end
function mul_with_overflow(x::T, y::T) where {T<:BitInteger}
    product = x * y
    surely_fits = abs(Float64(x) * Float64(y)) < 0.999 * Float64(typemax(T))
    return (product, !surely_fits && Core.opaque(differs_from_product)(product, x, y)::Bool)
end
differs_from_product(product, x, y) = product != widemul(x, y)

# Whether plain multiplication is certainly exact, and widening can be spared.
multiplies_exactly(x, y) = false
multiplies_exactly(x::Int, y::Int) = abs(Float64(x) * Float64(y)) < 9.0e18

@noinline function throw_overflowerr_binaryop(op, x, y)
    throw(OverflowError(string(x, " ", op, " ", y, " overflowed for type ", typeof(x))))
end

Core.@each (checked, with_overflow, op) (
    (checked_add, add_with_overflow, +),
    (checked_sub, sub_with_overflow, -),
    (checked_mul, mul_with_overflow, *),
) begin
    with_overflow(x::T, y::T) where {T<:Union{Bool,BigInt}} = (op(x, y), false)
    function checked(x::Integer, y::Integer)
        a, b = promote(x, y)
        result, overflowed = with_overflow(a, b)
        overflowed && throw_overflowerr_binaryop(op, a, b)
        return result
    end
end

Core.@each (checked, op) ((checked_add, +), (checked_mul, *)) begin
    checked(x) = op(x)
    checked(x, y, z, rest...) = afoldl(checked, x, y, z, rest...)
end

Core.@each (checked, op) (
    (checked_div, div), (checked_rem, rem), (checked_fld, fld), (checked_mod, mod), (checked_cld, cld),
) begin
    checked(x::Integer, y::Integer) = op(promote(x, y)...)
end

checked_neg(x::Integer) = checked_sub(zero(x), x)

function checked_abs(x::Integer)
    result = abs(x)
    result < 0 && throw(OverflowError("checked arithmetic: cannot compute |x| for x = $x::$(typeof(x))"))
    return result
end

checked_pow(x::Integer, p::Integer) = power_by_squaring(x, p; mul=checked_mul)
