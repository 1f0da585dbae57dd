# Methods that use the gradient.

no_preparation(P, x) = nothing

# `P \ g` estimates Newton's step, after `precondprep(P, x)` has brought `P` up to date.
Base.@kwdef struct GradientDescent <: FirstOrderOptimizer
    alphaguess::Any = InitialPrevious()
    linesearch::Any = HagerZhang()
    P::Any = nothing
    precondprep::Any = no_preparation
end

Base.@kwdef struct ConjugateGradient <: FirstOrderOptimizer
    alphaguess::Any = InitialHagerZhang()
    linesearch::Any = HagerZhang()
    P::Any = nothing
    precondprep::Any = no_preparation
    eta::Float64 = 0.4
end

Base.@kwdef struct LBFGS <: FirstOrderOptimizer
    alphaguess::Any = InitialStatic()
    linesearch::Any = HagerZhang()
    P::Any = nothing
    precondprep::Any = no_preparation
    m::Int = 10
    scaleinvH0::Bool = P === nothing
end

Base.@kwdef struct BFGS <: FirstOrderOptimizer
    alphaguess::Any = InitialStatic()
    linesearch::Any = HagerZhang()
    initial_invH::Any = nothing
    initial_stepnorm::Any = nothing
end

Base.@kwdef struct MomentumGradientDescent <: FirstOrderOptimizer
    alphaguess::Any = InitialPrevious()
    linesearch::Any = HagerZhang()
    mu::Float64 = 0.01
end

Base.@kwdef struct AcceleratedGradientDescent <: FirstOrderOptimizer
    alphaguess::Any = InitialPrevious()
    linesearch::Any = HagerZhang()
end

summary(::GradientDescent) = "Gradient Descent"
summary(::ConjugateGradient) = "Conjugate Gradient"
summary(::LBFGS) = "L-BFGS"
summary(::BFGS) = "BFGS"
summary(::MomentumGradientDescent) = "Momentum Gradient Descent"
summary(::AcceleratedGradientDescent) = "Accelerated Gradient Descent"

"The line from the latest point. It keeps its last evaluation, which is usually the one that is chosen."
mutable struct Ray{T}
    const s::Search{T}
    const alphaguess::Any
    const linesearch::Any
    direction::Vector{T}
    last_step::Union{Nothing,Probe{T}}
    α::T
    value::T
    gradient::Vector{T}
end

function Ray(s::Search{T}, method) where {T}
    move_to!(s, s.x)
    return Ray{T}(s, method.alphaguess, method.linesearch, T[], nothing, NaN, NaN, T[])
end

function value_and_slope(ray::Ray{T}, α) where {T}
    α == ray.α || ((ray.value, ray.gradient) = evaluate_both(ray.s, moved(ray.s.x, T(α), ray.direction)))
    ray.α = α
    return ray.value, dot(ray.gradient, ray.direction)
end

# Moves along `direction`, or straight downhill if that leads up.
function advance!(ray::Ray{T}, direction::Vector{T}) where {T}
    s = ray.s
    ray.direction, ray.α = dot(s.gradient, direction) < 0 ? direction : -s.gradient, NaN
    slope, ϕ, ϕdϕ = dot(s.gradient, ray.direction), α -> evaluate(s, moved(s.x, T(α), ray.direction)), α -> value_and_slope(ray, α)
    guess = T(first_guess(ray.alphaguess, ray.last_step, ϕ, s.value, slope, norm(ray.direction)))::T
    ray.linesearch isa BackTracking && (guess = min(guess, T(ray.linesearch.maxstep) / largest(ray.direction)))
    α = try
        T(ray.linesearch(ϕ, α -> ϕdϕ(α)[2], ϕdϕ, guess, s.value, slope)[1])::T
    catch failure
        failure isa LineSearchException || rethrow()
        return "line search failed"
    end
    ray.last_step, s.extra["Current step size"] = Probe(α, s.value, slope), α
    value_and_slope(ray, α)
    return move_to!(s, moved(s.x, α, ray.direction), (ray.value, ray.gradient))
end

function preconditioned(s::Search{T}, method, g::Vector{T}) where {T}
    method.P === nothing && return g
    method.precondprep(method.P, shaped(s.x, s.model))
    return (method.P \ g)::Vector{T}
end

begin_search!(s::Search, method::GradientDescent) = (ray = Ray(s, method); () -> advance!(ray, -preconditioned(s, method, s.gradient)))

