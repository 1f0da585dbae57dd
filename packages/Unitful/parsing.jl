const UNIT_MODULES = Module[Unitful]

"Makes the units defined in `mod` known to `u\"...\"`."
register(mod::Module) = (mod in UNIT_MODULES || push!(UNIT_MODULES, mod); mod)

function lookup(modules::Vector{Module}, symbol::Symbol)
    for mod in reverse(modules)
        isdefined(mod, symbol) || continue
        value = getglobal(mod, symbol)
        value isa Union{Unitlike,MixedUnits,Number} && return value
    end
    throw(ArgumentError("Symbol $symbol could not be found in unit modules $modules"))
end

const OPERATORS = [:*, :/, :^, :sqrt, :√, :+, :-, ://]

function evaluate(modules::Vector{Module}, @nospecialize(ex))
    ex isa Symbol && return lookup(modules, ex)
    ex isa Number && return ex
    Meta.isexpr(ex, :tuple) && return (Any[evaluate(modules, a) for a in ex.args]...,)
    Meta.isexpr(ex, :call) || throw(ArgumentError("Expr $ex is not a valid unit expression."))
    ex.args[1] in OPERATORS || throw(ArgumentError("$(ex.args[1]) is not a valid function call when parsing a unit."))
    return getglobal(Base, ex.args[1])(Any[evaluate(modules, a) for a in ex.args[2:end]]...)
end

"The unit or quantity that `text` names."
function uparse(text::AbstractString; unit_context=Unitful)
    return evaluate(unit_context isa Module ? [unit_context] : collect(Module, unit_context), Meta.parse(text))
end

macro u_str(text)
    return evaluate(UNIT_MODULES, Meta.parse(text))
end
