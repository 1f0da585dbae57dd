# Random searches for a global minimum. `s` holds the best point that they have seen.

function consider!(s::Search, x::Vector)
    y = evaluate(s, x)
    (y < s.value || isnan(s.value)) && ((s.x, s.value) = (copy(x), y))
    return y
end

default_neighbor!(x::AbstractArray, proposal::AbstractArray) = map!(v -> v + randn(), proposal, x)
log_temperature(t::Real) = 1 / log(t)

Base.@kwdef struct SimulatedAnnealing <: ZerothOrderOptimizer
    neighbor::Any = default_neighbor!
    temperature::Any = log_temperature
end

summary(::SimulatedAnnealing) = "Simulated Annealing"

is_accepted(rise, temperature) = rise <= 0 || rand() <= exp(-rise / temperature)

function begin_search!(s::Search{T}, method::SimulatedAnnealing) where {T}
    current, value, steps = copy(s.x), Ref(consider!(s, s.x)), Ref(0)
    return function ()
        proposal = similar(s.model)
        method.neighbor(shaped(current, s.model), proposal)
        x = flattened(T, proposal)::Vector{T}
        y = consider!(s, x)
        is_accepted(y - value[], method.temperature(steps[] += 1)) && (copyto!(current, x); value[] = y)
        return false
    end
end

Base.@kwdef struct ParticleSwarm <: ZerothOrderOptimizer
    lower::AbstractArray = []
    upper::AbstractArray = []
    n_particles::Int = 0
end

summary(::ParticleSwarm) = "Particle Swarm"

# Clerc's constricted swarm. In each round one extra trial perturbs the best point, so that a small swarm does not stall.
function begin_search!(s::Search{T}, method::ParticleSwarm) where {T}
    n = length(s.x)
    lower, upper = bound(method.lower, n, T(-Inf)), bound(method.upper, n, T(Inf))
    spans = T[isfinite(upper[i] - lower[i]) ? upper[i] - lower[i] : 4max(abs(s.x[i]), 1) for i in 1:n]
    scattered(i) = isfinite(upper[i] - lower[i]) ? lower[i] + rand() * spans[i] : s.x[i] + (rand() - 0.5) * spans[i]
    count = method.n_particles > 0 ? max(method.n_particles, 3) : max(n, 10)
    positions = [T[clamp(k == 1 ? s.x[i] : scattered(i), lower[i], upper[i]) for i in 1:n] for k in 1:count]
    velocities, bests, values = [zeros(T, n) for _ in 1:count], map(copy, positions), T[consider!(s, x) for x in positions]
    return function ()
        for (k, x) in enumerate(positions)
            v = velocities[k]
            for i in 1:n
                v[i] = 0.7298 * (v[i] + 2.05rand() * (bests[k][i] - x[i]) + 2.05rand() * (s.x[i] - x[i]))
                x[i] = clamp(x[i] + v[i], lower[i], upper[i])
            end
            y = consider!(s, x)
            y < values[k] && (copyto!(bests[k], x); values[k] = y)
        end
        scale = 10^(-6rand())
        consider!(s, T[clamp(s.x[i] + scale * spans[i] * randn(), lower[i], upper[i]) for i in 1:n])
        return false
    end
end

"Corana's annealing within bounds. An iteration is one trial."
Base.@kwdef struct SAMIN <: AbstractConstrainedOptimizer
    nt::Int = 5
    ns::Int = 5
    t0::Float64 = 2.0
    rt::Float64 = 0.9
    neps::Int = 5
    f_tol::Float64 = 1e-12
    x_tol::Float64 = 1e-6
    verbosity::Int = 0
end

summary(::SAMIN) = "SAMIN"

"A method together with the bounds that it must keep."
struct Bounded{M,T} <: AbstractConstrainedOptimizer
    method::M
    lower::Vector{T}
    upper::Vector{T}
    options::Options
end

summary(b::Bounded) = summary(b.method)

function begin_search!(s::Search{T}, b::Bounded{SAMIN}) where {T}
    method, n, spans = b.method, length(s.x), b.upper - b.lower
    method.verbosity == 0 || throw(ArgumentError("SAMIN supports only `verbosity=0`; use `show_trace`"))
    all(isfinite, spans) || throw(ArgumentError("SAMIN needs finite bounds"))
    x, value, reach, accepted = copy(s.x), Ref(consider!(s, s.x)), copy(spans), zeros(Int, n)
    temperature, trials, history = Ref(method.t0), Ref(0), fill(T(Inf), method.neps)
    return function ()
        i = trials[] % n + 1
        before, proposal = x[i], x[i] + (2rand() - 1) * reach[i]
        x[i] = b.lower[i] <= proposal <= b.upper[i] ? proposal : b.lower[i] + rand() * spans[i]
        y = consider!(s, x)
        is_accepted(y - value[], temperature[]) ? (value[] = y; accepted[i] += 1) : (x[i] = before)
        (trials[] += 1) % (n * method.ns) == 0 || return false
        # The reach is tuned so that about half of the trials are accepted.
        for k in 1:n
            ratio = accepted[k] / method.ns
            reach[k] = min(spans[k], reach[k] * (ratio > 0.6 ? 1 + 5(ratio - 0.6) : ratio < 0.4 ? 1 / (1 + 5(0.4 - ratio)) : 1))
        end
        fill!(accepted, 0)
        trials[] % (n * method.ns * method.nt) == 0 || return false
        popfirst!(push!(history, value[]))
        all(y -> y - s.value <= method.f_tol, history) && largest(reach) <= method.x_tol && (s.residual = 0)
        temperature[], value[] = temperature[] * method.rt, s.value
        copyto!(x, s.x)
        return false
    end
end
