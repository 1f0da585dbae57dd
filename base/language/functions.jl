# Functions made from other functions.

|>(x, f) = f(x)

# A type is captured as `Type{T}`, so that calls to it are inferred.
captured_type(x) = typeof(x)
captured_type(::Type{T}) where {T} = Type{T}

struct Returns{V} <: Function
    value::V
    Returns{V}(value) where {V} = new{V}(value)
    Returns(value) = new{captured_type(value)}(value)
end

(f::Returns)(args...; keywords...) = f.value

struct ComposedFunction{O,I} <: Function
    outer::O
    inner::I
    ComposedFunction{O,I}(outer, inner) where {O,I} = new{O,I}(outer, inner)
    ComposedFunction(outer, inner) = new{captured_type(outer),captured_type(inner)}(outer, inner)
end

(f::ComposedFunction)(args...; keywords...) = f.outer(f.inner(args...; keywords...))
(f::ComposedFunction)(x) = f.outer(f.inner(x))

∘(f) = f
∘(f, g) = ComposedFunction(f, g)
∘(f, g, h...) = ∘(f ∘ g, h...)

!(f::Function) = (!) ∘ f
!(f::ComposedFunction{typeof(!)}) = f.inner

struct Fix{N,F,T} <: Function
    f::F
    x::T
    function Fix{N}(f, x) where {N}
        N isa Int || throw(ArgumentError("expected type parameter in `Fix` to be `Int`, but got `$N::$(typeof(N))`"))
        lt_int(0, N) || throw(ArgumentError("expected `N` in `Fix{N}` to be integer greater than 0, but got $N"))
        return new{N,captured_type(f),captured_type(x)}(f, x)
    end
end

const Fix1{F,T} = Fix{1,F,T}
const Fix2{F,T} = Fix{2,F,T}

function (f::Fix{N})(args...; keywords...) where {N}
    count = nfields(args)
    before = sub_int(N, 1)
    if lt_int(count, before)
        throw(ArgumentError("expected at least $before arguments to `Fix{$N}`, but got $count"))
    end
    return f.f(_slice(args, 1, before)..., f.x, _slice(args, N, count)...; keywords...)
end

(f::Fix1)(y) = f.f(f.x, y)
(f::Fix2)(y) = f.f(y, f.x)

==(y) = Fix2(==, y)
!=(y) = Fix2(!=, y)
isequal(y) = Fix2(isequal, y)

struct Splat{F} <: Function
    f::F
    Splat(f) = new{captured_type(f)}(f)
end

(s::Splat)(args) = s.f(args...)
splat(f) = Splat(f)
