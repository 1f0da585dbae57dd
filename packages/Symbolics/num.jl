"A symbolic expression that is a `Real`, so that generic code accepts it."
struct Num <: AbstractSymbolic
    val::Any
    global num(@nospecialize(t)) = new(t)
end

Num(@nospecialize(x::Union{Real,BasicSymbolic})) = num(value(x))
Num(x::Rational) = num(x)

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
Base.real(t::BasicSymbolic) = t
Base.isnan(x::Num) = x.val isa Number && isnan(x.val)::Bool
Base.isfinite(x::Num) = !(x.val isa Number) || isfinite(x.val)::Bool
Base.hash(x::Num, h::UInt) = hash(x.val, h)
Base.nameof(x::Num) = getname(x)

"The number that an expression without variables stands for."
function symbolic_to_float(@nospecialize(x))
    t = value(x)
    is_variable(t) && throw(ArgumentError("$t is a variable, not a number; `substitute` a value for it first"))
    t isa BasicSymbolic || return float(t)
    t.kind == VARIABLE && return float(t.head)
    f, args = as_call(t)
    return f(map(symbolic_to_float, args)...)
end

(::Type{T})(x::Num) where {T<:Union{AbstractFloat,Integer}} = T(x.val isa Number ? x.val : symbolic_to_float(x))

for (X, Y) in ((:Num, :Num), (:Num, :Real), (:Real, :Num), (:Num, :AbstractFloat), (:AbstractFloat, :Num), (:Num, :BasicSymbolic), (:BasicSymbolic, :Num))
    @eval Base.isequal(a::$X, b::$Y) = same(value(a), value(b))
end

for (op, rule) in ((:+, :add), (:-, :sub), (:*, :mul), (:/, :quotient), (://, :quotient), (:^, :pow))
    @eval begin
        $op(a::Num, b::Num) = num($rule(a.val, b.val))
        $op(a::BasicSymbolic, b::Union{Real,BasicSymbolic}) = $rule(a, value(b))
        $op(a::Real, b::BasicSymbolic) = $rule(value(a), b)
    end
end

//(a::Num, b::Real) = a / b
//(a::Real, b::Num) = a / b
^(a::Num, n::Integer) = num(pow(a.val, n))
^(a::Num, n::Rational) = num(pow(a.val, n))
^(::Irrational{:ℯ}, x::Num) = exp(x)
-(a::Num) = num(mul(-1, a.val))
-(a::BasicSymbolic) = mul(-1, a)
Base.literal_pow(::typeof(^), a::Num, ::Val{n}) where {n} = a^n
Base.inv(a::Num) = num(pow(a.val, -1))
Base.abs2(a::Num) = a^2
Base.sincos(a::Num) = (sin(a), cos(a))
Base.ifelse(condition::Num, a, b) = traced(ifelse, Any[condition, a, b])

traced(@nospecialize(f), args::Vector{Any}) = num(call(f, Any[value(a) for a in args]))

for f in (:sin, :cos, :tan, :sec, :csc, :cot, :asin, :acos, :atan, :acot, :asec, :acsc, :sinh, :cosh, :tanh, :sech, :csch, :coth,
          :asinh, :acosh, :atanh, :exp, :exp2, :exp10, :expm1, :log, :log2, :log10, :log1p, :sqrt, :cbrt, :abs, :sign, :signbit,
          :floor, :ceil, :round, :factorial, :sinpi, :cospi, :tanpi, :sinc, :cosc, :sind, :cosd, :tand, :deg2rad, :rad2deg, :!)
    @eval Base.$f(x::Num) = traced($f, Any[x])
    @eval Base.$f(t::BasicSymbolic) = call($f, Any[t])
end

for f in (:(==), :!=, :<, :<=, :>, :>=, :&, :|, :max, :min, :atan, :hypot, :mod, :rem, :div)
    @eval Base.$f(a::Num, b::Num) = relation($f, a, b)
end

for f in (:!=, :>, :>=)
    @eval Base.$f(a::Num, b::Real) = $f(a, Num(b))
    @eval Base.$f(a::Real, b::Num) = $f(Num(a), b)
end

Base.div(a::Num, b::Num, mode::RoundingMode) =
    mode === RoundToZero ? div(a, b) : mode === RoundDown ? floor(a / b) : mode === RoundUp ? ceil(a / b) : round(a / b)
Base.clamp(x::Num, low::Real, high::Real) = ifelse(x < low, low, ifelse(x > high, high, x))
Base.round(x::Num, mode::RoundingMode; options...) = Num(round(symbolic_to_float(x), mode; options...))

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
    Meta.isexpr(signature, :(::)) && (signature = signature.args[1])
    Meta.isexpr(signature, :call) || error("@register_symbolic expects a call such as f(x, y)")
    f, count = esc(signature.args[1]), length(signature.args) - 1
    names = [Symbol(:x, i) for i in 1:count]
    declared = [Meta.isexpr(a, :(::)) ? esc(a.args[end]) : Real for a in signature.args[2:end]]
    methods = map(1:2^count-1) do mask
        typed = [:($(names[i])::$(isodd(mask >> (i - 1)) ? Num : declared[i])) for i in 1:count]
        :($f($(typed...)) = traced($f, Any[$(names...)]))
    end
    return Expr(:block, methods..., nothing)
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
~(a::AbstractArray{Num}, b::Union{AbstractArray,Real}) = a .~ b
~(a::BasicSymbolic, b::Union{Real,BasicSymbolic}) = Equation(a, b)

struct Inequality
    lhs::Any
    rhs::Any
    relational_op::Function
end

≲(a, b) = Inequality(value(a), value(b), ≲)
≳(a, b) = Inequality(value(a), value(b), ≳)

"The same inequality as `expression ≲ 0`."
canonical_form(e::Inequality) = (e.relational_op === (≲) ? sub(e.lhs, e.rhs) : sub(e.rhs, e.lhs)) ≲ 0
Base.broadcastable(e::Inequality) = Ref(e)
