# A problem with units is solved as the same problem in the units of its initial state and time span.

has_units(prob::Problem) = eltype(prob.tspan) <: AbstractQuantity || !(eltype(prob.u0) <: Union{Real,Complex}) && any(x -> x isa AbstractQuantity, prob.u0)

units_of(x) = map(JuluInterop.unit, x)
in_units(units, x) = ustrip.(units, x)

function solve_with_units(prob::Problem, alg; options...)
    settings = merge(NamedTuple(prob.kwargs), NamedTuple(options))
    for name in (:callback, :isoutofdomain, :save_idxs, :u0, :tspan)
        haskey(settings, name) && throw(ArgumentError("`$name` is not supported in a problem with units"))
    end
    prob isa ODEProblem && prob.f.jac === nothing || throw(ArgumentError("only an ODEProblem without `jac` supports units"))
    u_unit, t_unit = units_of(prob.u0), JuluInterop.unit(prob.tspan[1])
    rate_unit = units_of(zero.(prob.u0)) ./ t_unit
    function f(u, p, t)
        isinplace(prob) || return in_units(rate_unit, prob.f(u .* u_unit, p, t * t_unit))
        du = zero(u) .* rate_unit .* one(t)
        prob.f(du, u .* u_unit, p, t * t_unit)
        return in_units(rate_unit, du)
    end
    plain_setting(name, x) = name in (:dt, :dtmin, :dtmax, :saveat, :tstops) ? in_units(t_unit, x) :
                             name === :abstol && first(x) isa AbstractQuantity ? in_units(u_unit, x) : x
    g = ODEFunction{false}(f; prob.f.mass_matrix)
    plain = solve(ODEProblem(g, float.(in_units(u_unit, prob.u0)), in_units(t_unit, prob.tspan), prob.p), alg;
                  (name => plain_setting(name, x) for (name, x) in pairs(settings))...)
    return UnitfulSolution([u .* u_unit for u in plain.u], plain.t .* t_unit, prob, plain)
end

Base.getproperty(sol::UnitfulSolution, name::Symbol) = hasfield(UnitfulSolution, name) ? getfield(sol, name) : getproperty(getfield(sol, :plain), name)
successful_retcode(sol::UnitfulSolution) = successful_retcode(sol.plain)

(sol::UnitfulSolution)(t::Number; idxs=nothing) = selected(sol.plain(ustrip(units_of(sol.t[1]), t)) .* units_of(sol.prob.u0), idxs)
(sol::UnitfulSolution)(ts::AbstractVector; options...) = DiffEqArray([sol(t; options...) for t in ts], ts)
