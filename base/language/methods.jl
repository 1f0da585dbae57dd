# Reflection on methods.

struct Method
    id::Int
end

function getproperty(m::Method, name::Symbol)
    id = getfield(m, :id)
    name === :name && return Core._method_name(id)
    name === :module && return Core._method_module(id)
    name === :file && return Core._method_file(id)
    name === :line && return Core._method_line(id) % Int32
    name === :sig && return Core._method_signature(id)
    name === :nargs && return nfields(Core._method_arguments(id)) % Int32
    name === :isva && return Core._method_is_vararg(id)
    name === :primary_world && return Core._keep_world(Core._method_world(id)) % UInt
    name === :generator && return hasgenerator(m) ? Core._method_generator(id) : Core.throw_undef_ref()
    return getfield(m, name)
end

propertynames(::Method) = (:name, :module, :file, :line, :sig, :nargs, :isva, :primary_world, :generator)
nameof(m::Method) = m.name
parentmodule(m::Method) = m.module
hasgenerator(m::Method) = Core._method_generator(m.id) !== nothing
method_argnames(m::Method) = Symbol[Core._method_arguments(m.id)...]
kwarg_decl(m::Method) = Symbol[Core._method_keywords(m.id)...]
delete_method(m::Method) = Core._delete_method(m.id)

struct MethodList <: AbstractVector{Method}
    ms::Vector{Method}
    tn::TypeName
end

size(list::MethodList) = size(list.ms)
getindex(list::MethodList, i::Integer) = list.ms[i]

# A world that a program has the number of may be entered at any time, so it must be kept.
get_world_counter() = Core._keep_world(Core._newest_world()) % UInt
tls_world_age() = Core._keep_world(Core._world_age()) % UInt
world_number(world::UInt) = Int(min(world, Core._newest_world() % UInt))

to_tuple_type(@nospecialize(T::Type)) = T <: Tuple ? T : error("expected tuple type")
to_tuple_type(@nospecialize(types)) = error("expected tuple type")

function to_tuple_type(@nospecialize(types::Union{Tuple,AbstractArray,SimpleVector}))
    for T in types
        T isa Union{Type,TypeVar,Core.TypeofVararg} || error("argument tuple type must contain only types")
    end
    return Tuple{types...}
end

signature_type(@nospecialize(f), @nospecialize(types)) = Core._prepend(Core.Typeof(f), to_tuple_type(types))

function methods_of(@nospecialize(signature), world::Int = Core._newest_world())
    ids = Core._methods(signature, world)
    return Method[Method(getfield(ids, i)::Int) for i in 1:nfields(ids)]
end

function methods(@nospecialize(f), @nospecialize(types = Tuple), @nospecialize(modules = nothing))
    found = filter!(m -> is_visible(m.module), methods_of(signature_type(f, types)))
    if modules !== nothing
        wanted = modules isa Module ? Module[modules] : collect(Module, modules)
        filter!(m -> m.module in wanted, found)
    end
    return MethodList(found, typeof(f).name)
end

methods(@nospecialize(f), modules::Union{Module,AbstractArray{Module},AbstractSet{Module}}) = methods(f, Tuple, modules)

function method_for(@nospecialize(signature), world::Int = Core._world_age())
    ids = Core._which(signature, world)
    return nfields(ids) === 1 ? Method(getfield(ids, 1)) : nothing
end

function which(@nospecialize(f), @nospecialize(types))
    found = method_for(signature_type(f, types), Core._newest_world())
    found === nothing || return found
    error("Calling invoke(f, t, args...) would throw:\n", sprint(showerror, MethodError(f, to_tuple_type(types))))
end

function which(@nospecialize(signature::Type))
    found = method_for(signature, Core._newest_world())
    return found === nothing ? error("no unique matching method found for the specified argument types") : found
end

# A library that gives `f` a method that calls `check_visible` names itself here. For any other `f`, these tests fold.
guarded_by(f) = nothing

@noinline function is_hidden(@nospecialize(f), m::Union{Method,Nothing})
    return m !== nothing && m.module === guarded_by(f) && !is_visible(m.module)
