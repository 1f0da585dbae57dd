# Methods that use the Hessian.

Base.@kwdef struct Newton <: SecondOrderOptimizer
    alphaguess::Any = InitialStatic()
    linesearch::Any = HagerZhang()
end

Base.@kwdef struct NewtonTrustRegion <: SecondOrderOptimizer
    initial_delta::Float64 = 1.0
    delta_hat::Float64 = 100.0
    eta::Float64 = 0.1
    rho_lower::Float64 = 0.25
    rho_upper::Float64 = 0.75
end

summary(::Newton) = "Newton's Method"
summary(::NewtonTrustRegion) = "Newton's Method (Trust Region)"

const BAD_HESSIAN = "the Hessian is not finite"

# Solves with an LDLᵀ factorisation whose pivots are made positive, so that the step leads downhill.
function downhill_solve(H::Matrix{T}, b::Vector{T}) where {T}
    n, L, x = length(b), copy(H), copy(b)
    least = eps(T) * n * maximum(abs, H)
    for j in 1:n
        pivot = L[j, j] = abs(L[j, j]) > least ? abs(L[j, j]) : one(T)
        for k in j+1:n, i in k:n
            L[i, k] -= L[i, j] * L[k, j] / pivot
        end
        for i in j+1:n
            x[i] -= L[i, j] * x[j] / pivot
        end
    end
    for j in n:-1:1
        x[j] = (x[j] - sum(i -> L[i, j] * x[i], j+1:n; init=zero(T))) / L[j, j]
    end
    return x
end

function begin_search!(s::Search, method::Newton)
    ray = Ray(s, method)
    return function ()
        H = s.extra["h(x)"] = curvature(s)
        return all(isfinite, H) ? advance!(ray, downhill_solve(H, -s.gradient)) : BAD_HESSIAN
    end
end

# The least point of the quadratic model within `radius`, found in the basis of the eigenvectors.
function trusted_step(H::Matrix{T}, g::Vector{T}, radius::T) where {T}
    λ, Q = eigen(Symmetric(H))
    c = Q' * g
    shifted(μ) = T[λ[i] + μ > 0 ? -c[i] / (λ[i] + μ) : 0 for i in eachindex(c)]
    λ[1] > 0 && norm(shifted(zero(T))) <= radius && return Q * shifted(zero(T))
    low = max(-λ[1], zero(T))
    high = low + norm(g) / radius
    for _ in 1:60
        middle = (low + high) / 2
        norm(shifted(middle)) > radius ? (low = middle) : (high = middle)
    end
    step = shifted(high)
    # Where the gradient has no part along the most negative curvature, the rest of the radius goes that way.
    λ[1] < 0 && (step[1] = copysign(sqrt(max(radius^2 - sum(abs2, step) + step[1]^2, 0)), step[1]))
    return Q * step
end

function begin_search!(s::Search{T}, method::NewtonTrustRegion) where {T}
    move_to!(s, s.x)
    radius, H = Ref(T(method.initial_delta)), curvature(s)
    s.extra["h(x)"] = H
    return function ()
        all(isfinite, H) || return BAD_HESSIAN
        step = trusted_step(H, s.gradient, radius[])
        predicted, x = -dot(s.gradient, step) - dot(step, H * step) / 2, s.x + step
        ratio = predicted <= 8eps(s.value) ? one(T) : (s.value - evaluate(s, x)) / predicted
        radius[] = s.extra["delta"] = !(ratio >= method.rho_lower) ? norm(step) / 4 :
            ratio > method.rho_upper && norm(step) > 0.99radius[] ? min(2radius[], method.delta_hat) : radius[]
        ratio > method.eta || return false
        move_to!(s, x)
        copyto!(H, curvature(s))
        return true
    end
end
