"The Julia expression that computes `x`. `names` gives the code for some of its terms."
function toexpr(@nospecialize(x), names::Dict{Any,Any}=Dict{Any,Any}())
    t = value(x)
    t isa BasicSymbolic || return t
    haskey(names, t) && return names[t]
    t.kind == VARIABLE && return t.head
    f, args = as_call(t)
    f isa Differential && throw(ArgumentError("cannot generate code for $t; call expand_derivatives first"))
    return Expr(:call, f isa SymbolicFunction ? f.name : f, Any[toexpr(a, names) for a in args]...)
end

"Callable at once, although it was compiled after its caller."
struct GeneratedFunction{F} <: Function
    f::F
end

(generated::GeneratedFunction)(args...) = Base.invokelatest(generated.f, args...)

function parameters_for(inputs)
    names, parameters = Dict{Any,Any}(), Any[]
    for (i, input) in enumerate(inputs)
        parameter = is(value(input), VARIABLE) ? getname(input) : Symbol("ˍ₋arg", i)
        push!(parameters, parameter)
        if input isa Union{AbstractArray,Tuple}
            foreach(j -> names[value(input[j])] = :($parameter[$j]), 1:length(input))
        else
            names[value(input)] = parameter
        end
    end
    return parameters, names
end

"""
    build_function(output, inputs...; expression=Val{true})

The code of a function that computes `output`, or the function itself with `expression=Val{false}`.
An array gives two: one returns a new array, and the other fills its first argument.
"""
function build_function(output, inputs...; expression=Val{true})
    parameters, names = parameters_for(inputs)
    function define(parameters, body)
        code = Expr(:function, Expr(:tuple, parameters...), Expr(:block, body...))
        return expression in (Val{true}, Val(true), true) ? code : GeneratedFunction(Core.eval(Symbolics, code))
    end
    output isa AbstractArray || return define(parameters, Any[toexpr(output, names)])
    entries = Any[toexpr(output[i], names) for i in 1:length(output)]
    vector = Expr(:vect, entries...)
    allocating = define(parameters, Any[output isa AbstractVector ? vector : Expr(:call, reshape, vector, size(output))])
    stores = Any[:(ˍ₋out[$i] = $entry) for (i, entry) in enumerate(entries)]
    return allocating, define(Any[:ˍ₋out; parameters], push!(stores, nothing))
end
