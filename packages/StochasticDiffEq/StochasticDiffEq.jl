"Differential equations that are driven by Brownian motion."
module StochasticDiffEq

using OrdinaryDiffEq, Random
using OrdinaryDiffEq: ODEIntegrator, OrdinaryDiffEqAlgorithm, Problem, evaluate!, finish_step!, hermite_tableau, problem,
    scaled_norm, shaped, slope!, takes_output
import OrdinaryDiffEq: controller, default_algorithm, init, solves, stepper, tableau, title

export EM, EulerHeun, RKMil, SDEProblem, SRIW1
eval(Expr(:export, names(OrdinaryDiffEq)...))

struct Noise{G}
    g::G
    prototype::Any   # a matrix with a column for each Brownian motion, or `nothing` for one to each element
    seed::UInt64
end

const SDEProblem = Problem{<:Noise}

title(::Noise) = "SDEProblem"

"`du = f(u, p, t) dt + g(u, p, t) dW`."
function SDEProblem(f, g, u0, tspan, p=NullParameters(); noise_rate_prototype=nothing, seed::Integer=0, options...)
    iip = takes_output(f)
    return problem(Noise(ODEFunction{iip}(g), noise_rate_prototype, UInt64(seed)), Val(iip), f, u0, tspan, p; options...)
end

abstract type StochasticAlgorithm <: OrdinaryDiffEqAlgorithm end

struct EM <: StochasticAlgorithm end
struct EulerHeun <: StochasticAlgorithm end
struct RKMil <: StochasticAlgorithm end
struct SRIW1 <: StochasticAlgorithm end

OrdinaryDiffEq.declare_absent(StochasticDiffEq, "SRIW1, or EM with a fixed dt", "ImplicitEM LambaEM SOSRA SOSRI SRA1 SRA3")

function init(prob::SDEProblem, alg=nothing; seed::Integer=prob.kind.seed, options...)
    noise = Noise(prob.kind.g, prob.kind.prototype, UInt64(seed))
    seeded = problem(noise, Val(isinplace(prob)), prob.f, prob.u0, prob.tspan, prob.p; abstol=1e-2, reltol=1e-2, prob.kwargs...)
    return invoke(init, Tuple{Problem,Any}, seeded, alg; options...)
end

default_algorithm(prob::SDEProblem, reltol) = prob.kind.prototype === nothing ? SRIW1() : EM()
solves(alg::StochasticAlgorithm, prob) = prob isa SDEProblem && (prob.kind.prototype === nothing || alg isa Union{EM,EulerHeun})
tableau(alg::StochasticAlgorithm) = hermite_tableau(2, alg isa SRIW1; is_linear=true)
controller(::StochasticAlgorithm, order) = (0.47, 0.0, 0.2, 1.125)

"The change of the Brownian motion over a time, and the integral of that change."
struct Stretch
    dt::Float64
    dW::Vector{Float64}
    area::Vector{Float64}
end

function Stretch(rng::AbstractRNG, dt::Float64, n::Int)
    dW = sqrt(dt) * randn(rng, n)
    return Stretch(dt, dW, dt / 2 * (dW + sqrt(dt / 3) * randn(rng, n)))
end

joined(a::Stretch, b::Stretch) = Stretch(a.dt + b.dt, a.dW + b.dW, a.area + b.area + b.dt * a.dW)

# Two free stretches, corrected by the parabola that makes them join up to `whole`.
function divided(rng::AbstractRNG, whole::Stretch, dt::Float64)
    n, h, s = length(whole.dW), whole.dt, dt / whole.dt
    a = Stretch(rng, dt, n)
    free = joined(a, Stretch(rng, h - dt, n))
    rise = whole.dW - free.dW
    bulge = (whole.area - free.area) / h - rise / 2
    dW, area = a.dW + s * rise + 6s * (1 - s) * bulge, a.area + h * (s^2 / 2 * rise + (3s^2 - 2s^3) * bulge)
    return Stretch(dt, dW, area), Stretch(h - dt, whole.dW - dW, whole.area - area - (h - dt) * dW)
end

