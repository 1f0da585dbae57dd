function trunc(x::IEEEFloat)
    return x < zero(x) ? ceil(x) : floor(x)
end

round(x::IEEEFloat, ::RoundingMode{:Down}) = floor(x)
round(x::IEEEFloat, ::RoundingMode{:Up}) = ceil(x)
round(x::IEEEFloat, ::RoundingMode{:ToZero}) = trunc(x)
round(x::F, ::RoundingMode{:Nearest}) where {F<:IEEEFloat} = native_pure(:round_ties_even, F, x)
round(x::IEEEFloat) = round(x, RoundNearest)

round(x::AbstractFloat, ::RoundingMode{:FromZero}) = signbit(x) ? floor(x) : ceil(x)
function round(x::AbstractFloat, ::RoundingMode{:NearestTiesAway})
    whole = trunc(x)
    return 2 * abs(x - whole) >= 1 ? whole + sign(x) : whole
end
function round(x::AbstractFloat, ::RoundingMode{:NearestTiesUp})
    below = floor(x)
    return copysign(x >= below + oftype(x, 0.5) && x != below ? below + one(x) : below, x)
end

round(x::Integer, ::RoundingMode) = x
round(x; options...) = round(x, RoundNearest; options...)
round(::Type{T}, x) where {T} = round(T, x, RoundNearest)
round(::Type{T}, x, mode::RoundingMode) where {T} = convert_rounded(T, round(x, mode), x, mode)

Core.@each (f, mode) ((trunc, RoundToZero), (floor, RoundDown), (ceil, RoundUp)) begin
    f(x; options...) = round(x, mode; options...)
    f(::Type{T}, x) where {T} = round(T, x, mode)
end

convert_rounded(::Type{T}, whole, x, mode) where {T} = convert(T, whole)
convert_rounded(::Type{T}, whole::IEEEFloat, x, mode) where {T<:BitInteger} = from_whole(T, whole)
convert_rounded(::Type{F}, whole::Real, x, mode) where {F<:IEEEFloat} = F(whole, mode)
function convert_rounded(::Type{T}, whole::IEEEFloat, x, mode::RoundingMode{:ToZero}) where {T<:BitInteger}
    return in_range(T, Float64(whole)) ? from_whole(T, whole) : throw_unrounded(T, x, mode)
end

@noinline throw_unrounded(T, x, mode) = throw(InexactError(:round, T, x, mode))

function round(
    x::Real, mode::RoundingMode;
    digits::Union{Nothing,Integer}=nothing, sigdigits::Union{Nothing,Integer}=nothing,
    base::Union{Nothing,Integer}=nothing,
)
    radix = base === nothing ? 10 : base
    if digits === nothing && sigdigits === nothing
        # A type that can round has a method of its own, without keywords.
        base === nothing && throw(MethodError(round, (x, mode)))
        return round(x, mode)
    elseif sigdigits === nothing
        return round_digits(float(x), mode, digits, radix)
    elseif digits === nothing
        return round_digits(float(x), mode, sigdigits - leading_digit_place(x, radix), radix)
    end
    throw(ArgumentError("`round` cannot use both `digits` and `sigdigits` arguments."))
end

leading_digit_place(x::Integer, base) = iszero(x) ? 0 : ndigits(x; base)
function leading_digit_place(x::Real, base)
    magnitude = abs(float(x))
    (iszero(magnitude) || !isfinite(magnitude)) && return 0
    base == 2 && return 1 + exponent(magnitude)
    return 1 + floor(Int, base == 10 ? log10(magnitude) : log(base, magnitude))
end

function round_digits(x, mode, digits, base)
    isfinite(x) || return x
    radix = oftype(x, base)
    if digits < 0
        step = radix^-digits
        rounded = round(x / step, mode) * step
        return isfinite(rounded) ? rounded : round_past_range(x, mode)
    end
    scale = radix^digits
    if isfinite(scale)
        rounded = round(x * scale, mode) / scale
    else
        root = radix^oftype(x, digits / 2)
        rounded = round(x * root * root, mode) / root / root
    end
    return isfinite(rounded) ? rounded : x
end

function round_past_range(x, mode)
    away = x > 0 ? mode === RoundUp : x < 0 && mode === RoundDown
    return copysign(away ? oftype(x, Inf) : zero(x), x)
end

# Conversion in a given direction: the nearest float, or its neighbour.
function (::Type{F})(x::Real, mode::RoundingMode) where {F<:IEEEFloat}
    near = F(x)
    up = mode === RoundUp || (mode === RoundFromZero && x > 0) || (mode === RoundToZero && x < 0)
    down = mode === RoundDown || (mode === RoundFromZero && x < 0) || (mode === RoundToZero && x > 0)
    return up && near < x ? nextfloat(near) : down && near > x ? prevfloat(near) : near
end

rounding(::Type{<:HardwareFloat}) = RoundNearest

modf(x) = isinf(x) ? (flipsign(zero(x), x), x) : (rem(x, one(x)), trunc(x))
