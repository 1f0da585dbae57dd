struct ErrorException <: Exception
    msg::AbstractString
end

struct ArgumentError <: Exception
    msg::AbstractString
end

struct AssertionError <: Exception
    msg::AbstractString
end

AssertionError() = AssertionError("")

struct OverflowError <: Exception
    msg::AbstractString
end

struct ConcurrencyViolationError <: Exception
    msg::AbstractString
end

struct DivideError <: Exception end
struct OutOfMemoryError <: Exception end
struct ReadOnlyMemoryError <: Exception end
struct SegmentationFault <: Exception end
struct StackOverflowError <: Exception end
struct UndefRefError <: Exception end
struct InterruptException <: Exception end

struct BoundsError <: Exception
    a::Any
    i::Any
    BoundsError() = new()
    @noinline BoundsError(@nospecialize(a)) = new(a)
    @noinline BoundsError(@nospecialize(a), @nospecialize(i)) = new(a, i)
end

_world_age() = native(:world_age, Int)
_current_world() = convert_int(UInt, _world_age())

struct UndefVarError <: Exception
    var::Symbol
    world::UInt
    scope::Any
    UndefVarError(var::Symbol) = new(var, _current_world())
    UndefVarError(var::Symbol, @nospecialize(scope)) = new(var, _current_world(), scope)
    UndefVarError(var::Symbol, world::UInt, @nospecialize(scope)) = new(var, world, scope)
end

struct UndefKeywordError <: Exception
    var::Symbol
end

struct TypeError <: Exception
    func::Symbol
    context::Union{AbstractString,Symbol}
    expected::Type
    got::Any
    TypeError(func::Symbol, context, @nospecialize(expected::Type), @nospecialize(got)) =
        new(func, context, expected, got)
end

TypeError(func::Symbol, @nospecialize(expected::Type), @nospecialize(got)) = TypeError(func, "", expected, got)

struct InexactError <: Exception
    func::Symbol
    args::Any
    @noinline InexactError(func::Symbol, @nospecialize(args...)) = new(func, args)
end

struct DomainError <: Exception
    val::Any
    msg::AbstractString
    @noinline DomainError(@nospecialize(val)) = new(val, "")
    @noinline DomainError(@nospecialize(val), @nospecialize(msg)) = new(val, msg)
end

struct MethodError <: Exception
    f::Any
    args::Any
    world::UInt
    MethodError(@nospecialize(f), @nospecialize(args), world::UInt) = new(f, args, world)
end

MethodError(@nospecialize(f), @nospecialize(args)) = MethodError(f, args, 0xffffffffffffffff)

struct FieldError <: Exception
    type::DataType
    field::Symbol
    FieldError(@nospecialize(type::DataType), field::Symbol) = new(type, field)
end

abstract type WrappedException <: Exception end

struct LoadError <: WrappedException
    file::AbstractString
    line::Int
    error::Any
end

struct InitError <: WrappedException
    mod::Symbol
    error::Any
end

struct ParseError <: Exception
    msg::String
end

# A feature of Julia that Julu does not have.
struct UnsupportedError <: Exception
    feature::String
    reason::String
end

@noinline throw_undef_var(name::Symbol, @nospecialize(scope)) = throw(UndefVarError(name, scope))
@noinline throw_undef_keyword(name::Symbol) = throw(UndefKeywordError(name))
@noinline throw_undef_ref() = throw(UndefRefError())
@noinline throw_bounds_error(@nospecialize(x), @nospecialize(i)) = throw(BoundsError(x, i))
@noinline throw_field_error(@nospecialize(T), name::Symbol) = throw(FieldError(T, name))
@noinline throw_error(@nospecialize(msg)) = throw(ErrorException(msg))
@noinline throw_unsupported(feature::String, reason::String) = throw(UnsupportedError(feature, reason))

@noinline function throw_type_error(func::Symbol, context, @nospecialize(expected), @nospecialize(got))
    throw(TypeError(func, context, expected, got))
end

@noinline function throw_method_error(@nospecialize(f), @nospecialize(args::Tuple))
    throw(MethodError(f, args, _current_world()))
end

@noinline function throw_invoke_error(@nospecialize(f), @nospecialize(types), @nospecialize(args::Tuple))
    types isa Type || throw(TypeError(:invoke, Type, types))
    args isa types || throw(TypeError(relabel(Symbol, "invoke: argument type error"), types, args))
    throw(MethodError(f, types, _current_world()))
end
