# Reflection on types. Each question is one builtin, which folds when the type is known.

const SimpleVector = Core.SimpleVector
const TypeName = Core.TypeName

# The runtime's `getfield` and `isdefined` come here too, as these values have no fields of their own.
const Reflected = Union{DataType,Union,UnionAll,TypeVar,Core.TypeofVararg}

getproperty(x::Reflected, name::Symbol) = reflected_field(x, name)

function is_reflected_field_set(@nospecialize(x), name::Symbol)
    x isa DataType && name === :instance && return Core._is_singleton(x)
    x isa Core.TypeofVararg && return nfields(Core._vararg_parameters(x)) >= (name === :T ? 1 : name === :N ? 2 : 3)
    return name in fieldnames(typeof(x))
end

reflected_field(::Type{Union{}}, name::Symbol) = Core.throw_field_error(Core.TypeofBottom, name)

function reflected_field(T::DataType, name::Symbol)
    name === :parameters && return SimpleVector(Core._parameters(T))
    name === :name && return TypeName(Core._wrapper(T))
    name === :super && return Core._supertype(T)
    name === :types && return SimpleVector(Core._fieldtypes(T))
    name === :instance && return Core._instance(T)
    Core.throw_field_error(DataType, name)
end

function reflected_field(U::Union, name::Symbol)
    members = Core._union_members(U)
    name === :a && return getfield(members, 1)
    name === :b && return Union{_slice(members, 2, nfields(members))...}
    Core.throw_field_error(Union, name)
end

function reflected_field(U::UnionAll, name::Symbol)
    name === :var && return Core._unionall_var(U)
    name === :body && return Core._unionall_body(U)
    Core.throw_field_error(UnionAll, name)
end

function reflected_field(var::TypeVar, name::Symbol)
    name === :name && return Core._typevar_name(var)
    name === :lb && return Core._typevar_lower(var)
    name === :ub && return Core._typevar_upper(var)
    Core.throw_field_error(TypeVar, name)
end

function reflected_field(v::Core.TypeofVararg, name::Symbol)
    i = name === :T ? 1 : name === :N ? 2 : Core.throw_field_error(Core.TypeofVararg, name)
    parameters = Core._vararg_parameters(v)
    return le_int(i, nfields(parameters)) ? getfield(parameters, i) : Core.throw_undef_ref()
end

function getproperty(type_name::TypeName, name::Symbol)
    T = getfield(type_name, :wrapper)
    name === :wrapper && return T
    name === :name && return Core._type_name(T)
    name === :module && return Core._type_module(T)
    name === :singletonname && return Core._function_name(T)
    name === :names && return SimpleVector(T <: Tuple ? () : Core._fieldnames(Core._unwrap(T)))
    Core.throw_field_error(TypeName, name)
end

length(v::SimpleVector) = nfields(v.items)
firstindex(::SimpleVector) = 1
lastindex(v::SimpleVector) = length(v)
isempty(v::SimpleVector) = length(v) === 0
eltype(::Type{SimpleVector}) = Any
keys(v::SimpleVector) = OneTo(length(v))
iterate(v::SimpleVector, i::Int = 1) = le_int(i, length(v)) ? (getfield(v.items, i), add_int(i, 1)) : nothing
==(a::SimpleVector, b::SimpleVector) = a.items == b.items
hash(v::SimpleVector, h::UInt) = hash(v.items, h)
map(f, v::SimpleVector) = Any[f(x) for x in v]
getindex(v::SimpleVector, indices::AbstractArray) = Core.svec(Any[v[i] for i in indices]...)

@constprop :aggressive function getindex(v::SimpleVector, i::Int)
    return le_int(1, i) && le_int(i, length(v)) ? getfield(v.items, i) : Core.throw_bounds_error(v, i)
end

unwrap_unionall(T) = Core._unwrap(T)
rewrap_unionall(body, like) = Core._rewrap(body, like)
has_free_typevars(T) = Core._has_free_vars(T)
uniontypes(@nospecialize(T)) = Any[Core._union_members(T)...]
unionlen(@nospecialize(T)) = T isa Union ? nfields(Core._union_members(T)) : 1
isvarargtype(T) = T isa Core.TypeofVararg
isType(T) = T isa DataType && Core._wrapper(T) === Type

