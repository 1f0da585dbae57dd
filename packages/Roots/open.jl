# Methods that start from a point.

struct Order0 <: AbstractUnivariateZeroMethod end
struct Secant <: AbstractUnivariateZeroMethod end
struct Steffensen <: AbstractUnivariateZeroMethod end

const Order1 = Secant

# These take a secant step far from a zero. Near one they take Kung and Traub's, whose order doubles with each evaluation.
struct Order2 <: AbstractUnivariateZeroMethod end
struct Order5 <: AbstractUnivariateZeroMethod end
struct Order8 <: AbstractUnivariateZeroMethod end
struct Order16 <: AbstractUnivariateZeroMethod end

abstract type AbstractDerivativeMethod <: AbstractUnivariateZeroMethod end

struct Newton <: AbstractDerivativeMethod end
struct Halley <: AbstractDerivativeMethod end
struct SuperHalley <: AbstractDerivativeMethod end
struct ChebyshevLike <: AbstractDerivativeMethod end
struct QuadraticInverse <: AbstractDerivativeMethod end
struct Schroder <: AbstractDerivativeMethod end

const Schroeder, Schröder = Schroder, Schroder

# `functions` is a tuple of f and its derivatives, or one function that returns f, f/f′, f′/f″ and so on.
value_at(functions::Tuple, x) = functions[1](x)
value_at(f, x) = first(f(x))
ratio(functions::Tuple, k::Int, x) = functions[k](x) / functions[k+1](x)
ratio(f, k::Int, x) = f(x)[k+1]

correction(::Union{Secant,Order0}, f, x, fx, before, f_before) = fx * (x - before) / (fx - f_before)
correction(::Steffensen, f, x, fx, _...) = fx * fx / (value_at(f, x + fx) - fx)
correction(::Newton, f, x, _...) = ratio(f, 1, x)
correction(method::AbstractDerivativeMethod, f, x, _...) = (r = ratio(f, 1, x); r * stretch(method, r / ratio(f, 2, x)))

# What multiplies Newton's step, where `t` is f f″ / f′².
stretch(::Halley, t) = 1 / (1 - t / 2)
stretch(::SuperHalley, t) = 1 + t / 2(1 - t)
stretch(::QuadraticInverse, t) = 1 + t / 2
stretch(::ChebyshevLike, t) = 1 + t / 2 + t^2 / 2
stretch(::Schroder, t) = 1 / (1 - t)

function correction(method::Union{Order2,Order5,Order8,Order16}, f, x, fx, history...)
    1000abs(fx) > max(1, abs(x)) && return correction(Secant(), f, x, fx, history...)
    xs, ys, next = [x], [oftype(x, fx)], oftype(x, x + fx)
    for _ in 1:(method isa Order2 ? 1 : method isa Order16 ? 4 : 3)
        push!(xs, next)
        push!(ys, value_at(f, next))
        for i in length(xs)-1:-1:1
            xs[i] = secant(xs[i], ys[i], xs[i+1], ys[end])
        end
        isfinite(xs[1]) ? (next = xs[1]) : break
    end
    return next == x + fx ? correction(Secant(), f, x, fx, history...) : x - next
end

function starting_points(method, start)
    start isa Number || return float.(promote(first(start), last(start)))
    x = float(start)
    h = cbrt(eps(real(typeof(x))))
    return method isa AbstractDerivativeMethod ? (x, x) : (x + h + abs(x) * h^2, x)
end

# Shortens a step until it lowers |f| or crosses zero.
function damped(f, x, fx, step)
    step = isfinite(step) ? clamp(step, -100max(1, abs(x)), 100max(1, abs(x))) : max(one(x), abs(x)) / 10
    for _ in 1:4
        sign(fx) * value_at(f, x - step) < abs(fx) && break
        step /= 2
    end
    return step
end

# `fallback` takes over once the iterates enclose a zero.
function search(method::AbstractUnivariateZeroMethod, f, start, limits, tracks, fallback=method isa Order0 ? AlefeldPotraShi() : nothing)
    before, x = starting_points(method, start)
    f_before, fx = value_at(f, before), value_at(f, x)
    ϵ = eps(real(typeof(x)))
    xatol, xrtol, atol, rtol = something(limits.xatol, ϵ), something(limits.xrtol, ϵ), something(limits.atol, 4ϵ), something(limits.rtol, 4ϵ)
    for _ in 0:something(limits.maxiters, method isa Order0 ? 200 : 40)
        isfinite(x) && isfinite(fx) || break
        tracks === nothing || push!(tracks.xfₛ, (x, fx))
        tolerance = max(atol, rtol * abs(x))
        abs(fx) <= tolerance && return x
        fallback !== nothing && sign(fx) * sign(f_before) < 0 && return search(fallback, t -> value_at(f, t), (before, x), limits, tracks)
        step = correction(method, f, x, fx, before, f_before)
        method isa Order0 && (step = damped(f, x, fx, step))
        # When the steps stall, a looser test of the value decides.
        isfinite(step) && abs(step) > max(xatol, xrtol * abs(x)) || return abs(fx) <= cbrt(tolerance) ? x : oftype(x, NaN)
        before, f_before, x = x, fx, x - step
        fx = value_at(f, x)
    end
    return oftype(x, NaN)
end
