# The fixed step, Armijo's backtracking, and searches for the strong Wolfe conditions.

struct Static end

function (::Static)(ϕ, dϕ, ϕdϕ, α, ϕ0=nothing, dϕ0=nothing)
    p = finite_probe(a -> (ϕ(a), 0), α, 0.5)
    return p.α, p.value
end

Base.@kwdef struct BackTracking
    c_1::Float64 = 1e-4
    ρ_hi::Float64 = 0.5
    ρ_lo::Float64 = 0.1
    iterations::Int = 1000
    order::Int = 3
    maxstep::Float64 = Inf
end

function (search::BackTracking)(ϕ, dϕ, ϕdϕ, guess, ϕ0, dϕ0)
    search.order in (2, 3) || throw(ArgumentError("the order of BackTracking must be 2 or 3"))
    α, value = Static()(ϕ, dϕ, ϕdϕ, guess)
    excess(a, y) = (y - ϕ0 - dϕ0 * a) / a^2
    before, earlier = α, excess(α, value)
    for iteration in 1:search.iterations
        value <= ϕ0 + search.c_1 * α * dϕ0 && return α, value
        # The least point of ϕ0 + dϕ0 t + b t² + a t³ through the last one or two values.
        a = search.order == 2 || iteration == 1 ? zero(α) : (excess(α, value) - earlier) / (α - before)
        b = excess(α, value) - a * α
        next = -dϕ0 / (b + sqrt(max(b^2 - 3a * dϕ0, 0)))
        before, earlier = α, excess(α, value)
        α = oftype(α, isnan(next) ? search.ρ_hi * α : clamp(next, search.ρ_lo * α, search.ρ_hi * α))
        value = ϕ(α)
    end
    throw(LineSearchException("Linesearch failed to converge, reached maximum iterations $(search.iterations).", α))
end

Base.@kwdef struct StrongWolfe
    c_1::Float64 = 1e-4
    c_2::Float64 = 0.9
    ρ::Float64 = 2.0
end

Base.@kwdef struct MoreThuente
    f_tol::Float64 = 1e-4
    gtol::Float64 = 0.9
    x_tol::Float64 = 1e-8
    alphamin::Float64 = 1e-16
    alphamax::Float64 = 65536.0
    maxfev::Int = 100
end

(search::StrongWolfe)(ϕ, dϕ, ϕdϕ, α, ϕ0, dϕ0) =
    strong_wolfe(ϕdϕ, α, origin(ϕ0, dϕ0), MoreThuente(f_tol=search.c_1, gtol=search.c_2), search.ρ)
(search::MoreThuente)(ϕ, dϕ, ϕdϕ, α, ϕ0, dϕ0) = strong_wolfe(ϕdϕ, α, origin(ϕ0, dϕ0), search, 4.0)

# The least point of the cubic through two probes, kept away from both.
function cubic_point(a::Probe, b::Probe)
    d1 = a.slope + b.slope - 3 * (a.value - b.value) / (a.α - b.α)
    d2 = sign(b.α - a.α) * sqrt(max(d1^2 - a.slope * b.slope, 0))
    fraction = (b.slope + d2 - d1) / (b.slope - a.slope + 2d2)
    return b.α - (b.α - a.α) * oftype(b.α, isfinite(fraction) ? clamp(fraction, 0.05, 0.95) : 0.5)
end

# Nocedal and Wright's algorithms 3.5 and 3.6. `best` is the lowest probe, and a minimum lies between it and `far`.
function strong_wolfe(ϕdϕ, α, start::Probe, limits::MoreThuente, growth)
    best, far = start, nothing
    for _ in 1:limits.maxfev
        p = probe(ϕdϕ, oftype(start.α, clamp(α, limits.alphamin, limits.alphamax)))
        if !is_finite(p) || p.value > start.value + limits.f_tol * p.α * start.slope || p.value > best.value
            far = p
        else
            (abs(p.slope) <= -limits.gtol * start.slope || p.α == limits.alphamax) && return p.α, p.value
            p.slope * (p.α - best.α) >= 0 && (far = best)
            best = p
        end
        far !== nothing && abs(far.α - best.α) <= max(limits.x_tol * best.α, limits.alphamin) && break
        α = far === nothing ? growth * best.α : cubic_point(best, far)
    end
    return best.α, best.value
end
