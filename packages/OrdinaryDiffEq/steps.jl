# One trial step of each kind of method. It fills `trial` and `trial_slope`, and gives its error in units of the tolerance.

@inline slope!(du::Vector, it::ODEIntegrator, u::Vector, t) = (it.stats.nf += 1; evaluate!(du, it.f, it.sol.model, u, it.p, t))

# A dual number's derivatives count, so that they are accurate too.
magnitude(x) = Float64(abs(x))
magnitude(x::AbstractMeasurement) = magnitude(primal(x))
magnitude(x::Dual) = sqrt(magnitude(x.value)^2 + sum(p -> magnitude(p)^2, x.partials.values))

function scaled_norm(it::ODEIntegrator, v::Vector)
    total, abstol, reltol, state, trial = 0.0, it.opts.abstol, it.opts.reltol, it.state, it.trial
    for i in eachindex(v)
        size = magnitude(v[i])
        size == 0 || (total += (size / (abstol[i] + reltol[i] * max(magnitude(state[i]), magnitude(trial[i]))))^2)
    end
    return sqrt(total / max(length(v), 1))
end

combination!(it, weights::Weights) = add_weighted!(fill!(it.scratch, zero(eltype(it.scratch))), weights, it.increments, 1.0)

@inline function stage_state!(out::Vector, it, i::Int)
    state, weights, increments, n = it.state, it.method.stages[i], it.increments, length(out)
    for k in 1:n
        total, at = zero(eltype(out)), k
        for w in weights
            total += w * increments[at]
            at += n
        end
        out[k] = state[k] + total
    end
    return out
end

stage_time(it, i::Int) = oftype(it.t, it.t + it.method.nodes[i] * it.dt)

@inline function set_increment!(it, i::Int, v::Vector, factor)
    increments, offset = it.increments, (i - 1) * length(v)
    for k in eachindex(v)
        increments[offset+k] = factor * v[k]
    end
end

function explicit_step!(it::ODEIntegrator)
    method = it.method
    set_increment!(it, 1, it.slope, it.dt)
    for i in 2:method.result
        set_increment!(it, i, slope!(it.trial_slope, it, stage_state!(it.trial, it, i), stage_time(it, i)), it.dt)
    end
    for i in method.result+1:length(method.stages)
        set_increment!(it, i, slope!(similar(it.slope), it, stage_state!(it.scratch, it, i), stage_time(it, i)), it.dt)
    end
    method === it.other_method || (it.stiffness = Core.opaque(explicit_stiffness)(it)::Float64)
    it.opts.adaptive || return 0.0
    estimate = scaled_norm(it, combination!(it, method.errors[1]))
    length(method.errors) == 1 && return estimate
    second = scaled_norm(it, combination!(it, method.errors[2]))
    return method.order < 8 ? max(estimate, second) : estimate == 0 ? 0.0 : estimate^2 / hypot(estimate, second / 10)
end

# The last two stages are at the same time, so that their difference shows how fast the slope changes with the state.
function explicit_stiffness(it::ODEIntegrator)
    last, stages = it.method.result, it.method.stages
    change = sum(x -> magnitude(x)^2, combination!(it, push!(zeros(last - 2), -1.0, 1.0)))
    return sqrt(change / sum(x -> magnitude(x)^2, combination!(it, added(stages[last], -1.0 * stages[last-1]))))
end

# Ends the step of a method with a `hermite_tableau`. The slopes are those of its interpolant.
function finish_step!(it::ODEIntegrator, first_slope::Vector, last_slope::Vector)
    set_increment!(it, 1, first_slope, it.dt)
    set_increment!(it, 2, map!(-, it.scratch, it.trial, it.state), 1.0)
    set_increment!(it, 3, copyto!(it.trial_slope, last_slope), it.dt)
    return 0.0
end

stepper(::FunctionMap, it) = () -> (slope!(it.trial, it, it.state, it.t + it.dt); 0.0)

# The slope's derivative in the `j`th element of the state, or in time when `j` is 0.
function slope_derivative(it::ODEIntegrator{T}, j::Int) where {T}
    alg = it.sol.alg isa AutoSwitch ? it.sol.alg.stiff : it.sol.alg
    return Core.opaque(alg.autodiff::Bool && T <: Real ? dual_derivative : finite_derivative)(it, j)::Vector{T}
end

function dual_derivative(it::ODEIntegrator{T}, j::Int) where {T}
    Mark = typeof(Tag(it.f, T))
    u = [Dual{Mark}(it.state[i], T(i == j)) for i in eachindex(it.state)]
    du = zero(u)
    j == 0 ? evaluate!(du, it.f, it.sol.model, u, it.p, Dual{Mark}(T(it.t), one(T))) : evaluate!(du, it.f, it.sol.model, u, it.p, it.t)
    return T[partials(Mark, x, 1) for x in du]
