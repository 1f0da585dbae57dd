# Julia 1.12 no longer allows this spelling of a compiler pass, so the expected output is Julu's own.
using InteractiveUtils
greeting() = string("Hello, ", uppercase("world"))
swap(f, args...) = f === uppercase ? reverse(args...) : f(args...)
@generated function rewritten(f)
    info = copy(@code_lowered f.instance())
    for (i, statement) in enumerate(info.code)
        Meta.isexpr(statement, :call) && (info.code[i] = Expr(:call, GlobalRef(Main, :swap), statement.args...))
    end
    return info
end
println(greeting(), " ", rewritten(greeting))
