const Bottom = Union{}

promote_rule(::Type, ::Type) = Bottom

promote_type() = Bottom
promote_type(T) = T
function promote_type(T, S, U, rest...)
    rest isa LongTuple && return fold_tuple(promote_type, T, (S, U, rest...))
    return promote_type(promote_type(T, S), U, rest...)
end
function promote_type(::Type{T}, ::Type{S}) where {T,S}
    T === S && return T
    T === Bottom && return S
    S === Bottom && return T
    return promote_result(T, S, promote_rule(T, S), promote_rule(S, T))
end

# `A` and `B` are what the rules give in each order.
function promote_result(::Type{T}, ::Type{S}, ::Type{A}, ::Type{B}) where {T,S,A,B}
    A === Bottom && return B === Bottom ? typejoin(T, S) : B
    B === Bottom && return A
    return promote_type(A, B)
end

promote_typeof(x) = typeof(x)
promote_typeof(x, y) = promote_type(typeof(x), typeof(y))
promote_typeof(x, y, rest...) = afoldl(promote_with_value, promote_typeof(x, y), rest...)
promote_with_value(::Type{T}, x) where {T} = promote_type(T, typeof(x))

promote() = ()
promote(x) = (x,)
promote(x::T, y::T) where {T} = (x, y)
function promote(x, y)
    T = promote_type(typeof(x), typeof(y))
    a, b = convert(T, x), convert(T, y)
    typeof(a) === typeof(x) && typeof(b) === typeof(y) && throw_unpromoted(x, y)
    return (a, b)
end
function promote(x, y, rest...)
    result = convert_each(promote_typeof(x, y, rest...), x, y, rest...)
    unchanged = typeof(result) === typeof((x, y, rest...))
    unchanged && !have_one_type(x, y, rest...) && throw_unpromoted(x, y, rest...)
    return result
end

convert_each(::Type{T}, xs...) where {T} = map(x -> convert(T, x), xs)
have_one_type(::T, ::T...) where {T} = true
have_one_type(_...) = false

@noinline function throw_unpromoted(xs...)
    types = join(map(typeof, xs), ", ", " and ")
    error("promotion of types ", types, " failed to change any arguments")
end

# `f` on the promoted arguments. When they share a type already, that type lacks `f`.
function promoted(f, x, y)
    typeof(x) === typeof(y) && error(f, " not defined for ", typeof(x))
    a, b = promote(x, y)
    return f(a, b)
end

function promote_op(f, types::Type...)
    return _return_type(f, Tuple{types...})
end

promote_rule(::Type{Any}, ::Type) = Any
promote_rule(::Type{Bool}, ::Type{T}) where {T<:Number} = T

Core.@each (T, Narrower) (
    (UInt8, Int8),
    (Int16, Union{Int8,UInt8}),
    (UInt16, Union{Int8,UInt8,Int16}),
    (Int32, Union{Int8,UInt8,Int16,UInt16}),
    (UInt32, Union{Int8,UInt8,Int16,UInt16,Int32}),
    (Int64, BitInteger32),
    (UInt64, Union{BitInteger32,Int64}),
    (Int128, BitInteger64),
    (UInt128, Union{BitInteger64,Int128}),
    (Float16, BitInteger),
    (Float32, Union{BitInteger,Float16}),
    (Float64, Union{BitInteger,ShortFloat}),
) begin
    promote_rule(::Type{T}, ::Type{<:Narrower}) = T
end
