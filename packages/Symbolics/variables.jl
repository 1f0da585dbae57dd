# Declaring variables and unknown functions.

"The unknown function in `x(t)`."
struct SymbolicFunction
    name::Symbol
end

(f::SymbolicFunction)(args...) = (y = traced(f, Any[args...]); any(a -> a isa BasicSymbolic, args) ? y.val : y)
Base.show(io::IO, f::SymbolicFunction) = print(io, f.name, "⋆")

is_variable(@nospecialize(t)) = is(t, VARIABLE) && !is_irrational(t) || is(t, CALL) && t.head isa SymbolicFunction
getname(x) = is(value(x), CALL) ? value(x).head.name : value(x).head

subscript(i::Integer) = map(c -> c == '-' ? '₋' : '₀' + (c - '0'), string(i))
variable(name) = Num(node(VARIABLE, Symbol(name), Any[]))
variable(name, indices::Integer...) = variable(string(name, join(map(subscript, indices), "ˏ")))
variables(name, ranges...) = [variable(name, indices...) for indices in Iterators.product(ranges...)]

declare(name::Symbol, ::Nothing) = variable(name)
declare(name::Symbol, args::Tuple) = SymbolicFunction(name)(args...)
function declare(name::Symbol, args, ranges::Tuple)
    all(r -> first(r) == 1, ranges) || throw(ArgumentError("arrays of variables must start at index 1"))
    return [declare(Symbol(name, "[", join(indices, ", "), "]"), args) for indices in Iterators.product(ranges...)]
end

function with_default(x::Num, default)
    t = x.val::BasicSymbolic
    return Num(BasicSymbolic(t.kind, t.head, t.parts, t.weights, t.key, default))
end
with_default(xs::AbstractArray, defaults) = with_default.(xs, defaults)

getdefaultval(x) = @something value(x).default error("$x has no default value")

complex_variable(z::Num) = Complex(num(node(CALL, real, Any[z.val])), num(node(CALL, imag, Any[z.val])))
complex_variable(zs::AbstractArray) = map(complex_variable, zs)

function declarations(specs, finish)
    length(specs) == 1 && Meta.isexpr(specs[1], (:block, :tuple)) && (specs = specs[1].args)
    return map(filter(spec -> !(spec isa LineNumberNode), Any[specs...])) do spec
        name, code = declaration(spec)
        name === nothing ? Expr(:call, finish, code) : Expr(:block, Expr(:(=), esc(name), Expr(:call, finish, code)))
    end
end

"`@variables x y(t) v[1:3] f(..) z::Complex k=2` defines variables and returns them in a vector."
macro variables(specs...)
    return Expr(:vect, declarations(specs, identity)...)
end

"`@syms x y f(a)` defines bare terms, which are not wrapped in a `Num`."
macro syms(specs...)
    opened(spec) = Meta.isexpr(spec, :(::)) ? opened(spec.args[1]) : Meta.isexpr(spec, :call) ? Expr(:call, spec.args[1], :..) : spec
    return Expr(:tuple, declarations(map(opened, specs), value)...)
end

# The name to bind, if any, and the code that makes the variable.
function declaration(@nospecialize(spec))
    if Meta.isexpr(spec, (:(=), :(::)))
        (name, code), detail = declaration(spec.args[1]), spec.args[2]
        spec.head === :(=) && return name, Expr(:call, with_default, code, esc(detail))
        detail === :Complex && return name, Expr(:call, complex_variable, code)
        detail in (:Real, :Number, :Integer, :Int, :Bool, :Float64) && return name, code
        error("@variables does not support the type `$detail`")
    end
    ranges, args = Any[], nothing
    Meta.isexpr(spec, :ref) && (push!(ranges, esc(Expr(:tuple, spec.args[2:end]...))); spec = spec.args[1])
    if Meta.isexpr(spec, :call)
        spec.args[2:end] == [:..] && return spec.args[1], :(SymbolicFunction($(QuoteNode(spec.args[1]))))
        args, spec = esc(Expr(:tuple, spec.args[2:end]...)), spec.args[1]
    end
    Meta.isexpr(spec, :$) && return nothing, Expr(:call, declare, esc(spec.args[1]), args, ranges...)
    spec isa Symbol || error("@variables does not support `$spec`")
    return spec, Expr(:call, declare, QuoteNode(spec), args, ranges...)
end