function unwrapva(T)
    T isa Core.TypeofVararg || return T
    parameters = Core._vararg_parameters(T)
    return parameters === () ? Any : getfield(parameters, 1)
end

function isvatuple(T)
    body = Core._unwrap(T)
    body isa DataType || return false
    parameters = Core._parameters(body)
    return parameters !== () && isvarargtype(getfield(parameters, nfields(parameters)))
end

tuple_type_head(T::Type) = fieldtype(T, 1)
tuple_type_cons(H::Type, T::Type{<:Tuple}) = Core._prepend(H, T)

function tuple_type_tail(T::Type)
    T isa Union && return Union{tuple_type_tail(T.a), tuple_type_tail(T.b)}
    parameters = Core._parameters(Core._unwrap(T))
    isvatuple(T) && nfields(parameters) === 1 && return Tuple{Vararg{fieldtype(T, 1)}}
    return Core._rewrap(Tuple{_slice(parameters, 2, nfields(parameters))...}, T)
end

typename(T) = error("typename does not apply to this type")
typename(T::DataType) = T.name
typename(T::UnionAll) = typename(Core._unwrap(T))

function typename(U::Union)
    name = typename(U.a)
    name === typename(U.b) || error("typename does not apply to unions whose components have different typenames")
    return name
end

nameof(T::DataType) = Core._type_name(T)
nameof(T::UnionAll) = nameof(Core._unwrap(T))::Symbol
nameof(f::Function) = Core._function_name(typeof(f))
nameof(m::Module) = Core._module_name(m)

parentmodule(T::DataType) = Core._type_module(T)
parentmodule(T::UnionAll) = parentmodule(Core._unwrap(T))::Module
parentmodule(f::Function) = Core._type_module(typeof(f))
parentmodule(m::Module) = Core._module_parent(m)

supertype(T::DataType) = Core._supertype(T)
supertype(T::UnionAll) = Core._rewrap(supertype(Core._unwrap(T)), T)

isconcretetype(T) = Core._is_concrete(T)
isabstracttype(T) = Core._is_abstract(T)
isprimitivetype(T) = Core._is_primitive(T)
isstructtype(T) = Core._unwrap(T) isa DataType && !isabstracttype(T) && !isprimitivetype(T)
isbitstype(T) = Core._is_bits(T)
isbits(x) = isbitstype(typeof(x))
isdispatchtuple(T) = Core._is_dispatch_tuple(T)
issingletontype(T) = Core._is_singleton(T)
ismutabletype(T) = Core._is_mutable(T) || T === String || T === Symbol || T === Module || T === DataType
ismutable(x) = ismutabletype(typeof(x))
isimmutable(x) = !ismutable(x)
isbitsunion(T) = T isa Union && all(isbitstype, Core._union_members(T))

typeintersect(A, B) = Core._typeintersect(A, B)
morespecific(A, B) = Core._more_specific(A, B)

typejoin() = Union{}
typejoin(T) = T
typejoin(A, B) = Core._typejoin(A, B)
typejoin(A, B, rest...) = typejoin(typejoin(A, B), rest...)

# `A` without those of its union's members that are subtypes of `B`.
typesplit(A, B) = Core._typesplit(A, B)

# As `typejoin`, but `Nothing` and `Missing` stay members of a union.
function promote_typejoin(A, B)
    joined = typejoin(without_absent(A), without_absent(B))
    return Union{A,B,joined}
end

without_absent(T) = Nothing <: T || Missing <: T ? typesplit(T, Union{Nothing,Missing}) : T

function promote_typejoin_union(::Type{T}) where {T}
    T isa Union && return promote_typejoin(promote_typejoin_union(T.a), promote_typejoin_union(T.b))
    T isa UnionAll && return Any
    T isa DataType && T <: Tuple && !isconcretetype(T) || return T
    return Tuple{map(P -> P isa Union ? promote_typejoin_union(P) : P, Core._parameters(T))...}
end
