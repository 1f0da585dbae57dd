# First guesses at the length of a step. `last` has the `α`, `value` and `slope` of the step before, and is `nothing` at first.

Base.@kwdef struct InitialStatic
    alpha::Float64 = 1.0
    scaled::Bool = false
end

Base.@kwdef struct InitialPrevious
    alpha::Float64 = 1.0
    alphamin::Float64 = 0.0
    alphamax::Float64 = Inf
end

Base.@kwdef struct InitialQuadratic
    αmin::Float64 = 1e-12
    αmax::Float64 = 1.0
    α0::Float64 = 1.0
end

Base.@kwdef struct InitialConstantChange
    αmin::Float64 = 1e-12
    αmax::Float64 = 1.0
    α0::Float64 = 1.0
end

Base.@kwdef struct InitialHagerZhang
    ψ1::Float64 = 0.2
    ψ2::Float64 = 2.0
    αmax::Float64 = Inf
    α0::Float64 = 1.0
end

first_guess(α::Real, last, ϕ, ϕ0, dϕ0, size) = α
first_guess(rule::InitialStatic, last, ϕ, ϕ0, dϕ0, size) = rule.scaled ? min(rule.alpha, size) / size : rule.alpha
first_guess(rule::InitialPrevious, last, ϕ, ϕ0, dϕ0, size) = clamp(last === nothing ? rule.alpha : last.α, rule.alphamin, rule.alphamax)

function first_guess(rule::Union{InitialQuadratic,InitialConstantChange}, last, ϕ, ϕ0, dϕ0, size)
    last === nothing && return rule.α0
    α = rule isa InitialQuadratic ? 2 * (ϕ0 - last.value) / dϕ0 : last.α * last.slope / dϕ0
    return α > 0 ? clamp(α, rule.αmin, rule.αmax) : rule.α0
end

# The least point of a parabola through one short trial, if it has one.
function first_guess(rule::InitialHagerZhang, last, ϕ, ϕ0, dϕ0, size)
    last === nothing && return rule.α0
    trial = rule.ψ1 * last.α
    value = ϕ(trial)
    curvature = ((value - ϕ0) / trial - dϕ0) / trial
    return min(!(value <= ϕ0) ? trial : curvature > 0 ? -dϕ0 / 2curvature : rule.ψ2 * last.α, rule.αmax)
end
