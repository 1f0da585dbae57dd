"Differential equations that look back at their own solution."
module DelayDiffEq

using OrdinaryDiffEq
using OrdinaryDiffEq: OrdinaryDiffEqAlgorithm, Problem, StiffAlgorithm, problem, selected, takes_output
import OrdinaryDiffEq: default_algorithm, right_hand_side, solves, stepper, tableau, title

export DDEProblem, MethodOfSteps
eval(Expr(:export, names(OrdinaryDiffEq)...))

struct Delayed
    h::Any
    constant_lags::Vector{Float64}
end

const DDEProblem = Problem{Delayed}

title(::Delayed) = "DDEProblem"

"`u′ = f(u, h, p, t)`, where `h(p, s)` is the state at an earlier time. The given `h` supplies it before the start."
function DDEProblem(f, u0, h, tspan::Union{Tuple,AbstractVector}, p=NullParameters(); constant_lags=(), options...)
    all(>(0), constant_lags) && tspan[1] < tspan[2] || throw(ArgumentError("a DDEProblem needs positive lags and a time span that runs forwards"))
    return problem(Delayed(h, collect(Float64, constant_lags)), Val(takes_output(f, 4)), f, u0, tspan, p; options...)
end
DDEProblem(f, h, tspan::Tuple, p=NullParameters(); options...) = DDEProblem(f, h(p, tspan[1]), h, tspan, p; options...)

struct MethodOfSteps{A<:OrdinaryDiffEqAlgorithm} <: OrdinaryDiffEqAlgorithm
    alg::A
end

default_algorithm(::DDEProblem, reltol) = MethodOfSteps(Tsit5())
solves(::MethodOfSteps, prob) = prob isa DDEProblem
function tableau(method::MethodOfSteps)
    inner = tableau(method.alg)
    is_explicit = !(method.alg isa Union{StiffAlgorithm,OrdinaryDiffEq.AutoSwitch}) && !isempty(inner.nodes)
    return is_explicit ? inner : throw(ArgumentError("MethodOfSteps supports only explicit Runge–Kutta methods, not $(method.alg)"))
end

"The steps so far, whatever the solution keeps of them."
mutable struct Past{H} <: Function
    const before::H
    const t0::Float64
    pieces::Any
    model::Any
    latest::Float64   # the latest time that the present trial step has asked for
end

function (past::Past)(p, t; idxs=nothing)
    past.latest = max(past.latest, OrdinaryDiffEq.primal(t))
    if t <= past.t0 || isempty(past.pieces)
        return idxs !== nothing && hasmethod(past.before, typeof((p, t)), (:idxs,)) ? past.before(p, t; idxs) : selected(past.before(p, t), idxs)
    end
    piece = past.pieces[max(searchsortedlast(past.pieces, (; t); by=piece -> piece.t), 1)]
    return selected(OrdinaryDiffEq.shaped(OrdinaryDiffEq.state_at(piece, t), past.model), idxs)
end
(past::Past)(out, p, t; options...) = t <= past.t0 && applicable(past.before, out, p, t) ? past.before(out, p, t) : out .= past(p, t; options...)

struct WithPast{F,H}
    f::F
    past::Past{H}
end

(g::WithPast)(u, p, t) = g.f(u, g.past, p, t)
(g::WithPast)(du, u, p, t) = g.f(du, u, g.past, p, t)

right_hand_side(prob::DDEProblem) = ODEFunction{isinplace(prob)}(WithPast(prob.f.f, Past(prob.kind.h, Float64(prob.tspan[1]), (), nothing, -Inf)))

# No step is longer than a lag, and the steps stop where the kink at the start has been passed on.
function stepper(::MethodOfSteps, it)
    past, lags = it.f.f.past, it.sol.prob.kind.constant_lags
    pieces = past.pieces = empty(it.sol.pieces)
    past.model, it.opts.dtmax = it.sol.model, min(it.opts.dtmax, minimum(lags; init=Inf))
    kinks = [past.t0]
    for _ in 1:4
        kinks = unique(Float64[round(t + lag; sigdigits=13) for t in kinks for lag in lags if t + lag < it.opts.tstops[end]])
        foreach(t -> add_tstop!(it, t), kinks)
    end
    return function ()
        # A rejected trial starts where the next one does.
        !isempty(pieces) && pieces[end].t == it.t && pop!(pieces)
        past.latest = -Inf
        estimate = OrdinaryDiffEq.explicit_step!(it)
        # A lag that was not declared may be shorter than the step, which is then refused.
        past.latest > it.t + 1e-6it.dt && return Inf
        push!(pieces, OrdinaryDiffEq.Piece(it.t, it.dt, copy(it.state), copy(it.increments), it.method.dense))
        return estimate
    end
end

end
