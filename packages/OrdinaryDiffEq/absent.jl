# Well-known names that are not here. Using one says what to use in its place.

struct Absent
    name::Symbol
    instead::String
end

(absent::Absent)(arguments...; options...) = Core.throw_unsupported(String(absent.name), "use $(absent.instead)")

function declare_absent(home::Module, instead::String, names::String)
    for name in split(names)
        Core.eval(home, Expr(:toplevel, Expr(:const, Expr(:(=), Symbol(name), Absent(Symbol(name), instead))), Expr(:export, Symbol(name))))
    end
end

declare_absent(OrdinaryDiffEq, "Tsit5 or Vern7", "AB3 AB4 AB5 ABM43 BS5 DPRKN6 DPRKN12 Feagin14 OwrenZen3 OwrenZen5 TanYam7 VCABM")
declare_absent(OrdinaryDiffEq, "Rodas5P or QNDF", "ImplicitMidpoint KenCarp3 KenCarp47 Kvaerno3 Kvaerno5 Rodas3 Rodas4P Rosenbrock32")
declare_absent(OrdinaryDiffEq, "an ODEFunction with a singular mass_matrix", "DAEProblem DFBDF")
