# A primal-dual interior point method, after chapter 19 of Nocedal and Wright.

Base.@kwdef struct IPNewton <: SecondOrderOptimizer
    μ0::Union{Symbol,Real} = :auto
end

summary(::IPNewton) = "Interior Point Newton"

"""
Each limit reads `sign * (v[index] - level) ≥ 0`, or `= 0`, where `v` is the unknowns followed by the constraint functions.
"""
struct Limit{T}
    index::Int
    sign::T
    level::T
    is_equality::Bool
end

struct Constrained{T} <: SecondOrderOptimizer
    method::IPNewton
    constraints::TwiceDifferentiableConstraints
    limits::Vector{Limit{T}}
end

summary(c::Constrained) = summary(c.method)

function Constrained(s::Search{T}, method::IPNewton, c::TwiceDifferentiableConstraints) where {T}
    n, limits = length(s.x), Limit{T}[]
    lower, upper = T[bound(c.lx, n, T(-Inf)); c.lc], T[bound(c.ux, n, T(Inf)); c.uc]
    for i in eachindex(lower)
        isfinite(lower[i]) && push!(limits, Limit{T}(i, 1, lower[i], lower[i] == upper[i]))
        isfinite(upper[i]) && lower[i] != upper[i] && push!(limits, Limit{T}(i, -1, upper[i], false))
    end
    return Constrained{T}(method, c, limits)
end

function margins(c::Constrained{T}, s::Search, x::Vector{T}) where {T}
    values = zeros(T, length(c.constraints.lc))
    c.constraints.c!(values, shaped(x, s.model))
    return T[l.sign * ((l.index <= length(x) ? x[l.index] : values[l.index-length(x)]) - l.level) for l in c.limits]
end

function margin_slopes(c::Constrained{T}, s::Search) where {T}
    n = length(s.x)
    J = zeros(T, length(c.constraints.lc), n)
    c.constraints.jacobian!(J, shaped(s.x, s.model))
    return T[l.sign * (l.index <= n ? l.index == j : J[l.index-n, j]) for l in c.limits, j in 1:n]
end

function lagrangian_curvature(c::Constrained{T}, s::Search, multipliers::Vector{T}) where {T}
    H, λ = curvature(s), zeros(T, length(c.constraints.lc))
    for (l, z) in zip(c.limits, multipliers)
        l.index > length(s.x) && (λ[l.index-length(s.x)] -= l.sign * z)
    end
    c.constraints.h!(H, shaped(s.x, s.model), λ)
    return H
end

# The longest step, up to 1, that leaves the chosen elements of `v` a hundredth of their size.
room(v::Vector{T}, change, chosen) where {T} = minimum(k -> T(chosen[k] && change[k] < 0 ? -0.99v[k] / change[k] : 1), eachindex(v); init=one(T))

# Newton's step for the unknowns and the multipliers. An equality has a slack of zero.
function barrier_step(H::Matrix{T}, A, g, margin, slack, z, μ, is_free) where {T}
    n, m = length(g), length(z)
    # The Hessian is raised until it is positive along the constraints.
    stiffened = H + A' * (T[is_free[k] ? z[k] / slack[k] : 1e6 for k in 1:m] .* A)
    shift = zero(T)
    while !isposdef(Symmetric(stiffened + shift * I))
        shift = max(10shift, 1e-8 * max(maximum(abs, H), 1))
    end
    K = [H + shift * I -A'; -A Matrix(Diagonal(T[is_free[k] ? -slack[k] / z[k] : -1e-12 for k in 1:m]))]
    step = K \ [A' * z - g; T[is_free[k] ? margin[k] - μ / z[k] : margin[k] for k in 1:m]]
    return step[1:n], step[n+1:end]
end

function begin_search!(s::Search{T}, c::Constrained{T}) where {T}
    is_free = Bool[!l.is_equality for l in c.limits]
    for (l, margin) in zip(c.limits, margins(c, s, s.x))
        l.index <= length(s.x) && !l.is_equality && margin <= 0 && (s.x[l.index] = l.level + l.sign * T(1e-4) * max(abs(l.level), 1))
    end
    move_to!(s, s.x)
    margin = margins(c, s, s.x)
    slack = T[!is_free[k] ? 0 : margin[k] > 0 ? margin[k] : 1 for k in eachindex(margin)]
    μ, penalty = Ref(T(c.method.μ0 === :auto ? 0.1 : c.method.μ0)), Ref(zero(T))
    z, A = T[is_free[k] ? μ[] / slack[k] : 0 for k in eachindex(slack)], margin_slopes(c, s)
    error_at(level) = max(largest(s.gradient - A' * z), largest(margin - slack), largest((slack .* z .- level) .* is_free))
    merit(y, m, t) = y - μ[] * sum(k -> is_free[k] ? log(t[k]) : zero(T), eachindex(t); init=zero(T)) + penalty[] * sum(abs, m - t; init=zero(T))
    s.residual = error_at(0)
    return function ()
        H = lagrangian_curvature(c, s, z)
        all(isfinite, H) && all(isfinite, A) || return BAD_HESSIAN
        dx, dz = barrier_step(H, A, s.gradient, margin, slack, z, μ[], is_free)
        dslack = (A * dx + margin - slack) .* is_free
        penalty[] = max(penalty[] / 2, 2largest(z + dz))
        α, start = room(slack, dslack, is_free), merit(s.value, margin, slack)
        for _ in 1:40
            x = moved(s.x, α, dx)
            merit(evaluate(s, x), margins(c, s, x), moved(slack, α, dslack)) <= start + 100eps(start) && break
            α /= 2
        end
        move_to!(s, moved(s.x, α, dx))
        copyto!(slack, moved(slack, α, dslack))
        copyto!(z, moved(z, room(z, dz, is_free), dz))
        copyto!(margin, margins(c, s, s.x))
        copyto!(A, margin_slopes(c, s))
        error_at(μ[]) <= 10μ[] && (μ[] = max(min(μ[] / 5, μ[]^T(1.5)), eps(T)))
        s.residual = error_at(0)
        return false
    end
end
