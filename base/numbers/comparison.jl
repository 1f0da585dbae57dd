# Comparing floats, with each other and exactly with integers.

Core.@each (op, intrinsic) ((==, eq_float), (<, lt_float), (<=, le_float)) begin
    op(x::Float64, y::Float64) = intrinsic(x, y)
    op(x::IEEEFloat, y::IEEEFloat) = intrinsic(Float64(x), Float64(y))
    function op(x::IEEEFloat, n::MachineInteger)
        near = Float64(n)
        return is_exact_whole(near) ? intrinsic(Float64(x), near) : intrinsic(order_exactly(x, n), 0.0)
    end
    function op(n::MachineInteger, x::IEEEFloat)
        near = Float64(n)
        return is_exact_whole(near) ? intrinsic(near, Float64(x)) : intrinsic(0.0, order_exactly(x, n))
    end
end

>(x::Float64, y::Float64) = lt_float(y, x)
>=(x::Float64, y::Float64) = le_float(y, x)
!=(x::Float64, y::Float64) = not_int(eq_float(x, y))

# A float with the sign of the exact `x - n`, or NaN.
order_exactly(x, n::WordInteger) = native_pure(:order_float_word, Float64, x, convert_int(Int, n), n isa Signed)
order_exactly(x, n::BitInteger128) = native_pure(:order_float_wide, Float64, x, n, n isa Signed)

# `isequal` and `isless` put `-0.0` before `0.0`, and every NaN together at the end.
Core.@each (A, B) ((AbstractFloat, AbstractFloat), (Real, AbstractFloat), (AbstractFloat, Real)) begin
    isequal(x::A, y::B) = x == y ? !iszero(x) || signbit(x) == signbit(y) : isnan(x) && isnan(y)
    function isless(x::A, y::B)
        x < y && return true
        y < x && return false
        return x == y ? signbit(x) && !signbit(y) : !isnan(x)
    end
end

rtoldefault(::Type{T}) where {T<:AbstractFloat} = sqrt(eps(T))
rtoldefault(::Type{<:Real}) = 0
function rtoldefault(::Union{T,Type{T}}, ::Union{S,Type{S}}, atol::Real) where {T<:Number,S<:Number}
    rtol = max(rtoldefault(real(T)), rtoldefault(real(S)))
    return atol > 0 ? zero(rtol) : rtol
end

function isapprox(
    x::Number, y::Number; atol::Real=0, rtol::Real=rtoldefault(x, y, atol), nans::Bool=false, norm::Function=abs,
)
    x == y && return true
    isfinite(x) && isfinite(y) || return nans && isnan(x) && isnan(y)
    distance = x isa Integer && y isa Integer && x < y ? y - x : x - y
    a, b = promote(x, y)
    return norm(distance) <= max(atol, rtol * max(norm(a), norm(b)))
end
isapprox(y; options...) = x -> isapprox(x, y; options...)

const ≈ = isapprox
≉(args...; options...) = !isapprox(args...; options...)
