# Methods that keep a zero between two points.

abstract type AbstractBracketingMethod <: AbstractUnivariateZeroMethod end

struct A42 <: AbstractBracketingMethod end
struct AlefeldPotraShi <: AbstractBracketingMethod end
struct Bisection <: AbstractBracketingMethod end
struct Brent <: AbstractBracketingMethod end
struct Chandrapatla <: AbstractBracketingMethod end
struct FalsePosition <: AbstractBracketingMethod end
struct ITP <: AbstractBracketingMethod end
struct Ridders <: AbstractBracketingMethod end

"`a` is the newer end and `b` the older. `c` and then `d` are the points that were last dropped."
mutable struct Bracket{X,Y}
    a::X
    b::X
    c::X
    d::X
    fa::Y
    fb::Y
    fc::Y
    fd::Y
    weight::Y       # `fb`, reduced for each step that has left `b` in place
    width::X        # at the start of the present round of steps
    const first_width::X
    steps::Int
end

function bracket(interval)
    interval isa Number && throw(ArgumentError("Need extrema to return two distinct values"))
    a, b = float.(promote(extrema(interval)...))
    return (isinf(a) ? nextfloat(a) : a), (isinf(b) ? prevfloat(b) : b)
end

# Ends of very different size are split by exponent, so that few steps are ever needed.
function midpoint(a, b)
    sign(a) * sign(b) < 0 && return zero(a)
    small, large = minmax(abs(a), abs(b))
    return 0 < small < large / 1024 ? sign(a) * sqrt(small) * sqrt(large) : a / 2 + b / 2
end

is_inside(s::Bracket, x) = min(s.a, s.b) < x < max(s.a, s.b)
secant(a, fa, b, fb) = a - fa * (b - a) / (fb - fa)

# Where the polynomial that gives x in terms of f(x) through these points has f = 0.
function inverse_interpolation(xs::Tuple, ys::Tuple)
    length(xs) == 1 && return xs[1]
    return secant(inverse_interpolation(Base.front(xs), Base.front(ys)), ys[1], inverse_interpolation(Base.tail(xs), Base.tail(ys)), ys[end])
end

inverse_quadratic(s::Bracket) = inverse_interpolation((s.a, s.b, s.c), (s.fa, s.fb, s.fc))

# Newton's steps on the parabola through three points.
function parabola_zero(s::Bracket)
    slope = (s.fb - s.fa) / (s.b - s.a)
    bend = ((s.fc - s.fb) / (s.c - s.b) - slope) / (s.c - s.a)
    x = bend * s.fa > 0 ? s.a : s.b
    for _ in 1:3
        x -= (s.fa + (slope + bend * (x - s.b)) * (x - s.a)) / (slope + bend * (2x - s.a - s.b))
    end
    return x
end

# Each method proposes a point. One that is not inside the bracket is replaced by the midpoint.
proposal(::Bisection, s::Bracket) = s.a
proposal(::FalsePosition, s::Bracket) = s.steps % 6 == 5 && abs(s.b - s.a) > s.width / 2 ? s.a : secant(s.a, s.fa, s.b, s.weight)

function proposal(::Chandrapatla, s::Bracket)
    ξ, ϕ = (s.a - s.b) / (s.c - s.b), (s.fa - s.fb) / (s.fc - s.fb)
    return ϕ^2 < ξ && (1 - ϕ)^2 < 1 - ξ ? inverse_quadratic(s) : s.a
end

# Interpolation, while it keeps shortening the steps and stays near the better end.
function proposal(::Brent, s::Bracket)
    best, other = abs(s.fa) < abs(s.fb) ? (s.a, s.b) : (s.b, s.a)
    x = s.steps == 0 ? secant(s.a, s.fa, s.b, s.fb) : inverse_quadratic(s)
    return abs(x - best) < 3abs(other - best) / 4 && (s.steps < 2 || abs(x - best) < abs(s.c - s.d) / 2) ? x : s.a
end