# What a rejected step drew is kept in `ahead`, nearest last. Drawing it afresh would bias the path.
function take_stretch!(rng::AbstractRNG, ahead::Vector{Stretch}, dt::Float64, n::Int)
    taken = Stretch(0.0, zeros(n), zeros(n))
    while (left = dt - taken.dt) > 1e-12dt
        next = isempty(ahead) ? Stretch(rng, left, n) : pop!(ahead)
        if next.dt > left + 1e-12dt
            next, rest = divided(rng, next, left)
            push!(ahead, rest)
        end
        taken = joined(taken, next)
    end
    return taken
end

drift(it::ODEIntegrator, u::Vector, fraction) = slope!(similar(u), it, u, it.t + fraction * it.dt)
spread(it::ODEIntegrator, noise::Noise, u::Vector, fraction) = evaluate!(zero(u), noise.g, it.sol.model, u, it.p, it.t + fraction * it.dt)

function shock(it::ODEIntegrator, noise::Noise, u::Vector, fraction, dW)
    noise.prototype === nothing && return spread(it, noise, u, fraction) .* dW
    arguments = (shaped(u, it.sol.model), it.p, it.t + fraction * it.dt)
    return (isinplace(noise.g) ? (G = zero(float(noise.prototype)); noise.g(G, arguments...); G) : noise.g(arguments...)) * dW
end

# Each gives the change of state and an estimate of its error.
change(::EM, it, noise, w) = it.dt * it.slope + shock(it, noise, it.state, 0, w.dW), nothing

function change(::EulerHeun, it, noise, w)
    guess = change(EM(), it, noise, w)[1]
    return (guess + it.dt * drift(it, it.state + guess, 1) + shock(it, noise, it.state + guess, 1, w.dW)) / 2, nothing
end

function change(::RKMil, it, noise, w)
    g, root = spread(it, noise, it.state, 0), sqrt(w.dt)
    bend = (spread(it, noise, it.state + it.dt * it.slope + root * g, 0) - g) / 2root
    return it.dt * it.slope + g .* w.dW + bend .* (w.dW .^ 2 .- w.dt), nothing
end

# Rößler's method of strong order 1.5, with Rackauckas and Nie's estimate of the error.
function change(::SRIW1, it, noise, w)
    u, h, root, dW, mean = it.state, w.dt, sqrt(w.dt), w.dW, w.area / w.dt
    a1, g1 = h * it.slope, spread(it, noise, u, 0)
    a2 = h * drift(it, u + 0.75a1 + 1.5g1 .* mean, 0.75)
    g2, g3 = spread(it, noise, u + a1 / 4 + root / 2 * g1, 0.25), spread(it, noise, u + a1 - root * g1, 1)
    g4 = spread(it, noise, u + a1 / 4 + root * (-5g1 + 3g2 + g3 / 2), 0.25)
    high = @. (2g1 - 4g2 / 3 - 2g3 / 3) * mean + (-2g1 + 5g2 / 3 - 2g3 / 3 + g4) * (dW^3 - 3h * dW) / 6h
    step = @. (a1 + 2a2) / 3 + (-g1 + 4g2 / 3 + 2g3 / 3) * dW + (-g1 + 4g2 / 3 - g3 / 3) * (dW^2 - h) / 2root + high
    return step, abs.(a2 - a1) / 6 + abs.(high)
end

function stepper(alg::StochasticAlgorithm, it)
    it.tdir > 0 || throw(ArgumentError("the time span of an SDEProblem must run forwards"))
    noise = it.sol.prob.kind
    return stochastic_stepper(alg, it, noise, noise.seed == 0 ? Random.default_rng() : Xoshiro(noise.seed))
end

function stochastic_stepper(alg, it::ODEIntegrator, noise::Noise, rng::AbstractRNG)
    ahead, last_trial = Stretch[], Ref((NaN, Stretch(0.0, [], [])))
    return function ()
        last_trial[][1] == it.t && push!(ahead, last_trial[][2])
        w = take_stretch!(rng, ahead, Float64(it.dt), noise.prototype === nothing ? length(it.state) : size(noise.prototype, 2)::Int)
        last_trial[] = (Float64(it.t), w)
        step, error = change(alg, it, noise, w)
        map!(+, it.trial, it.state, step)
        finish_step!(it, it.slope, drift(it, it.trial, 1))
        return error === nothing ? 0.0 : scaled_norm(it, error)
    end
end

end