# Hager and Zhang's choice of β.
function begin_search!(s::Search{T}, method::ConjugateGradient) where {T}
    ray, before = Ray(s, method), Ref(T[])
    return function ()
        g, d = s.gradient, ray.direction
        pg, β = preconditioned(s, method, g), zero(T)
        if !isempty(d)
            y = g - before[]
            yd, size = dot(y, d), method.P === nothing ? dot(d, d) : T(dot(d, method.P * d))::T
            β = max((dot(y, pg) - dot(y, preconditioned(s, method, y)) * dot(g, d) / yd) / yd, T(method.eta) * dot(d, before[]) / size)
        end
        before[] = g
        direction = isfinite(β) && !isempty(d) ? moved(-pg, β, d) : -pg
        return advance!(ray, dot(direction, g) < 0 ? direction : -pg)
    end
end

function begin_search!(s::Search{T}, method::BFGS) where {T}
    ray, n = Ray(s, method), length(s.x)
    H = method.initial_invH === nothing ? zeros(T, n, n) : Matrix{T}(method.initial_invH(shaped(s.x, s.model)))::Matrix{T}
    if method.initial_invH === nothing
        foreach(i -> H[i, i] = method.initial_stepnorm === nothing ? 1 : method.initial_stepnorm / s.residual, 1:n)
    end
    s.extra["~inv(H)"] = H
    return function ()
        x, g = s.x, s.gradient
        outcome = advance!(ray, -(H * g))
        dx, dg = s.x - x, s.gradient - g
        agreement = dot(dx, dg)
        agreement > 0 || return outcome
        u = H * dg
        c1, c2 = (agreement + dot(dg, u)) / agreement^2, 1 / agreement
        for j in 1:n, i in 1:n
            H[i, j] += c1 * dx[i] * dx[j] - c2 * (u[i] * dx[j] + u[j] * dx[i])
        end
        return outcome
    end
end

function begin_search!(s::Search{T}, method::LBFGS) where {T}
    ray, history = Ray(s, method), Tuple{Vector{T},Vector{T},T}[]
    return function ()
        x, g = s.x, s.gradient
        q, weights = -g, zeros(T, length(history))
        for k in length(history):-1:1
            dx, dg, agreement = history[k]
            weights[k] = dot(dx, q) / agreement
            q = moved(q, -weights[k], dg)
        end
        q = method.scaleinvH0 && !isempty(history) ? q * (history[end][3] / sum(abs2, history[end][2])) : preconditioned(s, method, q)
        for (k, (dx, dg, agreement)) in enumerate(history)
            q = moved(q, weights[k] - dot(dg, q) / agreement, dx)
        end
        outcome = advance!(ray, q)
        step, change = s.x - x, s.gradient - g
        dot(step, change) > 0 ? push!(history, (step, change, dot(step, change))) : empty!(history)
        length(history) > method.m && popfirst!(history)
        return outcome
    end
end

function begin_search!(s::Search, method::MomentumGradientDescent)
    ray, before = Ray(s, method), Ref(s.x)
    return function ()
        direction = moved(-s.gradient, method.mu, s.x - before[])
        before[] = s.x
        return advance!(ray, direction)
    end
end

# Nesterov's extrapolation, which starts afresh when it leads uphill.
function begin_search!(s::Search, method::AcceleratedGradientDescent)
    ray, before, steps = Ray(s, method), Ref(s.x), Ref(0)
    return function ()
        outcome = advance!(ray, -s.gradient)
        outcome === true || return outcome
        steps[] = dot(s.gradient, s.x - before[]) > 0 ? 1 : steps[] + 1
        ahead, before[] = between(s.x, before[], (1 - steps[]) / (steps[] + 2)), s.x
        return move_to!(s, ahead)
    end
end

Base.@kwdef struct Adam <: FirstOrderOptimizer
    alpha::Any = 0.0001
    beta_mean::Float64 = 0.9
    beta_var::Float64 = 0.999
    epsilon::Float64 = 1e-8
end

Base.@kwdef struct AdaMax <: FirstOrderOptimizer
    alpha::Any = 0.002
    beta_mean::Float64 = 0.9
    beta_var::Float64 = 0.999
    epsilon::Float64 = sqrt(eps())
end

summary(method::Union{Adam,AdaMax}) = String(nameof(typeof(method)))

function begin_search!(s::Search{T}, method::Union{Adam,AdaMax}) where {T}
    move_to!(s, s.x)
    means, sizes, steps, β1, β2 = zero(s.x), zero(s.x), Ref(0), method.beta_mean, method.beta_var
    return function ()
        k, x = (steps[] += 1), copy(s.x)
        rate = T(method.alpha isa Real ? method.alpha : method.alpha(k))::T / (1 - β1^k)
        for (i, g) in enumerate(s.gradient)
            means[i] = β1 * means[i] + (1 - β1) * g
            sizes[i] = method isa Adam ? β2 * sizes[i] + (1 - β2) * g^2 : max(β2 * sizes[i], abs(g), method.epsilon)
            x[i] -= rate * means[i] / (method isa Adam ? sqrt(sizes[i] / (1 - β2^k)) + method.epsilon : sizes[i])
        end
        return move_to!(s, x)
    end
end
