# Quotients and remainders in every rounding mode.

Core.@each (f, intrinsic) ((div, div_int), (fld, fld_int)) begin
    function f(x::T, y::T) where {T<:BitInteger64}
        y === convert_int(T, 0) && throw(DivideError())
        T <: Signed && y === convert_int(T, -1) && x === typemin(T) && throw(DivideError())
        return intrinsic(x, y)
    end
end
Core.@each (f, intrinsic) ((rem, rem_int), (mod, mod_int)) begin
    function f(x::T, y::T) where {T<:BitInteger64}
        y === convert_int(T, 0) && throw(DivideError())
        return intrinsic(x, y)
    end
end

function div(x::T, y::T) where {T<:BitInteger128}
    (iszero(y) || (T <: Signed && y == -1 && x == typemin(T))) && throw(DivideError())
    return native_pure(:int128_div, T, x, y, x isa Signed)
end
function rem(x::T, y::T) where {T<:BitInteger128}
    iszero(y) && throw(DivideError())
    return native_pure(:int128_rem, T, x, y, x isa Signed)
end

# With mixed signedness, `div` and `rem` follow the dividend, and `mod` the divisor.
div(x::BitSigned, y::BitUnsigned) = flipsign(signed(div(uabs(x), y)), x)
div(x::BitUnsigned, y::BitSigned) = unsigned(flipsign(signed(div(x, uabs(y))), y))
rem(x::BitSigned, y::BitUnsigned) = flipsign(signed(rem(uabs(x), y)), x)
rem(x::BitUnsigned, y::BitSigned) = rem(x, uabs(y))
function mod(x::BitSigned, y::BitUnsigned)
    r = rem(uabs(x), y)
    return x < 0 && !iszero(r) ? y - r : r
end
function mod(x::BitUnsigned, y::BitSigned)
    r = signed(rem(x, uabs(y)))
    return y < 0 && !iszero(r) ? r + y : r
end

const ÷ = div
const % = rem

div(x, y) = div(x, y, RoundToZero)
fld(x, y) = div(x, y, RoundDown)
cld(x, y) = div(x, y, RoundUp)

rem(x::Real, y::Real) = promoted(rem, x, y)
function mod(x::Real, y::Real)
    typeof(x) === typeof(y) && x isa Integer || return promoted(mod, x, y)
    r = rem(x, y)
    return !iszero(r) && signbit(r) != signbit(y) ? r + y : r
end

function div(x::Real, y::Real, mode::RoundingMode)
    typeof(x) === typeof(y) && throw(MethodError(div, (x, y, mode)))
    a, b = promote(x, y)
    return div(a, b, mode)
end

div(x::Integer, y::Integer) = promoted(div, x, y)
div(x::Integer, y::Integer, ::RoundingMode{:ToZero}) = div(x, y)
function div(x::Integer, y::Integer, mode::RoundingMode)
    q, r = divrem(x, y)
    iszero(r) && return q
    negative = signbit(x) != signbit(y)
    rounds_away(mode, negative, q, uabs(r), uabs(y) - uabs(r)) || return q
    return negative ? q - one(q) : q + one(q)
end

# Whether an inexact quotient, truncated to `q`, moves away from zero. The dividend lies `past`
# one multiple of the divisor and `short` of the next.
rounds_away(::RoundingMode{:Down}, negative, q, past, short) = negative
rounds_away(::RoundingMode{:Up}, negative, q, past, short) = !negative
rounds_away(::RoundingMode{:FromZero}, negative, q, past, short) = true
rounds_away(::RoundingMode{:Nearest}, negative, q, past, short) = past > short || (past == short && isodd(q))
rounds_away(::RoundingMode{:NearestTiesAway}, negative, q, past, short) = past >= short
rounds_away(::RoundingMode{:NearestTiesUp}, negative, q, past, short) = past > short || (past == short && !negative)

rem(x, y, ::RoundingMode{:ToZero}) = rem(x, y)
rem(x, y, ::RoundingMode{:Down}) = mod(x, y)
rem(x, y, ::RoundingMode{:Up}) = mod(x, -y)
rem(x, y, ::RoundingMode{:FromZero}) = signbit(x) == signbit(y) ? mod(x, -y) : mod(x, y)
rem(x, y, mode::RoundingMode) = nearest_remainder(promote(x, y)..., mode)

nearest_remainder(x, y, mode) = x - y * div(x, y, mode)
function nearest_remainder(x::F, y::F, mode) where {F<:AbstractFloat}
    r = rem(x, y)
    (iszero(r) || !isfinite(r) || isinf(y)) && return r
    parity = abs(rem(x, y + y)) >= abs(y)
    away = rounds_away(mode, signbit(x) != signbit(y), parity, abs(r), abs(y) - abs(r))
    return away ? r - copysign(y, x) : r
end

divrem(x, y) = (div(x, y), rem(x, y))
divrem(x, y, mode::RoundingMode) = (div(x, y, mode), rem(x, y, mode))
fldmod(x, y) = (fld(x, y), mod(x, y))

function mod1(x::Real, y::Real)
    typeof(x) === typeof(y) || return promoted(mod1, x, y)
    r = mod(x, y)
    return iszero(r) ? y : r
end
function fld1(x::Real, y::Real)
    q = fld(x, y)
    return iszero(mod(x, y)) ? q : q + one(q)
end
fldmod1(x, y) = (fld1(x, y), mod1(x, y))

rem(x::F, y::F) where {F<:HardwareFloat} = rem_float(x, y)
rem(x::Float16, y::Float16) = Float16(rem_float(Float64(x), Float64(y)))
function mod(x::F, y::F) where {F<:AbstractFloat}
    r = rem(x, y)
    iszero(r) && return copysign(r, y)
    return (r > zero(r)) != (y > zero(y)) ? r + y : r
end

function div(x::F, y::F, mode::RoundingMode) where {F<:AbstractFloat}
    return round((x - rem(x, y, mode)) / y)
end
div(x::F, y::F, mode::RoundingMode) where {F<:ShortFloat} = F(round(Float64(x) / Float64(y), mode))
