# A style says what kind of container a broadcast makes. The arguments' styles combine in pairs.

abstract type BroadcastStyle end
abstract type AbstractArrayStyle{N} <: BroadcastStyle end

struct Unknown <: BroadcastStyle end
struct Style{T} <: BroadcastStyle end
struct DefaultArrayStyle{N} <: AbstractArrayStyle{N} end
struct ArrayStyle{A<:AbstractArray} <: AbstractArrayStyle{Any} end
struct ArrayConflict <: AbstractArrayStyle{Any} end

const DefaultVectorStyle = DefaultArrayStyle{1}
const DefaultMatrixStyle = DefaultArrayStyle{2}

DefaultArrayStyle(::Val{N}) where {N} = DefaultArrayStyle{N}()
DefaultArrayStyle{M}(::Val{N}) where {M,N} = DefaultArrayStyle{N}()
ArrayStyle{A}(::Val) where {A} = ArrayStyle{A}()
ArrayConflict(::Val) = ArrayConflict()

BroadcastStyle(::Type{T}) where {T} = DefaultArrayStyle{ndims(T)}()
BroadcastStyle(::Type{<:AbstractArray{<:Any,N}}) where {N} = DefaultArrayStyle{N}()
BroadcastStyle(::Type{<:Union{Number,Ref,AbstractChar}}) = DefaultArrayStyle{0}()
BroadcastStyle(::Type{<:Tuple}) = Style{Tuple}()

BroadcastStyle(::BroadcastStyle, ::BroadcastStyle) = Unknown()
BroadcastStyle(::S, ::S) where {S<:BroadcastStyle} = S()
BroadcastStyle(::Unknown, ::Unknown) = Unknown()
BroadcastStyle(style::BroadcastStyle, ::Unknown) = style
BroadcastStyle(::AbstractArrayStyle{0}, style::Style{Tuple}) = style
BroadcastStyle(style::AbstractArrayStyle, ::Style{Tuple}) = style
BroadcastStyle(style::AbstractArrayStyle{Any}, ::DefaultArrayStyle) = style
BroadcastStyle(style::AbstractArrayStyle{M}, ::DefaultArrayStyle{N}) where {M,N} =
    M >= N ? style : typeof(style)(Val(N))

style_of(x) = BroadcastStyle(typeof(x))

combine_styles() = DefaultArrayStyle{0}()
combine_styles(x) = style_of(x)
combine_styles(x, y) = result_style(style_of(x), style_of(y))

function combine_styles(x, y, more...)
    more isa Base.LongTuple && return Base.fold_long_right(result_style, map(style_of, (x, y, more...)))
    return result_style(style_of(x), combine_styles(y, more...))
end

result_style(style::BroadcastStyle) = style
result_style(::DefaultArrayStyle{M}, ::DefaultArrayStyle{N}) where {M,N} =
    M >= N ? DefaultArrayStyle{M}() : DefaultArrayStyle{N}()

# A rule need only be written for one order of its arguments.
function result_style(a::BroadcastStyle, b::BroadcastStyle)
    typeof(a) === typeof(b) && a === b && return a
    forward, backward = BroadcastStyle(a, b), BroadcastStyle(b, a)
    forward isa Unknown && backward isa Unknown && return unruled_style(a, b)
    forward isa Unknown && return backward
    (backward isa Unknown || typeof(forward) === typeof(backward)) && return forward
    error("conflicting broadcast rules defined\n  Broadcast.BroadcastStyle(::$(typeof(a)), ::$(typeof(b))) = " *
        "$forward\n" *
          "  Broadcast.BroadcastStyle(::$(typeof(b)), ::$(typeof(a))) = $backward\n" *
          "One of these should be undefined (and thus return Broadcast.Unknown).")
end

unruled_style(a, b) = Unknown()

function unruled_style(a::AbstractArrayStyle{M}, b::AbstractArrayStyle{N}) where {M,N}
    M isa Int && N isa Int && typeof(a).name === typeof(b).name && return M >= N ? a : b
    return ArrayConflict()
end

# What stands for an argument: something with axes and elements.
broadcastable(x::Union{AbstractArray,Number,AbstractChar,Ref,Tuple}) = x
broadcastable(x::Union{Symbol,AbstractString,Function,UndefInitializer,Nothing,Missing}) = Ref(x)
broadcastable(x::Union{RoundingMode,Val,Pair,IO,CartesianIndex}) = Ref(x)
broadcastable(::Type{T}) where {T} = RefValue{Type{T}}(T)
broadcastable(::Union{AbstractDict,NamedTuple}) =
    throw(ArgumentError("broadcasting over dictionaries and `NamedTuple`s is reserved"))
broadcastable(x) = collect(x)
