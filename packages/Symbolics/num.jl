"A symbolic expression that is a `Real`, so that generic code accepts it."
struct Num <: Real
    val::Any
    Num(@nospecialize(x::Union{Real,BasicSymbolic})) = new(value(x))
    Num(x::Rational) = new(x)
end

"The number or term inside a `Num`."
value(@nospecialize(x)) = x isa Num ? x.val : x isa AbstractIrrational ? node(VARIABLE, x, Any[]) : x
const unwrap = value
wrap(@nospecialize(x)) = x isa Union{Real,BasicSymbolic} ? Num(x) : x

Base.promote_rule(::Type{Num}, ::Type{<:Real}) = Num
Base.promote_rule(::Type{Bool}, ::Type{Num}) = Num
Base.promote_rule(::Type{BigFloat}, ::Type{Num}) = Num
Base.promote_rule(::Type{<:AbstractIrrational}, ::Type{Num}) = Num
Base.convert(::Type{Num}, t::BasicSymbolic) = Num(t)
Base.broadcastable(t::BasicSymbolic) = Ref(t)
Base.zero(::Type{Num}) = Num(0)
Base.one(::Type{Num}) = Num(1)
Base.iszero(x::Num) = is_zero(x.val)
Base.isone(x::Num) = is_one(x.val)
Base.float(x::Num) = x
Base.hash(x::Num, h::UInt) = hash(x.val, h)
Base.nameof(x::Num) = getname(x)

for (X, Y) in ((:Num, :Num), (:Num, :Real), (:Real, :Num), (:Num, :AbstractFloat), (:AbstractFloat, :Num), (:Num, :BasicSymbolic), (:BasicSymbolic, :Num))
    @eval Base.isequal(a::$X, b::$Y) = same(value(a), value(b))
end

for (op, rule) in ((:+, :add), (:-, :sub), (:*, :mul), (:/, :quotient), (://, :quotient), (:^, :pow))
    @eval begin
        $op(a::Num, b::Num) = Num($rule(a.val, b.val))
        $op(a::BasicSymbolic, b::Union{Real,BasicSymbolic}) = $rule(a, value(b))
        $op(a::Real, b::BasicSymbolic) = $rule(value(a), b)
    end
end

//(a::Num, b::Real) = a / b
//(a::Real, b::Num) = a / b
^(a::Num, n::Integer) = Num(pow(a.val, n))
^(a::Num, n::Rational) = Num(pow(a.val, n))
^(::Irrational{:ℯ}, x::Num) = exp(x)
-(a::Num) = Num(mul(-1, a.val))
-(a::BasicSymbolic) = mul(-1, a)
Base.literal_pow(::typeof(^), a::Num, ::Val{n}) where {n} = a^n
Base.inv(a::Num) = Num(pow(a.val, -1))
Base.abs2(a::Num) = a^2
Base.sincos(a::Num) = (sin(a), cos(a))
Base.ifelse(condition::Num, a, b) = traced(ifelse, Any[condition, a, b])

traced(@nospecialize(f), args::Vector{Any}) = Num(call(f, Any[value(a) for a in args]))

for f in (:sin, :cos, :tan, :sec, :csc, :cot, :asin, :acos, :atan, :acot, :sinh, :cosh, :tanh, :asinh, :acosh, :atanh,
          :exp, :exp2, :exp10, :expm1, :log, :log2, :log10, :log1p, :sqrt, :cbrt, :abs, :sign, :signbit, :floor, :ceil,
          :sinpi, :cospi, :sind, :cosd, :!)
    @eval Base.$f(x::Num) = traced($f, Any[x])
end

for f in (:(==), :<, :<=, :&, :|, :max, :min, :atan, :hypot, :mod, :rem)
    @eval Base.$f(a::Num, b::Num) = relation($f, a, b)
end

for f in (:&, :|)
    @eval Base.$f(a::Num, b::Bool) = $f(a, Num(b))
    @eval Base.$f(a::Bool, b::Num) = $f(Num(a), b)
end

# A comparison of numbers is a plain Bool, so that it can be branched on.
function relation(@nospecialize(f), a::Num, b::Num)
    result = traced(f, Any[a, b])
    return result.val isa Bool ? result.val : result
end

"`@register_symbolic f(x, y)` keeps calls of `f` whole instead of tracing through them."
macro register_symbolic(signature)
    Meta.isexpr(signature, :call) || error("@register_symbolic expects a call such as f(x, y)")
    f, count = esc(signature.args[1]), length(signature.args) - 1
    names = [Symbol(:x, i) for i in 1:count]
    methods = map(1:2^count-1) do mask
        typed = [:($(names[i])::$(isodd(mask >> (i - 1)) ? Num : Real)) for i in 1:count]
        :($f($(typed...)) = traced($f, Any[$(names...)]))
    end
    return Expr(:block, methods..., nothing)
end

"The unknown function in `x(t)`."
struct SymbolicFunction
    name::Symbol
end

(f::SymbolicFunction)(args...) = traced(f, Any[args...])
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

"`@variables x y(t) v[1:3] f(..)` defines variables and returns them in a vector."
macro variables(specs...)
    length(specs) == 1 && Meta.isexpr(specs[1], (:block, :tuple)) && (specs = specs[1].args)
    return Expr(:vect, Any[Expr(:block, declaration(spec)) for spec in specs if !(spec isa LineNumberNode)]...)
end

function declaration(@nospecialize(spec))
    Meta.isexpr(spec, :(::)) && spec.args[2] === :Real && return declaration(spec.args[1])
    ranges, args = Any[], nothing
    Meta.isexpr(spec, :ref) && (push!(ranges, esc(Expr(:tuple, spec.args[2:end]...))); spec = spec.args[1])
    if Meta.isexpr(spec, :call)
        spec.args[2:end] == [:..] && return :($(esc(spec.args[1])) = SymbolicFunction($(QuoteNode(spec.args[1]))))
        args, spec = esc(Expr(:tuple, spec.args[2:end]...)), spec.args[1]
    end
    Meta.isexpr(spec, :$) && return Expr(:call, declare, esc(spec.args[1]), args, ranges...)
    spec isa Symbol || error("@variables does not support `$spec`")
    return Expr(:(=), esc(spec), Expr(:call, declare, QuoteNode(spec), args, ranges...))
end

struct Equation
    lhs::Any
    rhs::Any
    Equation(lhs, rhs) = new(value(lhs), value(rhs))
end

~(a::Num, b::Real) = Equation(a, b)
~(a::Real, b::Num) = Equation(a, b)
~(a::Num, b::Num) = Equation(a, b)
==(a::Equation, b::Equation) = same(a.lhs, b.lhs) && same(a.rhs, b.rhs)
Base.hash(e::Equation, h::UInt) = hash(e.lhs, hash(e.rhs, h))
Base.broadcastable(e::Equation) = Ref(e)
