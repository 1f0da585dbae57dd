# Nelder and Mead's simplex method.

abstract type Simplexer end

"Each vertex after the first moves one coordinate from `x` to `(1 + b) * x + a`."
Base.@kwdef struct AffineSimplexer <: Simplexer
    a::Float64 = 0.025
    b::Float64 = 0.5
end

function simplexer(rule::AffineSimplexer, x::AbstractArray)
    vertices = [copy(x) for _ in 0:length(x)]
    for i in eachindex(x)
        vertices[i+1][i] = (1 + rule.b) * x[i] + rule.a
    end
    return vertices
end

abstract type NMParameters end

"Gao and Han's factors, which depend on the number of unknowns."
Base.@kwdef struct AdaptiveParameters <: NMParameters
    α::Float64 = 1.0
    β::Float64 = 1.0
    γ::Float64 = 0.75
    δ::Float64 = 1.0
end

Base.@kwdef struct FixedParameters <: NMParameters
    α::Float64 = 1.0
    β::Float64 = 2.0
    γ::Float64 = 0.5
    δ::Float64 = 0.5
end

# The factors of reflection, expansion, contraction and shrinking.
parameters(p::AdaptiveParameters, n::Integer) = (p.α, p.β + 2 / n, p.γ - 1 / 2n, p.δ - 1 / max(n, 2))
parameters(p::FixedParameters, n::Integer) = (p.α, p.β, p.γ, p.δ)

Base.@kwdef struct NelderMead <: ZerothOrderOptimizer
    initial_simplex::Simplexer = AffineSimplexer()
    parameters::NMParameters = AdaptiveParameters()
end

summary(::NelderMead) = "Nelder-Mead"

# `from`, moved that fraction of the way to `to`.
between(from::Vector{T}, to::Vector{T}, fraction) where {T} = T[from[i] + fraction * (to[i] - from[i]) for i in eachindex(from)]

function begin_search!(s::Search{T}, method::NelderMead) where {T}
    n = length(s.x)
    α, β, γ, δ = parameters(method.parameters, n)::NTuple{4,Real}
    vertices = Vector{T}[flattened(T, v) for v in simplexer(method.initial_simplex, shaped(s.x, s.model))]
    values, order, centroid = T[evaluate(s, v) for v in vertices], collect(1:n+1), zeros(T, n)
    s.extra["centroid"] = centroid
    function survey!()
        # An insertion sort, as all but one are in order already.
        for i in 2:n+1, j in i:-1:2
            isless(values[order[j]], values[order[j-1]]) || continue
            order[j], order[j-1] = order[j-1], order[j]
        end
        for i in 1:n
            centroid[i] = sum(k -> k == order[end] ? zero(T) : vertices[k][i], 1:n+1) / n
        end
        average = sum(values) / (n + 1)
        s.x, s.value, s.residual = vertices[order[1]], values[order[1]], sqrt(sum(y -> (y - average)^2, values) / (n + 1))
        return false
    end
    survey!()
    return function ()
        worst = order[end]
        x = between(centroid, vertices[worst], -α)
        y = evaluate(s, x)
        if y < s.value || !(y < values[order[n]])
            is_best, is_outside = y < s.value, y < values[worst]
            other = between(centroid, x, is_best ? β : is_outside ? γ : -γ)
            z = evaluate(s, other)
            if z < (is_outside ? y : values[worst])
                x, y = other, z
            elseif !is_best
                for k in order[2:end]
                    vertices[k] = between(s.x, vertices[k], δ)
                    values[k] = evaluate(s, vertices[k])
                end
                return survey!()
            end
        end
        vertices[worst], values[worst] = x, y
        return survey!()
    end
end

function end_search!(s::Search{T}, ::NelderMead) where {T}
    centroid = s.extra["centroid"]::Vector{T}
    y = evaluate(s, centroid)
    y < s.value && ((s.x, s.value) = (centroid, y))
    return nothing
end
