module InteractiveUtils

using Base: isexpr, subtypes, supertypes

export apropos, clipboard, code_llvm, code_lua, code_native, code_warntype, edit, less, methodswith, peakflops, subtypes,
    supertypes, varinfo, versioninfo,
    @code_llvm, @code_lowered, @code_lua, @code_native, @code_typed, @code_warntype, @edit, @functionloc, @less, @which

function versioninfo(io::IO = stdout; verbose::Bool = false)
    println(io, "Julia Version ", VERSION, " (Julu)\nPlatform Info:\n  OS: ", Sys.KERNEL, " (", Sys.MACHINE, ")")
    println(io, "  WORD_SIZE: ", Sys.WORD_SIZE, "\nThreads: 1 default, 0 interactive")
end

function takes(method::Method, @nospecialize(T::Type), with_supertypes::Bool)
    for parameter in Base.unwrap_unionall(method.sig).parameters
        declared = Base.rewrap_unionall(Base.unwrapva(parameter), method.sig)
        declared === Any && continue
        (with_supertypes ? T <: declared : declared <: T || T <: declared && same_name(T, declared)) && return true
    end
    return false
end

same_name(@nospecialize(A), @nospecialize(B)) = !(A isa Union || B isa Union) && Base.typename(A) === Base.typename(B)

function methodswith(@nospecialize(T::Type), @nospecialize(f::Union{Function,Type}); supertypes::Bool = false)
    return Method[method for method in methods(f) if takes(method, T, supertypes)]
end

function methodswith(@nospecialize(T::Type), m::Module; supertypes::Bool = false)
    functions = filter(f -> f isa Union{Function,Type},
        Any[getglobal(m, name) for name in names(m) if isdefined(m, name)])
    return unique(Method[method for f in functions for method in methodswith(T, f; supertypes)])
end

function methodswith(@nospecialize(T::Type); supertypes::Bool = false)
    return unique(Method[method for m in Base.loaded_modules_array() for method in methodswith(T, m; supertypes)])
end

include("code.jl")

Core.@each f (apropos, clipboard, edit, less, peakflops, varinfo) begin
    f(args...; options...) = Core.throw_unsupported(String(nameof(f)), "it belongs to Julia's own interactive session")
end

# The function and the positional arguments of the call that some syntax stands for.
function call_parts(@nospecialize(ex))
    if isexpr(ex, :call)
        return filter(arg -> !isexpr(arg, :kw) && !isexpr(arg, :parameters), ex.args)
    elseif isexpr(ex, :(=)) && isexpr(ex.args[1], :ref)
        return Any[setindex!, ex.args[1].args[1], ex.args[2], ex.args[1].args[2:end]...]
    elseif isexpr(ex, :(=)) && isexpr(ex.args[1], :.)
        return Any[setproperty!, ex.args[1].args..., ex.args[2]]
    elseif isexpr(ex, :do)
        return insert!(call_parts(ex.args[1]), 2, ex.args[2])
    end
    for (head, f) in (:ref => getindex, :. => getproperty, :vect => Base.vect, :vcat => vcat, :hcat => hcat,
        :string => string, Symbol("'") => adjoint)
        isexpr(ex, head) && return Any[f, ex.args...]
    end
    error("expression is not a function call")
end

typesof(args...) = Tuple{map(Core.Typeof, args)...}

# A call with keywords is one of `Core.kwcall`, with them in a named tuple.
function keyword_call_parts(@nospecialize(ex))
    isexpr(ex, :call) || return call_parts(ex)
    keywords = Any[arg for arg in ex.args if isexpr(arg, :kw)]
    foreach(arg -> isexpr(arg, :parameters) && append!(keywords, arg.args), ex.args)
    isempty(keywords) && return call_parts(ex)
    return Any[Core.kwcall, Expr(:tuple, Expr(:parameters, keywords...)), call_parts(ex)...]
end

function inspection_tree(inspect, args::Tuple, parts = call_parts)
    f, operands... = map(esc, parts(args[end]))
    options = (Expr(:kw, option.args[1], esc(option.args[2])) for option in Base.front(args))
    return Expr(:call, inspect, f, Expr(:call, typesof, operands...), options...)
end

Core.@each (name, f) (
    (var"@code_llvm", code_llvm), (var"@code_lua", code_lua),
    (var"@code_lowered", (args...; options...) -> only(code_lowered(args...; options...))),
    (var"@code_native", code_native), (var"@code_typed", only_typed), (var"@code_warntype", code_warntype),
) begin
    name(::LineNumberNode, ::Module, args...) = inspection_tree(f, args, keyword_call_parts)
end

Core.@each (name, f) ((var"@edit", edit), (var"@less", less), (var"@functionloc", functionloc)) begin
    name(::LineNumberNode, ::Module, args...) = inspection_tree(f, args)
end

macro which(ex)
    return ex isa Symbol ? Expr(:call, which, __module__, QuoteNode(ex)) : inspection_tree(which, (ex,))
end

end
