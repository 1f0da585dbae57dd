# `nothing`, and `Some`, which tells a value apart from it.

struct Some{T}
    value::T
end

Some(::Type{T}) where {T} = Some{Type{T}}(T)

isnothing(x) = x === nothing
notnothing(x) = x === nothing ? throw(ArgumentError("nothing passed to notnothing")) : x

something() = throw(ArgumentError("No value arguments present"))
function something(::Nothing, rest...)
    rest isa LongTuple && return something(fold_tuple((a, b) -> a === nothing ? b : a, nothing, rest))
    return something(rest...)
end
something(x::Some, rest...) = x.value
something(x, rest...) = x

nonnothingtype(::Type{T}) where {T} = typesplit(T, Nothing)

function nonnothingtype_checked(::Type{T}) where {T}
    R = nonnothingtype(T)
    R >: T && error("could not compute non-nothing type")
    R <: Union{} && error("cannot convert a value to nothing for assignment")
    return R
end

convert(::Type{T}, x::T) where {T>:Nothing} = x
convert(::Type{T}, x) where {T>:Nothing} = convert(nonnothingtype_checked(T), x)
convert(::Type{Some{T}}, x::Some{T}) where {T} = x
convert(::Type{Some{T}}, x::Some) where {T} = Some{T}(convert(T, x.value))

promote_rule(::Type{Some{T}}, ::Type{Some{S}}) where {T,S<:T} = Some{T}

function promote_rule(T::Type{>:Nothing}, S::Type)
    R = nonnothingtype(T)
    return R >: T ? Any : Union{promote_type(R, S),Nothing}
end

==(a::Some, b::Some) = a.value == b.value
isequal(a::Some, b::Some) = isequal(a.value, b.value)
hash(s::Some, h::UInt) = hash(s.value, hash(Some, h))
