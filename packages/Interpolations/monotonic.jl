# Piecewise cubic Hermite curves, which differ in how they choose the slope at each knot.

abstract type MonotonicInterpolationType <: Flag end
struct LinearMonotonicInterpolation <: MonotonicInterpolationType end
struct FiniteDifferenceMonotonicInterpolation <: MonotonicInterpolationType end
struct FritschCarlsonMonotonicInterpolation <: MonotonicInterpolationType end
struct FritschButlandMonotonicInterpolation <: MonotonicInterpolationType end
struct SteffenMonotonicInterpolation <: MonotonicInterpolationType end

struct AkimaMonotonicInterpolation <: MonotonicInterpolationType end
struct CardinalMonotonicInterpolation{T<:Real} <: MonotonicInterpolationType
    tension::T
end

struct MonotonicInterpolation{T,G,S} <: AbstractInterpolation{T,1}
    knots::G
    values::Vector{T}
    slopes::Vector{T}
    scheme::S
end

# From the secants `a` and `b` of the cells on either side, whose widths are `g` and `h`.
knot_slope(::FiniteDifferenceMonotonicInterpolation, a, b, g, h) = (a + b) / 2
knot_slope(::FritschCarlsonMonotonicInterpolation, a, b, g, h) = a * b <= 0 ? zero(a) : (a + b) / 2
knot_slope(::SteffenMonotonicInterpolation, a, b, g, h) = (sign(a) + sign(b)) * min(abs(a), abs(b), abs(a * h + b * g) / 2(g + h))
knot_slope(::FritschButlandMonotonicInterpolation, a, b, g, h) = a * b <= 0 ? zero(a) : 3(g + h) * a * b / ((g + 2h) * b + (2g + h) * a)
knot_slope(scheme::CardinalMonotonicInterpolation, a, b, g, h) = (1 - scheme.tension) * (a * g + b * h) / (g + h)

knot_slopes(scheme, secants, h) =
    [secants[1]; eltype(secants)[knot_slope(scheme, secants[i-1], secants[i], h[i-1], h[i]) for i in 2:length(h)]; secants[end]]

# Each secant is weighted by how much the two on the other side differ. Two more are extrapolated at each end.
function knot_slopes(::AkimaMonotonicInterpolation, secants, h)
    length(secants) > 1 || return [secants; secants]
    m = copy(secants)
    for _ in 1:2
        m = [2m[1] - m[2]; m; 2m[end] - m[end-1]]
    end
    return map(1:length(secants)+1) do i
        left, right = abs(m[i+3] - m[i+2]), abs(m[i+1] - m[i])
        iszero(left + right) ? (m[i+1] + m[i+2]) / 2 : (left * m[i+1] + right * m[i+2]) / (left + right)
    end
end

function interpolate(x::AbstractVector, y::AbstractVector, scheme::MonotonicInterpolationType)
    scheme isa LinearMonotonicInterpolation && return interpolate((x,), y, Gridded(Linear()))
    check_grid(x, length(y), scheme)
    h = diff(x)
    secants = diff(y) ./ h
    slopes = knot_slopes(scheme, secants, h)
    if scheme isa FritschCarlsonMonotonicInterpolation
        for (i, secant) in enumerate(secants)
            radius = hypot(slopes[i], slopes[i+1])
            radius > 3abs(secant) && (slopes[i:i+1] .*= 3abs(secant) / radius)
        end
    end
    return MonotonicInterpolation(copy(x), collect(eltype(slopes), y), slopes, scheme)
end

grids(itp::MonotonicInterpolation) = (itp.knots,)
schemes(itp::MonotonicInterpolation) = (itp.scheme,)
bounds(itp::MonotonicInterpolation) = ((first(itp.knots), last(itp.knots)),)

function evaluate(itp::MonotonicInterpolation, (x,), (order,))
    i = clamp(searchsortedlast(itp.knots, x), 1, length(itp) - 1)
    h, t = itp.knots[i+1] - itp.knots[i], x - itp.knots[i]
    secant, m, n = (itp.values[i+1] - itp.values[i]) / h, itp.slopes[i], itp.slopes[i+1]
    c, d = (3secant - 2m - n) / h, (m + n - 2secant) / h^2
    return order == 0 ? evalpoly(t, (itp.values[i], m, c, d)) : order == 1 ? evalpoly(t, (m, 2c, 3d)) : 2c + 6d * t
end
