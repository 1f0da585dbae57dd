"The Julia expression that computes `x`. `names` gives the code for some of its terms."
function toexpr(@nospecialize(x), names::Dict{Any,Any}=Dict{Any,Any}())
    x isa Complex{Num} && return Expr(:call, complex, toexpr(real(x), names), toexpr(imag(x), names))
    t = value(x)
    t isa BasicSymbolic || return t
    haskey(names, t) && return names[t]
    t.kind == VARIABLE && return t.head
    f, args = as_call(t)
    f isa Differential && throw(ArgumentError("cannot generate code for $t; call expand_derivatives first"))
    return Expr(:call, f isa SymbolicFunction ? f.name : f, Any[toexpr(a, names) for a in args]...)
end

"Callable at once, although it was compiled after its caller."
struct GeneratedFunction{N} <: Function
    f::Function
end

# Solvers count a function's arguments to learn whether it works in place.
for n in 1:8
    args = [Symbol(:x, i) for i in 1:n]
    @eval (generated::GeneratedFunction{$n})($(args...)) = Base.invokelatest(generated.f, $(args...))
end
(generated::GeneratedFunction{:any})(args...) = Base.invokelatest(generated.f, args...)

function parameters_for(inputs)
    names, parameters = Dict{Any,Any}(), Any[]
    for (i, input) in enumerate(inputs)
        parameter = is(value(input), VARIABLE) ? getname(input) : Symbol("ˍ₋arg", i)
        push!(parameters, parameter)
        if input isa Complex
            names[value(real(input))], names[value(imag(input))] = :($real($parameter)), :($imag($parameter))
        elseif input isa Union{AbstractArray,Tuple}
            foreach(j -> names[value(input[j])] = :($parameter[$j]), 1:length(input))
        else
            names[value(input)] = parameter
        end
    end
    return parameters, names
end

struct JuliaTarget end
struct CTarget end

# The forms of parallel code, which all run in turn on Julu's one thread.
struct SerialForm end
struct MultithreadedForm end

"""
    build_function(output, inputs...; expression=Val{true})

The code of a function that computes `output`, or the function itself with `expression=Val{false}`.
An array gives two: one returns a new array, and the other fills its first argument.
"""
function build_function(output, inputs...; expression=Val{true}, target=JuliaTarget(), skipzeros::Bool=false, cse=true, checkbounds=true,
                        parallel=nothing, options...)
    target isa CTarget && return c_function(output, inputs; options...)
    isempty(options) || throw(ArgumentError("build_function does not support `$(first(keys(options)))`"))
    parameters, names = parameters_for(inputs)
    function define(parameters, body)
        code = Expr(:function, Expr(:tuple, parameters...), Expr(:block, body...))
        return expression in (Val{true}, Val(true), true) ? code :
               GeneratedFunction{length(parameters) in 1:8 ? length(parameters) : :any}(Core.eval(Symbolics, code))
    end
    output isa AbstractArray || return define(parameters, Any[toexpr(output, names)])
    is_sparse = output isa SparseArrays.SparseMatrixCSC
    entries = Any[toexpr(entry, names) for entry in vec(is_sparse ? output.nzval : output)]
    vector = Expr(:vect, entries...)
    result = is_sparse ? :($(SparseArrays.SparseMatrixCSC)($(size(output)...), copy($(output.colptr)), copy($(output.rowval)), $vector)) :
             output isa AbstractVector ? vector : Expr(:call, reshape, vector, size(output))
    stores = Any[:($(is_sparse ? :(ˍ₋out.nzval) : :ˍ₋out)[$i] = $entry) for (i, entry) in enumerate(entries) if !(skipzeros && is_zero(entry))]
    return define(parameters, Any[result]), define(Any[:ˍ₋out; parameters], push!(stores, nothing))
end

c_name(f) = f === (^) ? "pow" : f === rem ? "fmod" : f in (abs, max, min) ? "f$f" : f === ssqrt ? "sqrt" : string(f)

function c_text(@nospecialize(code))
    code isa Number && return string(Float64(code))
    Meta.isexpr(code, :ref) && return string(code.args[1], "[", code.args[2], "]")
    code isa Expr || return string(code)
    f, args = code.args[1], map(c_text, code.args[2:end])
    f === ifelse && return "($(args[1]) ? $(args[2]) : $(args[3]))"
    any(op -> op === f, Any[+, -, *, /, INFIX...]) && return "(" * join(args, " $f ") * ")"
    return string(f === atan && length(args) == 2 ? "atan2" : c_name(f), "(", join(args, ", "), ")")
end

function c_function(output, inputs; fname=:diffeqf, lhsname=:du, rhsnames=[Symbol(:RHS, i) for i in eachindex(inputs)])
    names, parameters = Dict{Any,Any}(), ["double* $lhsname"]
    for (input, name) in zip(inputs, rhsnames)
        push!(parameters, input isa AbstractArray ? "const double* $name" : "const double $name")
        foreach(((j, x),) -> names[value(x)] = input isa AbstractArray ? :($name[$(j - 1)]) : name, enumerate(input))
    end
    lines = ["  $lhsname[$(i - 1)] = $(c_text(toexpr(entry, names)));\n" for (i, entry) in enumerate(output)]
    return string("#include <math.h>\nvoid ", fname, "(", join(parameters, ", "), ") {\n", lines..., "}\n")
end

# An expression in one variable is plotted as the function that it defines.
function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, f::Num, range...)
    length(get_variables(f)) == 1 || throw(ArgumentError("only an expression in one variable can be plotted, not $f"))
    RecipesBase.suggest!(attributes, :label, string(f))
    return [RecipesBase.RecipeData(attributes, (build_function(f, get_variables(f)[1]; expression=false), range...))]
end
