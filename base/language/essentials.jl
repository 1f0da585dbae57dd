abstract type AbstractDict{K,V} end
abstract type AbstractSet{T} end
abstract type AbstractRange{T} <: AbstractArray{T,1} end

const AbstractVector{T} = AbstractArray{T,1}
const AbstractMatrix{T} = AbstractArray{T,2}
const Vector{T} = Array{T,1}
const Matrix{T} = Array{T,2}
const Callable = Union{Function,Type}

struct Missing end
const missing = Missing()

struct Val{x} end
@constprop :aggressive Val(x) = Val{x}()

function instances end

getproperty(x, name::Symbol) = getfield(x, name)
getproperty(x::Tuple, i::Int) = getfield(x, i)
getproperty(m::Module, name::Symbol, order::Symbol) = getglobal(m, name)
dotgetproperty(x, name) = getproperty(x, name)

@inline function setproperty!(x, name::Symbol, value)
    not_int(is_constant(name)) && is_often_used(x, 1) && return Core.opaque(set_named_field!)(x, name, value)
    T = fieldtype(typeof(x), name)
    return setfield!(x, name, value isa T ? value : convert(T, value))
end

# Each of the first fields has code that knows its type.
set_named_field!(x, name::Symbol, value) = set_field_from!(x, name, value, Val(1))

@inline function set_field_from!(x, name::Symbol, value, ::Val{i}) where {i}
    names = Core._fieldnames(typeof(x))
    le_int(i, nfields(names)) && le_int(i, 12) || return Core.opaque(set_converted_field!)(x, name, value)
    name === getfield(names, i) && return set_converted_field!(x, getfield(names, i), value)
    return set_field_from!(x, name, value, Val(add_int(i, 1)))
end

# `setproperty!` spells this out, as a call would be inferred for each assignment in a program.
@inline function set_converted_field!(x, name::Symbol, value)
    T = fieldtype(typeof(x), name)
    return setfield!(x, name, value isa T ? value : convert(T, value))
end

setproperty!(x::Tuple, i::Int, value) = setfield!(x, i, value)
setproperty!(T::Type, name::Symbol, value) = error("setfield! fields of Types should not be changed")

function setproperty!(m::Module, name::Symbol, value)
    T = Core._binding_type(m, name)
    return setglobal!(m, name, value isa T ? value : convert(T, value))
end

!(x::Bool) = not_int(x)
==(x, y) = x === y
==(T::Type, S::Type) = T === S || Core._type_equal(T, S)
!=(x, y) = !(x == y)
!==(x, y) = not_int(x === y)
isequal(x, y) = (x == y)::Bool
const ≠ = !=
const ≡ = ===
const ≢ = !==
(>:)(A, B) = B <: A

objectid(x) = identity_hash(x, 0x0000000000000000)

function identity_hash(x, h::UInt)
    x isa Union{Type,Core.TypeofVararg} && return identity_hash(native_pure(:object_id, UInt64, tagged(x)), h)
    T = typeof(x)
    x isa Union{Float16,Float32,Float64} && return native_pure(:hash_identity, UInt, tagged(T), h, x, signbit(x))
    (ismutable(x) || isprimitivetype(T)) && return native_pure(:hash_identity, UInt, tagged(T), h, x)
    h = native_pure(:hash_identity, UInt, tagged(T), h)
    # Constant indices keep the types of the first fields.
    h = field_hash(x, 4, field_hash(x, 3, field_hash(x, 2, field_hash(x, 1, h))))
    if lt_int(4, nfields(x))
        for i in 5:nfields(x)
            h = field_hash(x, i, h)
        end
    end
    return h
end

@inline @constprop :aggressive function field_hash(x, i::Int, h::UInt)
    return le_int(i, nfields(x)) && isdefined(x, i) ? identity_hash(getfield(x, i), h)::UInt : h
end

hash(x) = hash(x, 0x0000000000000000)
hash(x, h::UInt) = hash(objectid(x), h)

# Equal types may be written with different variables, so only what they must share is hashed.
function hash(@nospecialize(T::Union{UnionAll,Union}), h::UInt)
    body = Core._unwrap(T)
    return hash(objectid(body isa DataType ? Core._wrapper(body) : Union), h)
end

identity(x) = x
ifelse(condition::Bool, x, y) = builtin_ifelse(condition, x, y)
oftype(x, y) = y isa typeof(x) ? y : convert(typeof(x), y)::typeof(x)
inferencebarrier(@nospecialize(x)) = Core.opaque(x)
esc(@nospecialize(ex)) = Expr(:escape, ex)

convert(::Type{Union{}}, x) = throw(ArgumentError("cannot convert a value to Union{} for assignment"))

@noinline error(message::AbstractString) = throw(ErrorException(message))
@noinline error(@nospecialize(parts...)) = throw(ErrorException(string(parts...)))
rethrow() = Core._rethrow()
rethrow(@nospecialize(e)) = Core._rethrow(e)

@noinline function kwerr(@nospecialize(keywords), @nospecialize(args...))
    throw(MethodError(Core.kwcall, (keywords, args...), Core._current_world()))
end

Core.kwcall(keywords::NamedTuple, ::typeof(invokelatest), f, args...) = invokelatest(Core.kwcall, keywords, f, args...)

function Core.kwcall(keywords::NamedTuple, ::typeof(invoke), f, T::Type{<:Tuple}, args...)
    types = Core._prepend(NamedTuple, Core._prepend(Core.Typeof(f), T))
    return invoke(Core.kwcall, types, keywords, f, args...)
end

# Destructuring: gives item `i` and the state for the next.
@inline @constprop :aggressive indexed_iterate(t::Tuple, i::Int, state = 1) = (getfield(t, i), add_int(i, 1))
@inline indexed_iterate(a::Array, i::Int, state = 1) = (a[i], add_int(i, 1))
indexed_iterate(items, i) = item_or_bounds_error(items, i, iterate(items))
indexed_iterate(items, i, state) = item_or_bounds_error(items, i, iterate(items, state))
item_or_bounds_error(items, i, next) = next === nothing ? Core.throw_bounds_error(items, i) : next

function Core._append!(list::Store{Any}, items)
    for item in items
        Core._push!(list, item)
    end
    return list
end

# `indexed_iterate`, as destructuring calls it when the collection's type is not known.
@inline @constprop :aggressive function destructuring_pair(collection, i, state...)
    next = indexed_iterate(collection, i, state...)
    return (getfield(next, 1), getfield(next, 2))
end

# `iterate`, as a `for` loop calls it when the collection's type is not known.
@inline function iteration_pair(collection, state...)
    next = iterate(collection, state...)
    return next === nothing ? nothing : (getfield(next, 1), getfield(next, 2))
end
