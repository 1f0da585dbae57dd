# How a hash table finds each type of key.

is_word(::Type{K}) where {K} = K === Int || K === Char || (K <: BitInteger64 && isconcretetype(K))

# A key that is itself the key of one of Luau's tables.
is_direct(::Type{K}) where {K} = K === String || K === Symbol || is_word(K)

# A key that Luau's table knows by its text.
is_text(::Type{K}, d) where {K} = K === SubString{String} && d isa Dict

# The most values that a struct is spread over.
const MAX_SPREAD = 10

# Whether a store holds the `width` values of a `T` as they are. It keeps `false` to mark what is undefined.
is_stored_flat(::Type{T}, width::Int) where {T} = 0 < width <= MAX_SPREAD && (isbitstype(T) || !starts_with_bool(T))
starts_with_bool(::Type{T}) where {T} = T === Bool || fieldcount(T) > 0 && starts_with_bool(fieldtype(T, 1))

# A key that equals only those with the same integers, `Bool`s and strings in it. An index finds it.
is_indexed(::Type{K}) where {K} = !is_direct(K) && is_stored_flat(K, indexed_width(K))

function indexed_width(::Type{T}) where {T}
    (is_direct(T) || T === Bool) && return 1
    isconcretetype(T) && !ismutabletype(T) && 0 < fieldcount(T) <= MAX_SPREAD || return MAX_SPREAD + 1
    is_its_fields = T <: Union{Tuple,Pair,CartesianIndex} || isbitstype(T) && hashes_by_identity(T)
    return is_its_fields ? indexed_width(T, Val(fieldcount(T))) : MAX_SPREAD + 1
end

indexed_width(::Type{T}, ::Val{N}) where {T,N} = N === 0 ? 0 : indexed_width(T, Val(N - 1)) + indexed_width(fieldtype(T, N))

# A type whose values are `==` and `isequal` just when a store holds the same for them.
is_plain(::Type{T}) where {T} = is_direct(T) || T === Bool || T <: Tuple && is_indexed(T) && has_plain_fields(T, Val(fieldcount(T)))
has_plain_fields(::Type{T}, ::Val{N}) where {T,N} = N === 0 || is_plain(fieldtype(T, N)) && has_plain_fields(T, Val(N - 1))

is_fallback(call, signature) = Core._chosen_method(call) === (Base, signature)

# Whether no method says how to compare the two types.
function are_unrelated(::Type{A}, ::Type{B}) where {A,B}
    return is_fallback(Tuple{typeof(isequal),A,B}, Tuple{typeof(isequal),Any,Any}) &&
        is_fallback(Tuple{typeof(==),A,B}, Tuple{typeof(==),Any,Any})
end

function hashes_by_identity(::Type{T}) where {T}
    return is_fallback(Tuple{typeof(hash),T}, Tuple{typeof(hash),Any}) &&
        is_fallback(Tuple{typeof(hash),T,UInt}, Tuple{typeof(hash),Any,UInt})
end

# While an untyped dictionary has keys of just one of the commonest types, it has no need of `hash`. A key
# of another type might equal one of them, as 1.0 does 1, so the first that is met ends the shortcut.
const NO_KEYS, MIXED_KEYS = -1, 0

@inline function key_kind(d, key)
    key isa Int && return 1
    key isa String && return 2
    key isa Symbol && return 3
    key isa Char && return 4
    key isa NTuple{2,Int} && return 5
    key isa NTuple{3,Int} && return 6
    key isa SubString{String} && d isa Dict && return 7
    return MIXED_KEYS
end

# Their product is under 2^50.
const MIX_MODULUS = 536870909
const MIX_FACTOR = 1000003

mix_words(a::Int, b::Int) = add_int(mul_int(a, MIX_FACTOR), b)

shortcut_key(key) = key
shortcut_key(s::SubString{String}) = String(s)
shortcut_key(t::NTuple{2,Int}) = mix_words(getfield(t, 1), getfield(t, 2))
shortcut_key(t::NTuple{3,Int}) = mix_words(mod_int(shortcut_key(front(t)), MIX_MODULUS), last(t))

const FamiliarKey =
    Union{Number,AbstractString,AbstractChar,Symbol,Nothing,Missing,Tuple,Pair,AbstractArray,CartesianIndex}

# The `K` that `isequal` takes for `x`, or `nothing`.
equal_of_type(::Type{K}, x) where {K} = x isa K ? x : nothing
equal_of_type(::Type{String}, s::AbstractString) = String(s)
equal_of_type(::Type{SubString{String}}, s::AbstractString) = SubString(String(s))
equal_of_type(::Type{Char}, c::AbstractChar) = Char(c)

function equal_of_type(::Type{K}, x::Number) where {K<:Integer}
    isinteger(x) && typemin(K) <= real(x) <= typemax(K) || return nothing
    return isequal(K(x), x) ? K(x) : nothing
end

function equal_of_type(::Type{K}, t::Tuple) where {K<:Tuple}
    nfields(t) === fieldcount(K) || return nothing
    parts = ntuple(i -> equal_of_type(fieldtype(K, i), t[i]), Val(nfields(t)))
    return parts isa K ? parts : nothing
end

function equal_of_type(::Type{Pair{A,B}}, pair::Pair) where {A,B}
    parts = equal_of_type(Tuple{A,B}, (pair.first, pair.second))
    return parts === nothing ? nothing : Pair{A,B}(parts...)
end