end

function finite_derivative(it::ODEIntegrator{T}, j::Int) where {T}
    u, root = copy(it.state), sqrt(eps(real(T)))
    h = root * (j == 0 ? max(abs(now(it)), 1.0) : max(abs(primal(u[j])), 1e-3))
    j > 0 && (u[j] += h)
    du = slope!(similar(u), it, u, j == 0 ? oftype(it.t, it.t + h) : it.t)
    return T[(du[i] - it.slope[i]) / h for i in eachindex(u)]
end

function jacobian(it::ODEIntegrator{T}) where {T}
    n = length(it.state)
    J = zeros(T, n, n)
    it.stats.njacs += 1
    if it.f.jac === nothing
        foreach(j -> copyto!(J, (j - 1) * n + 1, slope_derivative(it, j), 1, n), 1:n)
    else
        isinplace(it.f) ? it.f.jac(J, it.u, it.p, it.t) : (J .= it.f.jac(it.u, it.p, it.t))
    end
    return J
end

# The factors of `scale * M - J`, in the place of `J`, or `nothing` if it is singular.
function factorised!(J::Matrix, M, scale)
    for j in axes(J, 2), i in axes(J, 1)
        J[i, j] = M[i, j] * scale - J[i, j]
    end
    all(isfinite, J) || return nothing
    factors = lu!(J; check=false)
    return issuccess(factors) ? factors : nothing
end

# Both kinds of stiff method solve with `M / (γ dt) - J`.
function stiff_step!(it::ODEIntegrator)
    W, scale = jacobian(it), inv(it.method.diagonal * it.dt)
    it.method === it.other_method || (it.stiffness = abs(primal(it.dt)) * maximum(row -> sum(magnitude, row), eachrow(W)))
    factors = factorised!(W, it.f.mass_matrix, scale)
    factors === nothing && return Inf
    return Core.opaque(isempty(it.method.drifts) ? implicit_step! : rosenbrock_step!)(it, factors)::Float64
end

function rosenbrock_step!(it::ODEIntegrator, factors)
    method, drift, rhs = it.method, slope_derivative(it, 0), it.trial_slope
    for i in 1:method.result-1
        i == 1 ? copyto!(rhs, it.slope) : slope!(rhs, it, stage_state!(it.trial, it, i), stage_time(it, i))
        coupled = combination!(it, method.couplings[i])
        it.f.mass_matrix === I || (coupled = it.f.mass_matrix * coupled)
        for k in eachindex(rhs)
            rhs[k] += coupled[k] / it.dt + it.dt * method.drifts[i] * drift[k]
        end
        set_increment!(it, i, ldiv!(factors, rhs), 1.0)
    end
    slope!(it.trial_slope, it, stage_state!(it.trial, it, method.result), stage_time(it, method.result))
    return it.opts.adaptive ? scaled_norm(it, combination!(it, method.errors[1])) : 0.0
end

function implicit_step!(it::ODEIntegrator, factors)
    method, γdt = it.method, it.method.diagonal * it.dt
    set_increment!(it, 1, it.slope, it.dt)
    copyto!(it.trial, it.state)
    for i in 2:method.result
        known = stage_state!(it.scratch, it, i)
        solve_stage!(it, factors, known, γdt, stage_time(it, i)) || return Inf
        map!((u, start) -> (u - start) / γdt, it.trial_slope, it.trial, known)
        set_increment!(it, i, it.trial_slope, it.dt)
    end
    slope!(it.trial_slope, it, it.trial, stage_time(it, method.result))
    # Solving damps the stiff components, which the estimate exaggerates.
    return it.opts.adaptive ? scaled_norm(it, ldiv!(factors, combination!(it, method.errors[1]))) / magnitude(primal(γdt)) : 0.0
end

# Newton's method for `trial = known + γdt * f(trial)`. A fixed step has no error control to rely on, so it converges further.
function solve_stage!(it::ODEIntegrator, factors, known::Vector, γdt, t)
    for _ in 1:(it.opts.adaptive ? 10 : 100)
        change = slope!(it.trial_slope, it, it.trial, t)
        for k in eachindex(change)
            change[k] -= (it.trial[k] - known[k]) / γdt
        end
        size = scaled_norm(it, ldiv!(factors, change))
        isfinite(size) || return false
        map!(+, it.trial, it.trial, change)
        size < (it.opts.adaptive ? 0.01 : 1e-3) && return true
    end
    return false
end
