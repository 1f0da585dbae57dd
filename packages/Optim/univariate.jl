# Minima within an interval.

struct Brent <: UnivariateOptimizer end
struct GoldenSection <: UnivariateOptimizer end

summary(::Brent) = "Brent's Method"
summary(::GoldenSection) = "Golden Section Search"

# The step from `x` to the least point of the parabola through three points.
function parabolic_step(x, fx, w, fw, v, fv)
    r, q = (x - w) * (fx - fv), (x - v) * (fx - fw)
    return ((x - v) * q - (x - w) * r) / 2(r - q)
end

# Brent's `localmin`. `x` is the best point so far, `w` the second best, and `v` was `w` before.
function search_interval(f, lower::T, upper::T, method::UnivariateOptimizer, rel_tol::T, abs_tol::T, options::Options) where {T}
    lower <= upper || error("x_lower must be less than x_upper")
    golden = (3 - sqrt(T(5))) / 2
    a, b, step, earlier = lower, upper, zero(T), zero(T)
    x = w = v = a + golden * (b - a)
    fx = fw = fv = float(f(x))
    trace, iteration = OptimizationState{typeof(fx)}[], 0
    while true
        tolerance, middle = rel_tol * abs(x) + abs_tol, (a + b) / 2
        is_converged = abs(x - middle) <= 2tolerance - (b - a) / 2
        is_stopped = is_traced(options) &&
            record!(trace, eltype(trace)(iteration, fx, NaN, Dict{String,Any}("minimizer" => x, "x_lower" => a, "x_upper" => b)), options)
        if is_converged || is_stopped || iteration >= options.iterations
            return UnivariateOptimizationResults(method, lower, upper, x, fx, iteration, is_converged, rel_tol, abs_tol, trace, iteration + 1)
        end
        iteration += 1
        trial = method isa Brent && abs(earlier) > tolerance ? T(parabolic_step(x, fx, w, fw, v, fv)) : T(NaN)
        if abs(trial) < abs(earlier) / 2 && a < x + trial < b
            earlier, step = step, min(x + trial - a, b - x - trial) < 2tolerance ? copysign(tolerance, middle - x) : trial
        else
            earlier = x < middle ? b - x : a - x
            step = golden * earlier
        end
        u = x + (abs(step) >= tolerance ? step : copysign(tolerance, step))
        fu = oftype(fx, f(u))
        if fu < fx
            u < x ? (b = x) : (a = x)
            v, fv, w, fw, x, fx = w, fw, x, fx, u, fu
        else
            u < x ? (a = u) : (b = u)
            if fu <= fw || w == x
                v, fv, w, fw = w, fw, u, fu
            elseif fu <= fv || v == x || v == w
                v, fv = u, fu
            end
        end
    end
end

function optimize(f, lower::Real, upper::Real, chosen::UnivariateOptimizer=Brent(); method=chosen, rel_tol=nothing, abs_tol=nothing,
                  iterations=1000, store_trace=false, show_trace=false, extended_trace=false, show_every=1, callback=nothing)
    a, b = promote(float(lower), float(upper))
    T, options = typeof(a), Options(; iterations, store_trace, show_trace, extended_trace, show_every, callback)
    return search_interval(f, a, b, method, T(something(rel_tol, sqrt(eps(T)))), T(something(abs_tol, eps(T))), options)
end
