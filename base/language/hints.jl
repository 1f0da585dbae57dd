# Hints to the compiler. Those that would give up a check or an exact result have no effect.

macro propagate_inbounds(ex)
    return Expr(:escape, Core._with_hint(ex, :inline))
end

macro constprop(setting, ex)
    is_aggressive = setting === QuoteNode(:aggressive)
    return Expr(:escape, is_aggressive ? Core._with_hint(ex, :aggressive_constprop) : ex)
end

macro constprop(setting)
    return setting === QuoteNode(:aggressive) ? Expr(:meta, :aggressive_constprop) : nothing
end

macro assume_effects(args...)
    ex = getfield(args, nfields(args))
    return ex isa QuoteNode ? nothing : Expr(:escape, ex)
end

macro boundscheck(ex)
    return Expr(:block, Expr(:escape, ex), nothing)
end

macro simd(loop)
    Core._is_expr(loop, :for) || throw(SimdError("for loop expected"))
    return Expr(:escape, loop)
end

macro simd(option, loop)
    option === :ivdep || throw(SimdError("Only ivdep is valid as the first argument to @simd"))
    return Expr(:escape, Expr(:macrocall, GlobalRef(Base, :var"@simd"), __source__, loop))
end

struct SimdError <: Exception
    msg::String
end

Core.@each name (var"@inbounds", var"@fastmath", var"@polly", var"@pure", var"@nospecializeinfer") begin
    name(::LineNumberNode, ::Module, @nospecialize(ex)) = Expr(:escape, ex)
end

macro specialize(names...)
    return nfields(names) === 1 ? Expr(:escape, getfield(names, 1)) : nothing
end

Core.@each (name, hint) (
    (var"@_inline_meta", :inline), (var"@_noinline_meta", :noinline), (var"@_propagate_inbounds_meta", :inline),
) begin
    name(::LineNumberNode, ::Module) = Expr(:meta, hint)
end
