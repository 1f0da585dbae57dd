# Bounds on the unknowns, kept by a logarithmic barrier that weakens from one inner solution to the next.

struct Fminbox <: AbstractConstrainedOptimizer
    method::AbstractOptimizer
    mu0::Float64
    mufactor::Float64
end

function Fminbox(method::AbstractOptimizer=LBFGS(); mu0=NaN, mufactor=0.001)
    method isa SecondOrderOptimizer && throw(ArgumentError("Newton is not supported as the Fminbox optimizer."))
    return Fminbox(method, mu0, mufactor)
end

summary(box::Fminbox) = "Fminbox with " * summary(box.method)

function bound(limit, n::Int, none::T) where {T}
    limit isa Real && return fill(T(limit), n)
    isempty(limit) && return fill(none, n)
    return length(limit) == n ? flattened(T, limit) : throw(DimensionMismatch("there are $n unknowns but $(length(limit)) bounds"))
end

function strictly_inside!(x::Vector, lower::Vector, upper::Vector, should_warn::Bool)
    for i in eachindex(x)
        lower[i] <= x[i] <= upper[i] || throw(ArgumentError("Initial x[($i,)]=$(x[i]) is outside of [$(lower[i]), $(upper[i])]"))
        lower[i] < upper[i] || throw(ArgumentError("the bounds of x[$i] are equal; leave it out of the unknowns"))
        lower[i] < x[i] < upper[i] && continue
        should_warn && @warn "Initial position cannot be on the boundary of the box. Moving element $i to the interior."
        room = isfinite(upper[i] - lower[i]) ? upper[i] - lower[i] : max(abs(x[i]), 1)
        x[i] += (x[i] == lower[i] ? room : -room) / 100
    end
    return x
end

is_inside(b::Bounded, x) = all(i -> b.lower[i] < x[i] < b.upper[i], eachindex(x))
barrier(b::Bounded, x) = -sum(i -> finite_log(x[i] - b.lower[i]) + finite_log(b.upper[i] - x[i]), eachindex(x))
barrier_slope(b::Bounded, x) = [1 / (b.upper[i] - x[i]) - 1 / (x[i] - b.lower[i]) for i in eachindex(x)]
finite_log(gap) = isinf(gap) ? zero(gap) : log(gap)

# The objective is never called outside the box, except by finite differences.
function with_barrier(s::Search{T}, b::Bounded, μ::T, has_gradient::Bool) where {T}
    f(x) = is_inside(b, x) ? evaluate(s, x) + μ * barrier(b, x) : T(Inf)
    function fg!(G, x)
        is_inside(b, x) || return (fill!(G, NaN); T(Inf))
        y, g = evaluate_both(s, x)
        copyto!(G, moved(g, μ, barrier_slope(b, x)))
        return y + μ * barrier(b, x)
    end
    return has_gradient ? OnceDifferentiable(f, fg!, fg!, s.x) : NonDifferentiable(f, s.x)
end

# Near a bound the barrier's curvature dwarfs the objective's, so the methods that can are told of it.
for_barrier(method, b, μ) = method
function for_barrier(method::M, b::Bounded{Fminbox,T}, μ) where {M<:Union{GradientDescent,ConjugateGradient,LBFGS},T}
    prepare!(P, x) = map!(i -> 1 + μ / (x[i] - b.lower[i])^2 + μ / (b.upper[i] - x[i])^2, P.diag, eachindex(x))
    own = M === LBFGS ? (m=method.m,) : M === ConjugateGradient ? (eta=method.eta,) : (;)
    return M(; method.alphaguess, method.linesearch, P=Diagonal(ones(T, length(b.lower))), precondprep=prepare!, own...)
end

function begin_search!(s::Search{T}, b::Bounded{Fminbox}) where {T}
    box, has_gradient = b.method, !(b.method.method isa ZerothOrderOptimizer)
    function arrive!(x)
        has_gradient || return ((s.x, s.value) = (x, evaluate(s, x)); true)
        move_to!(s, x)
        s.residual = largest(T[x[i] - clamp(x[i] - s.gradient[i], b.lower[i], b.upper[i]) for i in eachindex(x)])
        return true
    end
    arrive!(strictly_inside!(s.x, b.lower, b.upper, b.options.show_warnings))
    balance = (has_gradient ? sum(abs, s.gradient) : one(T)) / sum(abs, barrier_slope(b, s.x))
    μ = Ref(T(isnan(box.mu0) ? box.mufactor * (0 < balance < 1e6 ? balance : 1) : box.mu0))
    inner = Options(b.options; store_trace=false, show_trace=false, callback=nothing)
    return function ()
        found = iterate!(Search(with_barrier(s, b, μ[], has_gradient), s.x), for_barrier(box.method, b, μ[]), inner)
        μ[] *= box.mufactor
        # Standing still is convergence only where the gradient is small.
        found.minimizer == s.x && s.residual > sqrt(b.options.g_abstol) * max(1, abs(s.value)) && !converged(found) && return found.failure
        return arrive!(is_inside(b, found.minimizer) ? found.minimizer : s.x)
    end
end

outer_options(options::Options) = Options(options; iterations=options.outer_iterations, x_abstol=options.outer_x_abstol, x_reltol=0,
                                          f_abstol=0, f_reltol=options.outer_f_reltol, g_abstol=options.outer_g_abstol)
