# Ranges whose elements are computed from their index, so that rounding errors do not add up.

# `r[i]` is `ref + (i - offset) * step`.
struct StepRangeLen{T,R,S,L<:Integer} <: AbstractRange{T}
    ref::R
    step::S
    len::L
    offset::L

    function StepRangeLen{T,R,S,L}(ref::R, step::S, len::Integer, offset::Integer=1) where {T,R,S,L}
        if T <: Integer && !isinteger(ref + step)
            throw(ArgumentError("StepRangeLen{<:Integer} cannot have non-integer step"))
        end
        len >= 0 || throw(ArgumentError("length cannot be negative, got $len"))
        1 <= offset <= max(1, len) || throw(ArgumentError("StepRangeLen: offset must be in [1,$len], got $offset"))
        return new(ref, step, len, offset)
    end
end

StepRangeLen{T,R,S}(ref::R, step::S, len::Integer, offset::Integer=1) where {T,R,S} =
    StepRangeLen{T,R,S,promote_type(Int, typeof(len))}(ref, step, len, offset)
StepRangeLen{T}(ref::R, step::S, len::Integer, offset::Integer=1) where {T,R,S} =
    StepRangeLen{T,R,S}(ref, step, len, offset)
StepRangeLen(ref, step, len::Integer, offset::Integer=1) =
    StepRangeLen{typeof(ref + zero(step))}(ref, step, len, offset)
StepRangeLen(ref::TwicePrecision{T}, step::TwicePrecision{T}, len::Integer, offset::Integer=1) where {T} =
    StepRangeLen{T}(ref, step, len, offset)

const PreciseRange{T} = StepRangeLen{T,<:TwicePrecision,<:TwicePrecision}

length(r::StepRangeLen) = r.len
step(r::StepRangeLen) = r.step
step(r::StepRangeLen{T}) where {T<:AbstractFloat} = T(r.step)
step_hp(r::StepRangeLen) = r.step
step_hp(r::AbstractRange) = step(r)

unsafe_getindex(r::StepRangeLen{T}, i::Integer) where {T} = T(r.ref + (i - r.offset) * r.step)

# The step's high part has so few bits that its product with any index is exact.
function unsafe_getindex(r::PreciseRange{T}, i::Integer) where {T}
    hi, lo = precise_element(r, i)
    return T(hi + lo)
end

@inline function precise_element(r::PreciseRange, i::Integer)
    steps = i - r.offset
    hi, carry = add12(r.ref.hi, steps * r.step.hi)
    return hi, carry + (steps * r.step.lo + r.ref.lo)
end

reference_at(r::PreciseRange, i::Integer) = TwicePrecision(add12(precise_element(r, i)...)...)

# A float range from a start and step given in extra precision. `Float64` needs pairs of floats for
# that; for the narrower types one `Float64` is enough.
function precise_range(::Type{Float64}, ref::TwicePrecision, step::TwicePrecision, len::Integer, offset::Integer)
    return StepRangeLen(ref, with_spare_bits(step, index_bits(len, offset)), len, offset)
end

precise_range(::Type{T}, ref::TwicePrecision, step::TwicePrecision, len::Integer, offset::Integer) where {T} =
    StepRangeLen{T}(Float64(ref), Float64(step), len, offset)

# How many low bits the step must leave clear for the farthest index.
index_bits(len, offset) = len < 2 ? 0 : min(27, top_set_bit(Int(max(offset - 1, len - offset)) - 1) + 1)

# The range of `(start + k * step) / denominator`, referred to its element nearest zero.
function ratio_range(::Type{T}, start::Integer, step::Integer, len::Integer, denominator::Integer) where {T}
    offset = len < 2 || step == 0 ? 1 : clamp(round(Int, -start / step + 1), 1, Int(len))
    ref = start + (offset - 1) * step
    T === Float64 || return StepRangeLen{T}(ref / denominator, step / denominator, len, offset)
    return precise_range(T, precise_ratio(ref, denominator), precise_ratio(step, denominator), len, offset)
end

# The range taken at its word, when its numbers are not simple fractions.
literal_range(start::Float64, step::Float64, len::Integer) =
    StepRangeLen(TwicePrecision(start), TwicePrecision(step), len)
literal_range(start::T, step::T, len::Integer) where {T} = StepRangeLen{T}(Float64(start), Float64(step), len)

# The simplest fraction that rounds to `x`, by continued fractions, or a close one if its terms
# would grow too large. The denominator is zero when there is none.
function simple_fraction(x::T) where {T<:IEEEFloat}
    # The terms are whole floats, whose products stay exact and need no overflow checks.
    limit = T === Float64 ? 16777216.0 : 2048.0
    numerator, denominator, older_numerator, older_denominator = 1.0, 0.0, 0.0, 1.0
    rest = x
    while abs(rest) <= limit
        whole = trunc(rest)
        next_numerator, next_denominator = whole * numerator + older_numerator, whole * denominator + older_denominator
        abs(next_numerator) <= limit && abs(next_denominator) <= limit || break
        older_numerator, older_denominator = numerator, denominator
        numerator, denominator = next_numerator, next_denominator
        T(numerator) / T(denominator) == x && break
        rest = inv(rest - whole)
    end
    return whole_number(numerator), whole_number(denominator)
