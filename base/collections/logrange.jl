# Elements in constant ratio. `extra` holds the logarithms of the endpoints over `len - 1`.
struct LogRange{T<:Real,X} <: AbstractVector{T}
    start::T
    stop::T
    len::Int
    extra::Tuple{X,X}

    function LogRange{T}(start::T, stop::T, len::Int) where {T<:Real}
        T <: Integer && throw(ArgumentError("LogRange{T} does not support integer types"))
        (iszero(start) || iszero(stop)) && throw(DomainError((start, stop), "LogRange cannot start or stop at zero"))
        (start < 0 || stop < 0) && throw(DomainError((start, stop), "LogRange does not accept negative numbers"))
        isfinite(start) && isfinite(stop) ||
            throw(DomainError((start, stop), "LogRange is only defined for finite start & stop"))
        len < 0 && throw(ArgumentError("LogRange($start, $stop, $len): can't have negative length"))
        len == 1 && start != stop &&
            throw(ArgumentError("LogRange($start, $stop, $len): endpoints differ, while length is 1"))
        extra = (precise_log(start) / max(len - 1, 1), precise_log(stop) / max(len - 1, 1))
        return new{T,typeof(extra[1])}(start, stop, len, extra)
    end
end

LogRange{T}(start::Real, stop::Real, len::Integer) where {T} =
    LogRange{T}(convert(T, start), convert(T, stop), Int(len))
LogRange(start::Real, stop::Real, len::Integer) = LogRange{float(promote_typeof(start, stop))}(start, stop, len)
logrange(start::Real, stop::Real, length::Integer) = LogRange(start, stop, length)
logrange(start::Real, stop::Real; length::Integer) = LogRange(start, stop, length)

size(r::LogRange) = (r.len,)
first(r::LogRange) = r.start
last(r::LogRange) = r.stop

function getindex(r::LogRange{T}, i::Int) where {T}
    checkbounds(r, i)
    i == 1 && return r.start
    i == r.len && return r.stop
    return T(precise_exp(r.extra[1] * float(r.len - i) + r.extra[2] * float(i - 1)))
end

const PRECISE_LOG2 = TwicePrecision{Float64}(0.6931471805599453, 2.3190468138462996e-17)

precise_log(x) = log(x isa Union{Float16,Float32} ? Float64(x) : x)
precise_exp(x) = exp(x)

# One step of Newton's method doubles the precision of the logarithm.
function precise_log(x::Float64)
    fraction, power = frexp(x)
    rough = log(fraction)
    return PRECISE_LOG2 * Float64(power) + (exp_series(TwicePrecision(-rough)) * fraction - 1.0) + rough
end

function precise_exp(x::TwicePrecision{Float64})
    power = round(x.hi / PRECISE_LOG2.hi)
    return ldexp(Float64(exp_series(x - PRECISE_LOG2 * power)), Int(power))
end

# For `abs(x) < 1`.
function exp_series(x::TwicePrecision{Float64})
    sum = TwicePrecision(1.0)
    for k in 24:-1:1
        sum = sum * x / Float64(k) + 1.0
    end
    return sum
end
