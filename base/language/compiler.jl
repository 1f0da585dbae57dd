# The parts of Julia's compiler interface that ordinary programs and packages use.

compilerbarrier(setting::Symbol, @nospecialize(x)) = Core.opaque(x)

function invoke_in_world(world::UInt, @nospecialize(f), @nospecialize(args...); keywords...)
    outer = Core._world_age()
    native(:set_world_age, Nothing, world_number(world))
    try
        call = isempty(keywords) ? (f, args...) : (Core.kwcall, NamedTuple(keywords), f, args...)
        return _apply_list(Core._append!(store_new(Any, 0), call))
    finally
        native(:set_world_age, Nothing, outer)
    end
end

bitcast(::Type{T}, x) where {T} = reinterpret(T, x)

# Builtins of older versions, which Julia still exports.
arrayref(boundscheck::Bool, a::Array, indices::Int...) = a[indices...]
const_arrayref(boundscheck::Bool, a::Array, indices::Int...) = a[indices...]
arrayset(boundscheck::Bool, a::Array{T}, x, indices::Int...) where {T} = setindex!(a, x::T, indices...)
arraysize(a::Array, dimension::Int...) = size(a, dimension...)

struct VecElement{T}
    value::T
end

# Julia has these in Core.
for name in (:print, :println, :show, :sizeof, :bitcast, :invoke_in_world, :applicable, :Memory, :MemoryRef,
             :Method, :Ptr, :Task, :VecElement, :WeakRef, :arrayref, :arrayset, :arraysize, :const_arrayref, :memoryref)
    Core._declare_const(Core, name, getglobal(Base, name))
end

module Compiler

using Core.Intrinsics

return_type(f, types::Type{<:Tuple}) = _return_type(f, types)

function return_type(signature::Type{<:Tuple})
    F = fieldtype(signature, 1)
    f = Base.isType(F) ? F.parameters[1] : F.instance
    return _return_type(f, Base.tuple_type_tail(signature))
end

end

Core._declare_const(Core, :Compiler, Compiler)

module Experimental

using Base: register_error_hint, show_error_hints

macro opaque(args...)
    return Expr(:opaque_closure, map(esc, args)...)
end

# Settings of Julia's compiler, which Julu's does not have.
Core.@each name (var"@optlevel", var"@max_methods", var"@compiler_options", var"@force_compile") begin
    name(::LineNumberNode, ::Module, args...) =
        length(args) == 2 && Base.isexpr(args[2], :function) ? esc(args[2]) : nothing
end

end