# A midpoint, and then the zero of the line through the three points after an exponential is divided out.
function proposal(::Ridders, s::Bracket)
    iseven(s.steps) && return s.a / 2 + s.b / 2
    return s.a + (s.a - s.c) * sign(s.fc - s.fb) * s.fa / sqrt(s.fa^2 - s.fb * s.fc)
end

# Oliveira and Takahashi: interpolate, truncate towards the middle, and project to where bisection's bound holds.
function proposal(::ITP, s::Bracket)
    middle, width, x = s.a / 2 + s.b / 2, abs(s.b - s.a), secant(s.a, s.fa, s.b, s.fb)
    shift = min(width^2 / 5s.first_width, abs(middle - x))
    radius = max(s.first_width / oftype(middle, 2)^s.steps - width / 2, 0)
    return clamp(x + copysign(shift, middle - x), middle - radius, middle + radius)
end

# Rounds of interpolations, a secant step of double length, and a bisection if those did not halve the bracket.
function proposal(method::Union{A42,AlefeldPotraShi}, s::Bracket)
    s.steps == 0 && return secant(s.a, s.fa, s.b, s.fb)
    if s.steps % 3 == 0
        best, residual = abs(s.fa) < abs(s.fb) ? (s.a, s.fa) : (s.b, s.fb)
        x = best - 2residual * (s.b - s.a) / (s.fb - s.fa)
        return abs(x - best) <= abs(s.b - s.a) / 2 && abs(s.b - s.a) <= s.width / 2 ? x : s.a
    end
    x = method isa A42 ? inverse_interpolation((s.a, s.b, s.c, s.d), (s.fa, s.fb, s.fc, s.fd)) : s.a
    return is_inside(s, x) ? x : parabola_zero(s)
end

function narrow!(s::Bracket, x, fx)
    s.steps % 3 == 1 && (s.width = abs(s.b - s.a))
    s.d, s.fd = s.c, s.fc
    if sign(fx) == sign(s.fa)
        # Anderson and Björck's factor.
        s.c, s.fc, s.weight = s.a, s.fa, s.weight * (abs(fx) < abs(s.fa) ? 1 - fx / s.fa : one(fx) / 2)
    else
        s.c, s.fc, s.b, s.fb, s.weight = s.b, s.fb, s.a, s.fa, s.fa
    end
    s.a, s.fa, s.steps = x, fx, s.steps + 1
end

function search(method::AbstractBracketingMethod, functions, interval, limits, tracks)
    f = functions isa Tuple ? functions[1] : functions
    a, b = bracket(interval)
    fa, fb = promote(float(f(a)), float(f(b)))
    sign(fa) * sign(fb) <= 0 || throw(ArgumentError("The interval [a,b] is not a bracketing interval.\n" *
        "You need f(a) and f(b) to have different signs (f(a) * f(b) < 0).\nConsider a different bracket or try fzero(f, c) with an initial guess c.\n\n"))
    xatol, xrtol, atol, rtol = something(limits.xatol, 0), something(limits.xrtol, 0), something(limits.atol, 0), something(limits.rtol, 0)
    s = Bracket(a, b, a, a, fa, fb, fa, fa, fb, b - a, b - a, 0)
    while s.steps <= something(limits.maxiters, 10_000)
        tracks === nothing || push!(tracks.abₛ, minmax(s.a, s.b))
        best, residual = abs(s.fa) < abs(s.fb) ? (s.a, abs(s.fa)) : (s.b, abs(s.fb))
        (residual <= max(atol, rtol * abs(best)) || abs(s.b - s.a) <= max(xatol, xrtol * abs(best))) && return best
        x = oftype(a, proposal(method, s))
        # Interpolation that has converged on one end must still close the bracket.
        method isa Bisection || s.steps == 0 || abs(x - best) > eps(best) || x == s.a || (x = best + copysign(2eps(best), s.a + s.b - 2best))
        is_inside(s, x) || (x = midpoint(s.a, s.b))
        is_inside(s, x) || return best
        fx = oftype(fa, f(x))
        isnan(fx) && return x
        narrow!(s, x, fx)
    end
    return oftype(a, NaN)
end