end

# For a whole `x` that is known to fit.
whole_number(x::Float64) = float_to_int(Int, x + 0.0)

# The simple fraction that is `x`. The denominator is zero when there is none.
@inline function matching_fraction(x::T) where {T}
    numerator, denominator = simple_fraction(x)
    return numerator, denominator != 0 && T(numerator / denominator) == x ? denominator : 0
end

exact_denominator(x) = matching_fraction(x)[2]

# A denominator that makes both numbers whole, or zero.
function shared_denominator(a::T, b::T, a_denominator::Int, b_denominator::Int) where {T}
    (a_denominator == 0 || b_denominator == 0) && return 0
    common = a_denominator == 1 || b_denominator == 1 ? 1 : gcd(a_denominator, b_denominator)
    shared = a_denominator * div(b_denominator, common)
    return abs(a * shared) <= maxintfloat(T) && abs(b * shared) <= maxintfloat(T) ? shared : 0
end

isbetween(a, x, b) = a <= x <= b || b <= x <= a

(::Colon)(start::T, stop::T) where {T<:AbstractFloat} = (:)(start, T(1), stop)

float_range(start::T, step::T, stop::T) where {T} =
    StepRangeLen(start, step, max(0, convert(Integer, fld(stop - start, step)) + 1))

function float_range(start::T, step::T, stop::T) where {T<:IEEEFloat}
    step == 0 && throw(ArgumentError("range step cannot be zero"))
    denominator = shared_denominator(start, step, exact_denominator(start), exact_denominator(step))
    to, to_denominator = matching_fraction(stop)
    if denominator != 0 && to_denominator != 0
        from, by = round(Int, start * denominator), round(Int, step * denominator)
        len = max(0, div(denominator * to - to_denominator * from + by * to_denominator, by * to_denominator))
        # The products above may have overflowed.
        if isbetween(start, start + (len - 1) * step, stop + step / 2) && !isbetween(start, start + len * step, stop)
            return ratio_range(T, from, by, len, denominator)
        end
    end
    steps = (stop - start) / step
    steps <= 0 && return literal_range(start, step, steps == 0 ? 1 : 0)
    len = round(Int, steps) + 1
    final = start + (len - 1) * step
    return literal_range(start, step, len - (start < stop < final) - (start > stop > final))
end

function range_start_step_length(start::T, step::T, len::Integer) where {T<:IEEEFloat}
    denominator = shared_denominator(start, step, exact_denominator(start), exact_denominator(step))
    denominator == 0 && return literal_range(start, step, len)
    return ratio_range(T, round(Int, denominator * start), round(Int, denominator * step), len, denominator)
end

function check_endpoints(start, stop, len)
    len >= 0 || throw(ArgumentError("range($start, stop=$stop, length=$len): negative length"))
    len != 1 || start == stop || throw(ArgumentError("range($start, stop=$stop, length=$len): endpoints differ"))
    return nothing
end

function range_start_stop_length(start::T, stop::T, len::Integer) where {T<:IEEEFloat}
    check_endpoints(start, stop, len)
    len < 2 && return two_ended_stub(start, stop, len)
    start == stop && return literal_range(start, zero(T), len)
    denominator = shared_denominator(start, stop, simple_fraction(start)[2], simple_fraction(stop)[2])
    if denominator != 0
        from, to = round(Int, denominator * start), round(Int, denominator * stop)
        T(from / denominator) == start && T(to / denominator) == stop &&
            return ratio_span(T, from, to, len, denominator)
    end
    return literal_span(start, stop, Int(len))
end

# With fewer than two elements, the step is only there to make `first` and `last` the endpoints.
two_ended_stub(start::Float64, stop::Float64, len) =
    StepRangeLen(TwicePrecision(start), TwicePrecision(start, -stop), len)
two_ended_stub(start::T, stop::T, len) where {T} = StepRangeLen{T}(Float64(start), Float64(start) - Float64(stop), len)

function range_start_stop_length(start::T, stop::T, len::Integer) where {T<:Integer}
    float(T) <: IEEEFloat || return LinRange{float(T)}(start, stop, len)
    len < 2 || start == stop ? range_start_stop_length(float(start), float(stop), len) :
        ratio_span(float(T), start, stop, len, 1)
end

function ratio_span(::Type{T}, from::Integer, to::Integer, len::Integer, denominator::Integer) where {T}
    small(n) = -MAX_EXTENT <= n <= MAX_EXTENT
    all_true(map(small, (from, to, len, denominator))) && return ratio_span(T, Int, from, to, len, denominator)
    R = Core._return_type(ratio_span, Tuple{Type{T},Type{Int},typeof(from),typeof(to),typeof(len),typeof(denominator)})
    return Core.opaque(ratio_span)(T, Int128, from, to, len, denominator)::R
end