end

@inline function has_visible_method(f, signature)
    Core._has_method(signature) || return false
    return guarded_by(f) === nothing || !Core.opaque(is_hidden)(f, Core.opaque(method_for)(signature))::Bool
end

# The answer is a constant once the types are known, and dispatch then remembers it.
function applicable(f, args...)
    return is_constant(typeof(f)) && is_constant(typeof(args)) ? accepts(f, args...) : Core.opaque(accepts)(f, args...)::Bool
end

accepts(f, args...) = f isa Core.Builtin || has_visible_method(f, Tuple{Core.Typeof(f),map(Core.Typeof, args)...})
hasmethod(f, ::Type{T}) where {T<:Tuple} = f isa Core.Builtin || has_visible_method(f, Core._prepend(Core.Typeof(f), T))
hasmethod(f, types::Tuple{Vararg{Type}}) = hasmethod(f, Tuple{types...})
hasmethod(f, (T,)::Tuple{Type}) = accepts_one(f, T)::Bool
@noinline accepts_one(f, ::Type{T}) where {T} = hasmethod(f, Tuple{T})
hasmethod(@nospecialize(f), @nospecialize(types); world::UInt = Core._current_world()) = hasmethod(f, types, (); world)

function hasmethod(@nospecialize(f), @nospecialize(types), keywords::Tuple{Vararg{Symbol}};
                   world::UInt = Core._current_world())
    f isa Core.Builtin && return isempty(keywords)
    found = method_for(signature_type(f, types), world_number(world))
    (found === nothing || is_hidden(f, found)) && return false
    accepted = kwarg_decl(found)
    return any(name -> endswith(String(name), "..."), accepted) || issubset(keywords, accepted)
end

has_bottom_parameter(@nospecialize(x)) = x === Union{}
has_bottom_parameter(T::DataType) = any(has_bottom_parameter, T.parameters)
has_bottom_parameter(U::UnionAll) = has_bottom_parameter(U.body)
has_bottom_parameter(U::Union) = all(has_bottom_parameter, uniontypes(U))
has_bottom_parameter(var::TypeVar) = has_bottom_parameter(var.ub)

function isambiguous(a::Method, b::Method; ambiguous_bottom::Bool = false)
    shared = typeintersect(a.sig, b.sig)
    (a === b || shared === Union{}) && return false
    ambiguous_bottom || !has_bottom_parameter(shared) || return false
    rivals = Core._which(shared, Core._newest_world())
    return a.id in rivals && b.id in rivals
end

functionloc(m::Method) = (isfile(String(m.file)) ? abspath(String(m.file)) : nothing, m.line)
functionloc(@nospecialize(f), @nospecialize(types)) = functionloc(which(f, types))

function functionloc(@nospecialize(f))
    found = methods(f)
    isempty(found) && error(f isa Function ? "function has no definitions" : "object is not callable")
    length(found) > 1 && error("function has multiple methods; please specify a type signature")
    return functionloc(found[1])
end

function parentmodule(@nospecialize(f), @nospecialize(types))
    found = methods(f, types)
    return isempty(found) ? error("no matching methods") : found[1].module
end

isiterable(T) = hasmethod(iterate, Tuple{T})

default_tt(@nospecialize(f)) = (found = methods(f); length(found) == 1 ? tuple_type_tail(found[1].sig) : Tuple)

infer_return_type(@nospecialize(f), @nospecialize(types = default_tt(f))) = _return_type(f, to_tuple_type(types))

function return_types(@nospecialize(f), @nospecialize(types = default_tt(f)))
    f isa Core.Builtin && return Any[infer_return_type(f, types)]
    signature = signature_type(f, types)
    return Any[_return_type(f, tuple_type_tail(typeintersect(signature, m.sig))) for m in methods_of(signature)]
end

precompile(@nospecialize(signature::Type)) = Core._has_method(signature)
precompile(@nospecialize(f), @nospecialize(types::Tuple)) = precompile(signature_type(f, types))
