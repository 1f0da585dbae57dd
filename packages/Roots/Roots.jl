"Zeros of functions of one variable."
module Roots

import CommonSolve: solve
using JuluInterop: AbstractQuantity, Perturbed, primal, unit, ustrip

export find_zero, find_zeros, fzero, fzeros, ZeroProblem, solve,
    Bisection, A42, AlefeldPotraShi, FalsePosition, Secant, Order0, Order1, Order2, Order5, Order8, Order16

struct ConvergenceFailed <: Exception
    reason::String
end

Base.showerror(io::IO, e::ConvergenceFailed) = print(io, "Roots.ConvergenceFailed(", repr(e.reason), ")")

abstract type AbstractUnivariateZeroMethod end

include("bracketing.jl")
include("open.jl")

struct ZeroProblem{F,X}
    F::F
    x₀::X
end

"A record of a search: its points with their values, or its brackets."
Base.@kwdef mutable struct Tracks
    xfₛ::Vector{Any} = Any[]
    abₛ::Vector{Any} = Any[]
    steps::Int = 0
    alpha::Any = NaN
    method::Any = nothing
end

function Base.show(io::IO, tracks::Tracks)
    println(io, "Results of univariate zero finding:\n")
    println(io, isnan(tracks.alpha) ? "* Convergence failed" : "* Converged to: $(tracks.alpha)")
    println(io, "* Algorithm: ", tracks.method, "\n* iterations: ", tracks.steps, "\n\nTrace:")
    foreach(((i, (x, y)),) -> println(io, "x_$i = $x,\t fx_$i = $y"), enumerate(tracks.xfₛ))
    foreach(((i, (a, b)),) -> println(io, "(a_$(i - 1), b_$(i - 1)) = ( $a, $b )"), enumerate(tracks.abₛ))
end

with_parameter(f, p) = p === nothing ? f : x -> f(x, p)
with_parameter(fs::Tuple, p) = map(f -> with_parameter(f, p), fs)
default_method(start) = start isa Number ? Order0() : Bisection()

# Gives NaN on failure. A second, bracketing method takes over when it can.
function solve(problem::ZeroProblem, method::AbstractUnivariateZeroMethod=default_method(problem.x₀), extra=nothing;
               p=extra isa AbstractBracketingMethod ? nothing : extra, xatol=nothing, xrtol=nothing, atol=nothing, rtol=nothing,
               maxevals=nothing, maxiters=maxevals, verbose::Bool=false, tracks=verbose ? Tracks() : nothing)
    f, limits = with_parameter(problem.F, p), (; xatol, xrtol, atol, rtol, maxiters)
    x = find(method, f, problem.x₀, limits, tracks, (extra isa AbstractBracketingMethod ? (extra,) : ())...)
    tracks === nothing && return x
    tracks.alpha, tracks.method, tracks.steps = x, method, length(tracks.xfₛ) + length(tracks.abₛ) - 1
    verbose && show(tracks)
    return x
end

solve(problem::ZeroProblem, p; options...) = solve(problem; p, options...)

stripped(f, u) = x -> ustrip(f(x * u))

# The search sees plain numbers. Units are put back after it, and derivatives and uncertainties by the implicit function theorem.
function find(method, f, start, arguments...)
    x0 = first(start)
    if x0 isa AbstractQuantity
        f isa Tuple && throw(ArgumentError("methods that use derivatives do not support units"))
        return find(method, stripped(f, unit(x0)), map(x -> ustrip(unit(x0), x), start), arguments...) * unit(x0)
    end
    plain = map(primal, start)
    Base.promote_op(value_at, typeof(f), typeof(float(first(plain)))) <: Union{Float64,ComplexF64} && return search(method, f, plain, arguments...)
    flat(g) = x -> map(primal, g(x))
    x = search(method, f isa Tuple ? map(flat, f) : flat(f), plain, arguments...)
    y = isnan(x) ? x : value_at(f, x)
    y isa Perturbed || return x
    h = cbrt(eps(typeof(x))) * (iszero(x) ? one(x) : abs(x))
    return x - (y - primal(y)) * 2h / (primal(value_at(f, x + h)) - primal(value_at(f, x - h)))
end

function find_zero(f, start, arguments...; options...)
    x = solve(ZeroProblem(f, start), arguments...; options...)
    return isnan(x) ? throw(ConvergenceFailed("Algorithm failed to converge")) : x
end

fzero(f, start; options...) = find_zero(f, start; options...)
fzero(f, a::Number, b::Number; options...) = find_zero(f, (a, b); options...)
fzero(f, derivative::Function, start::Number; options...) = find_zero((f, derivative), start, Newton(); options...)
newton(f, derivative, start; options...) = fzero(f, derivative, start; options...)
halley(f, slope, bend, start; options...) = find_zero((f, slope, bend), start, Halley(); options...)
secant_method(f, start; options...) = find_zero(f, start, Secant(); options...)
bisection(f, a, b; options...) = find_zero(f, (a, b), Bisection(); options...)

# Where |f| is least in [a, b], by golden section search; it stops early where f has not the sign `side`.
function deepest_point(f, a, b, side)
    while (step = (b - a) * oftype(a, 0.381966); a < a + step < b - step < b)
        left, right = side * f(a + step), side * f(b - step)
        min(left, right) <= 0 && return left <= 0 ? a + step : b - step
        left < right ? (b -= step) : (a += step)
    end
    return (a + b) / 2
end

function scan_for_zeros(f, a, b, intervals::Int, atol, rtol)
    xs = [i == intervals ? b : a + (b - a) * i / intervals for i in 0:intervals]
    ys = map(f, xs)
    found = xs[map((x, y) -> abs(y) <= (x == a || x == b ? max(atol, rtol * abs(x)) : 0), xs, ys)]
    function add_crossing(low, high)
        x = find_zero(f, (low, high), A42())
        # At a pole the sign changes too, but the values grow.
        abs(f(x)) <= min(abs(f(low)), abs(f(high))) && push!(found, x)
    end
    for i in 1:intervals
        sign(ys[i]) * sign(ys[i+1]) < 0 && add_crossing(xs[i], xs[i+1])
        side = sign(ys[i])
        i > 1 && 0 < side * ys[i] < side * ys[i-1] && side * ys[i] <= side * ys[i+1] || continue
        x = deepest_point(f, xs[i-1], xs[i+1], side)
        if abs(f(x)) <= atol
            push!(found, x)
        elseif side * f(x) < 0
            add_crossing(xs[i-1], x)
            add_crossing(x, xs[i+1])
        end
    end
    sort!(found)
    return [x for (i, x) in enumerate(found) if i == 1 || x - found[i-1] > eps(typeof(x))^0.8 * max(1, abs(x))]
end

"The zeros in an interval, from a scan that is refined until it finds no more."
function find_zeros(f, from, to=nothing; no_pts::Integer=12, atol=nothing, rtol=nothing)
    a, b = bracket(to === nothing ? from : (from, to))
    tolerances = (something(atol, eps(typeof(a))), something(rtol, eps(typeof(a))))
    intervals = 21 * Int(no_pts)
    found = scan_for_zeros(f, a, b, intervals, tolerances...)
    for _ in 1:6
        intervals = 3intervals + 1
        finer = scan_for_zeros(f, a, b, intervals, tolerances...)
        length(finer) > length(found) || break
        found = finer
    end
    return found
end

fzeros(f, interval...; options...) = find_zeros(f, interval...; options...)

end