# `W` is an integer type that holds the products.
function ratio_span(::Type{T}, ::Type{W}, from::Integer, to::Integer, len::Integer, denominator::Integer) where {T,W}
    zero_at = -Float64(from) / (Float64(to) - Float64(from))
    offset = round(Int, clamp(zero_at * (len - 1) + 1, 1, len))
    ref = W(len - offset) * W(from) + W(offset - 1) * W(to)
    scale = W(len - 1) * W(denominator)
    step = W(to) - W(from)
    T === Float64 || return StepRangeLen{T}(ref / scale, step / scale, len, offset)
    return precise_range(T, precise_ratio(ref, scale), precise_ratio(step, scale), len, offset)
end

# Low parts of the reference and step are chosen so that both endpoints come out exactly.
function literal_span(start::T, stop::T, len::Int) where {T}
    isfinite(start) && isfinite(stop) || throw(ArgumentError("start and stop must be finite, got $start and $stop"))
    scale = isfinite(stop - start) ? 1 : len
    span = stop / scale - start / scale
    offset = round(Int, clamp(-(start / span) / scale * (len - 1) + 1, 1, len))
    if 1 < offset < len
        t = (offset - 1) / (len - 1)
        ref = T((1 - t) * start + t * stop)
        step = offset - 1 < len - offset ? (ref - start) / (offset - 1) : (stop - ref) / (len - offset)
    else
        ref = offset == 1 ? start : stop
        step = (span / (len - 1)) * scale
    end
    pair(hi, lo) = T === Float64 ? TwicePrecision(hi, lo) : Float64(hi) + Float64(lo)
    len == 2 && !isfinite(step) && return StepRangeLen{T}(pair(start, zero(T)), pair(-start, stop), 2)
    top, reach = prevfloat(floatmax(T)), max(offset - 1, len - offset)
    limit = min((top - ref) / reach, (top + ref) / reach)
    bounded = clamp(step, -limit, limit)
    step_hi = clear_low_bits(bounded, min(cld(precision(T), 2), index_bits(len, offset)))
    first_hi, first_lo = add12((1 - offset) * step_hi, ref)
    last_hi, last_lo = add12((len - offset) * step_hi, ref)
    first_error, last_error = (start - first_hi) - first_lo, (stop - last_hi) - last_lo
    step_lo = (last_error - first_error) / (len - 1)
    return StepRangeLen{T}(pair(ref, first_error - (1 - offset) * step_lo), pair(step_hi, step_lo), len, offset)
end

StepRangeLen(r::AbstractRange) = StepRangeLen{eltype(r)}(r)
StepRangeLen{T}(r::AbstractRange) where {T} =
    T <: IEEEFloat ? range_start_step_length(T(first(r)), T(step(r)), length(r)) :
        StepRangeLen(T(first(r)), T(step(r)), length(r))
StepRangeLen{T}(r::StepRangeLen) where {T} = StepRangeLen{T}(r.ref, r.step, r.len, r.offset)
StepRangeLen{T,R,S,L}(r::AbstractRange) where {T,R,S,L} = StepRangeLen{T,R,S,L}(StepRangeLen{T}(r))
StepRangeLen{T,R,S,L}(r::StepRangeLen) where {T,R,S,L} =
    StepRangeLen{T,R,S,L}(convert(R, r.ref), convert(S, r.step), r.len, r.offset)

# `r[i]` is interpolated between the endpoints.
struct LinRange{T,L<:Integer} <: AbstractRange{T}
    start::T
    stop::T
    len::L
    lendiv::L

    function LinRange{T,L}(start, stop, len) where {T,L<:Integer}
        check_endpoints(start, stop, len)
        intervals = max(len - 1, 1)
        if T <: Integer && len > 1 && !iszero(mod(stop - start, intervals))
            throw(ArgumentError("LinRange{<:Integer} cannot have non-integer step"))
        end
        return new(start, stop, len, intervals)
    end
end

LinRange{T}(start, stop, len::Integer) where {T} =
    LinRange{T,promote_type(Int, typeof(len))}(convert(T, start), convert(T, stop), len)
LinRange(start, stop, len::Integer) = LinRange{typeof((stop - start) / len)}(start, stop, len)
LinRange{T,L}(r::AbstractRange) where {T,L} = LinRange{T,L}(first(r), last(r), length(r))
LinRange{T}(r::AbstractRange) where {T} = LinRange{T}(first(r), last(r), length(r))
LinRange(r::AbstractRange{T}) where {T} = LinRange{T}(r)

length(r::LinRange) = r.len
first(r::LinRange) = r.start
last(r::LinRange) = r.stop
step(r::LinRange) = (r.stop - r.start) / r.lendiv

function unsafe_getindex(r::LinRange{T}, i::Integer) where {T}
    t = T <: Union{Rational,Integer} ? (i - 1) // r.lendiv : T <: BigFloat ? big(i - 1) / r.lendiv : (i - 1) / r.lendiv
    return T((1 - t) * r.start + t * r.stop)
end

first(r::StepRangeLen) = unsafe_getindex(r, 1)
last(r::StepRangeLen) = unsafe_getindex(r, length(r))

@inline iterate(r::Union{StepRangeLen,LinRange}, i::Integer=0) =
    i < r.len ? (unsafe_getindex(r, i + 1), i + 1) : nothing
