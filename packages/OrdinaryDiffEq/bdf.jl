# Backward differentiation of orders 1 to 5 with quasi-constant steps (Shampine and Reichelt, 1997).

const BDF = Union{FBDF,QBDF,QNDF}
const MAX_ORDER = 5

tableau(::BDF) = hermite_tableau(2, true)

"`differences[j+1]` is the `j`th backward difference of the states up to time `t`, at a spacing of `dt`."
struct History{T}
    t::Float64
    dt::Float64
    order::Int
    equal_steps::Int
    differences::Vector{Vector{T}}
end

harmonic(k::Int) = sum(inv, 1:k; init=0.0)
kappa(alg, k::Int) = alg isa QNDF && k < MAX_ORDER ? (-0.185, -1 / 9, -0.0823, -0.0415)[k] : 0.0
error_constant(alg, k::Int) = kappa(alg, k) * harmonic(k) + 1 / (k + 1)

function weighted_sum(weight, vectors::Vector{Vector{T}}, orders) where {T}
    total = zero(vectors[1])
    for j in orders
        add_weighted!(total, [Float64(weight(j))], vectors[j+1], 1.0)
    end
    return total
end

# The weight of the `j`th difference in the state `s` steps ahead.
newton_weight(j::Int, s) = prod(m -> (s + m) / (m + 1), 0:j-1; init=1.0)

function respaced(h::History{T}, dt::Float64) where {T}
    abs(dt - h.dt) <= 1e-12abs(dt) && return h
    ratio, differences = dt / h.dt, copy(h.differences)
    for i in 1:h.order
        weight(j) = sum(m -> (-1)^m * binomial(i, m) * newton_weight(j, -m * ratio), 0:i)
        differences[i+1] = weighted_sum(weight, h.differences, i:h.order)
    end
    return History{T}(h.t, dt, h.order, 0, differences)
end

function fresh_history(it::ODEIntegrator{T}, dt::Float64) where {T}
    differences = [zero(it.state) for _ in 0:MAX_ORDER+2]
    differences[1] = copy(it.state)
    has_mass(it.f) || (differences[2] = dt * it.slope)
    return History{T}(now(it), dt, 1, 0, differences)
end

# Newton's method for `M (ψ + d) = c f(predicted + d)`. It gives `d`, or `nothing` if it converges too slowly.
function corrected(it::ODEIntegrator, factors, predicted::Vector, ψ::Vector, c::Float64)
    factors === nothing && return nothing
    d, before = zero(predicted), Inf
    copyto!(it.trial, predicted)
    for _ in 1:(it.opts.adaptive ? 5 : 50)
        change = ldiv!(factors, slope!(it.trial_slope, it, it.trial, it.t + it.dt) - it.f.mass_matrix * (ψ + d) / c)
        size = scaled_norm(it, change)
        size < before || return nothing
        map!(+, it.trial, predicted, map!(+, d, d, change))
        size < 1e-4 || size^2 / (before - size) < 0.01 && before < Inf ? (return d) : (before = size)
    end
    return nothing
end

# After enough equal steps, the order next to this one that allows the longest step is chosen.
function next_order!(it::ODEIntegrator, h::History)
    k, alg = h.order, it.sol.alg
    h.equal_steps > k || return (it.control = (0.0, 0.0, 1.0, 1.0); k)
    growth(j) = (error_constant(alg, j) * scaled_norm(it, h.differences[j+2]))^(-1 / (j + 1))
    best = argmax(growth, max(k - 1, 1):min(k + 1, MAX_ORDER))
    factor = min(0.8growth(best), 10.0)
    it.control = (0.0, 0.0, factor, factor)
    return best
end

mutable struct Multistep{T}
    accepted::Union{Nothing,History{T}}
    proposed::Union{Nothing,History{T}}
    jacobian::Union{Nothing,Matrix{T}}
    factors::Any
    factored_for::Float64
end

continues(h, it) = h !== nothing && abs(h.t - now(it)) <= 4eps(h.t) && h.differences[1] == it.state

stepper(::BDF, it::ODEIntegrator{T}) where {T} = (memory = Multistep{T}(nothing, nothing, nothing, nothing, NaN); () -> bdf_step!(it, memory))

function bdf_step!(it::ODEIntegrator{T}, memory::Multistep{T}) where {T}
    dt, alg = Float64(primal(it.dt)), it.sol.alg
    memory.accepted = continues(memory.proposed, it) ? memory.proposed : continues(memory.accepted, it) ? memory.accepted :
                      (memory.jacobian = nothing; fresh_history(it, dt))
    h = respaced(memory.accepted, dt)
    k, D = h.order, copy(h.differences)
    α = (1 - kappa(alg, k)::Float64) * harmonic(k)
    predicted, ψ, d = weighted_sum(_ -> 1, D, 0:k), weighted_sum(j -> harmonic(j) / α, D, 1:k), nothing
    it.control = (1 / (k + 1), 0.0, 0.2, 1.0)
    # The Jacobian is kept for as long as Newton's method converges with it.
    while d === nothing
        is_fresh = memory.jacobian === nothing
        is_fresh && (memory.jacobian = jacobian(it))
        if is_fresh || memory.factored_for != α / dt
            memory.factors, memory.factored_for = factorised!(copy(memory.jacobian), it.f.mass_matrix, α / dt), α / dt
        end
        d = corrected(it, memory.factors, predicted, ψ, dt / α)::Union{Nothing,Vector{T}}
        d === nothing && (is_fresh ? (return Inf) : (memory.jacobian = nothing))
    end
    estimate = it.opts.adaptive ? error_constant(alg, k)::Float64 * scaled_norm(it, d) : 0.0
    estimate <= 1 || return estimate
    D[k+3], D[k+2] = d - D[k+2], d
    for j in k+1:-1:2
        D[j] += D[j+1]
    end
    D[1] = copy(it.trial)
    finish_step!(it, weighted_sum(j -> (j == 1 ? 1 : -1 / (j * (j - 1))) / dt, D, 1:k), weighted_sum(j -> 1 / (j * dt), D, 1:k))
    order = next_order!(it, History{T}(now(it) + dt, dt, k, h.equal_steps + 1, D))
    memory.proposed = History{T}(now(it) + dt, dt, order, order == k ? h.equal_steps + 1 : 0, D)
    return estimate
end
