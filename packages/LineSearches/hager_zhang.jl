# Hager and Zhang's search (Algorithm 851, 2006). Its tests rest on slopes, so it works where values differ only by rounding.

Base.@kwdef struct HagerZhang
    delta::Float64 = 0.1
    sigma::Float64 = 0.9
    alphamax::Float64 = Inf
    rho::Float64 = 5.0
    epsilon::Float64 = 1e-6
    gamma::Float64 = 0.66
    linesearchmax::Int = 50
    psi3::Float64 = 0.1
end

struct Line{T}
    search::HagerZhang
    ϕdϕ::Any
    start::Probe{T}
    ceiling::T
end

function is_acceptable(line::Line, p::Probe)
    δ, σ, start = line.search.delta, line.search.sigma, line.start
    p.slope >= σ * start.slope || return false
    return δ * start.slope >= (p.value - start.value) / p.α || (2δ - 1) * start.slope >= p.slope && p.value <= line.ceiling
end

is_low(line::Line, p::Probe) = p.slope < 0 && p.value <= line.ceiling

# The function falls at both ends but is too high at `b`, so it rises somewhere between.
function bisected(line::Line, a::Probe, b::Probe)
    while b.α - a.α > eps(b.α)
        middle = probe(line.ϕdϕ, (a.α + b.α) / 2)
        middle.slope >= 0 && return a, middle
        is_low(line, middle) ? (a = middle) : (b = middle)
    end
    return a, b
end

function narrowed(line::Line, a::Probe, b::Probe, c::Probe)
    a.α <= c.α <= b.α || return a, b
    return c.slope >= 0 ? (a, c) : is_low(line, c) ? (c, b) : bisected(line, a, c)
end

secant(a::Probe, b::Probe) = (a.α * b.slope - b.α * a.slope) / (b.slope - a.slope)

# A secant step, and another from the end that it moved. An acceptable probe comes back as both ends.
function double_secant(line::Line, a::Probe, b::Probe)
    a.slope < 0 <= b.slope || return a, a
    c = probe(line.ϕdϕ, secant(a, b))
    is_acceptable(line, c) && return c, c
    low, high = narrowed(line, a, b, c)
    α = high === c ? secant(b, high) : low === c ? secant(a, low) : oftype(c.α, NaN)
    low.α <= α <= high.α || return low, high
    c = probe(line.ϕdϕ, α)
    return is_acceptable(line, c) ? (c, c) : narrowed(line, low, high, c)
end

# Lengthens the step until a minimum is enclosed.
function enclosed(line::Line{T}, c::Probe) where {T}
    a, search, limit = line.start, line.search, T(line.search.alphamax)
    for _ in 1:search.linesearchmax
        c.slope >= 0 && return a, c
        is_low(line, c) || return bisected(line, line.start, c)
        a, α = c, min(T(search.rho) * c.α, limit)
        while nextfloat(a.α) < α && (c = probe(line.ϕdϕ, α); !is_finite(c))
            limit, α = α, (a.α + α) / 2
        end
        nextfloat(a.α) < α || return a, a
    end
    throw(LineSearchException("Linesearch failed to converge, reached maximum iterations $(search.linesearchmax).", c.α))
end

function (search::HagerZhang)(ϕ, dϕ, ϕdϕ, guess, ϕ0::T, dϕ0) where {T}
    line = Line{T}(search, ϕdϕ, origin(ϕ0, dϕ0), ϕ0 + search.epsilon * abs(ϕ0))
    a, b = enclosed(line, finite_probe(line.ϕdϕ, T(min(guess, search.alphamax)), search.psi3))
    for _ in 1:search.linesearchmax
        b.α - a.α <= eps(b.α) && return a.α, a.value
        low, high = double_secant(line, a, b)
        if high.α - low.α >= search.gamma * (b.α - a.α)
            low, high = narrowed(line, low, high, probe(line.ϕdϕ, (low.α + high.α) / 2))
        end
        a, b = low, high
    end
    throw(LineSearchException("Linesearch failed to converge, reached maximum iterations $(search.linesearchmax).", a.α))
end
