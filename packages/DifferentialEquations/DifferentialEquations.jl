"Ordinary, stochastic and delay differential equations."
module DifferentialEquations

using DelayDiffEq, DiffEqCallbacks, OrdinaryDiffEq, StochasticDiffEq

for part in (DelayDiffEq, DiffEqCallbacks, OrdinaryDiffEq, StochasticDiffEq)
    eval(Expr(:export, names(part)...))
end

export DynamicSS, SteadyStateProblem

"The state at which `f(u, p, t)` is zero, which `solve` finds by following the equation until it settles."
struct SteadyStateProblem
    ode::ODEProblem
end

SteadyStateProblem(f, u0, p=NullParameters(); options...) = SteadyStateProblem(ODEProblem(f, u0, (0.0, Inf), p; options...))

struct DynamicSS
    alg::Any
end

DynamicSS() = DynamicSS(nothing)

function OrdinaryDiffEq.solve(prob::SteadyStateProblem, method::DynamicSS=DynamicSS(); abstol=1e-8, reltol=1e-6, options...)
    callback = TerminateSteadyState(abstol, reltol)
    sol = solve(remake(prob.ode; tspan=(0.0, Inf)), method.alg; abstol=abstol / 10, reltol=reltol / 10, save_everystep=false, callback, options...)
    return (; u=sol.u[end], retcode=sol.retcode === ReturnCode.Terminated ? ReturnCode.Success : sol.retcode)
end

end
