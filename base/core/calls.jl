# Splatted calls, evaluation, and the constructors of types and modules.

_apply_iterate(@nospecialize(f), a) = _apply_list(_append!(store_fill(Any, 1, f), a))
_apply_iterate(@nospecialize(f), a, b) = _apply_list(_append!(_append!(store_fill(Any, 1, f), a), b))
_apply_iterate(@nospecialize(f), a, b, c) = _apply_list(_append!(_append!(_append!(store_fill(Any, 1, f), a), b), c))

# A short vector needs no list.
function _apply_iterate(@nospecialize(f), a::Array{T,1}) where {T}
    items = a.direct
    if store_isset(items, 1) && not_int(store_has(items, 4))
        store_has(items, 2) || return opaque(f)(store_get(items, 1))
        if store_isset(items, 2)
            store_has(items, 3) || return opaque(f)(store_get(items, 1), store_get(items, 2))
            store_isset(items, 3) && return opaque(f)(store_get(items, 1), store_get(items, 2), store_get(items, 3))
        end
    end
    return _apply_list(_append!(store_fill(Any, 1, f), a))
end

function _apply_iterate(@nospecialize(f), @nospecialize(collections...))
    list = store_fill(Any, 1, f)
    i = 1
    while le_int(i, nfields(collections))
        _append!(list, getfield(collections, i))
        i = add_int(i, 1)
    end
    return _apply_list(list)
end

eval(m::Module, @nospecialize(tree)) = native_reentrant(:eval, Any, m, tagged(tree))

# Each module's own `eval` and `include`.
struct EvalInto <: Function
    m::Module
end

struct IncludeInto <: Function
    m::Module
end

(f::EvalInto)(@nospecialize(tree)) = eval(f.m, tree)
(f::IncludeInto)(path::String) = include(f.m, path)

function _init_module(m::Module)
    _declare_const(m, :eval, EvalInto(m))
    _declare_const(m, :include, IncludeInto(m))
    return nothing
end

function _run_init(m::Module)
    try
        getglobal(m, :__init__)()
    catch e
        _rethrow(InitError(_module_name(m), e))
    end
end

function Module(name::Symbol = :anonymous, std_imports::Bool = true, default_names::Bool = true)
    return _new_module(name, default_names, std_imports)
end

TypeVar(name::Symbol) = _fresh_typevar(name, Union{}, Any)
TypeVar(name::Symbol, @nospecialize(upper)) = _fresh_typevar(name, Union{}, upper)
TypeVar(name::Symbol, @nospecialize(lower), @nospecialize(upper)) = _fresh_typevar(name, lower, upper)
UnionAll(@nospecialize(var), @nospecialize(body)) = _unionall(var::TypeVar, body)

get_binding_type(m::Module, name::Symbol) = _binding_type(m, name)

Box() = _new(Box)
Box(@nospecialize(contents)) = _new(Box, contents)
Nothing() = nothing
