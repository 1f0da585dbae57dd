# The lazy tree: its axes, its elements, and the container that it is copied into.

struct Broadcasted{Style<:Union{Nothing,BroadcastStyle},Axes,F,Args<:Tuple} <: Base.AbstractBroadcasted
    style::Style
    f::F
    args::Args
    axes::Axes

    Broadcasted(style::Union{Nothing,BroadcastStyle}, f, args::Tuple, axes=nothing) =
        new{typeof(style),typeof(axes),captured_type(f),typeof(args)}(style, f, args, axes)
end

Broadcasted(f, args::Tuple, axes=nothing) = Broadcasted(combine_styles(args...), f, args, axes)
Broadcasted{S}(f, args::Tuple, axes=nothing) where {S} = Broadcasted(S(), f, args, axes)
convert(::Type{Broadcasted{S}}, bc::Broadcasted) where {S} = Broadcasted{S}(bc.f, bc.args, bc.axes)

BroadcastStyle(::Type{<:Broadcasted{S}}) where {S} = S()
style_of(bc::Broadcasted) = bc.style
broadcastable(bc::Broadcasted) = bc

@inline broadcasted(f, x) = (a = broadcastable(x); broadcasted(style_of(a), f, a))
@inline broadcasted(f, args...) = (all = broadcastables(args...); broadcasted(combine_styles(all...), f, all...))
@inline broadcasted(style::BroadcastStyle, f) = Broadcasted(style, f, ())
@inline broadcasted(style::BroadcastStyle, f, args...) = Broadcasted(style, f, args)

# Not `map`, which would hold an argument that is a type as a mere `DataType`.
broadcastables() = ()
broadcastables(x, more...) =
    (broadcastable(x), (more isa Base.LongTuple ? map(broadcastable, more) : broadcastables(more...))...)

function broadcasted_kwsyntax(f, args...; keywords...)
    return isempty(keywords) ? broadcasted(f, args...) : broadcasted(with_keywords(f, values(keywords)), args...)
end

with_keywords(f, keywords) = (args...) -> f(args...; keywords...)

broadcast(f, args...) = materialize(broadcasted(f, args...))
broadcast!(f, dest, args...) = (materialize!(dest, broadcasted(f, args...)); dest)

function broadcast_preserving_zero_d(f, args...)
    bc = broadcasted(f, args...)
    result = materialize(bc)
    return axes(bc) isa Tuple{} ? fill!(similar(bc, typeof(result)), result) : result
end

materialize(x) = x
materialize(bc::Broadcasted) = copy(instantiate(bc))
materialize!(dest, x) = materialize!(dest, Broadcasted(identity, (x,)))
materialize!(dest, bc::Broadcasted) = materialize!(combine_styles(dest, bc), dest, bc)
materialize!(::BroadcastStyle, dest, bc::Broadcasted) =
    copyto!(dest, instantiate(Broadcasted(bc.style, bc.f, bc.args, axes(dest))))

dotview(A, I...) = maybeview(A, I...)

andand(a, b) = a && b
oror(a, b) = a || b

# `.+` as a value.
struct BroadcastFunction{F} <: Function
    f::F
end

(op::BroadcastFunction)(args...; keywords...) = op.f.(args...; keywords...)
broadcasted(op::BroadcastFunction, args...) = broadcasted(op.f, args...)
broadcasted(op::BroadcastFunction, x) = broadcasted(op.f, x)

# Axes

const broadcast_axes = axes

axes(bc::Broadcasted) = bc.axes === nothing ? combine_axes(bc.args...) : bc.axes
axes(bc::Broadcasted, d::Integer) = d <= ndims(bc) ? axes(bc)[d] : OneTo(1)
size(bc::Broadcasted) = map(length, axes(bc))
length(bc::Broadcasted) = dims_product(size(bc))
ndims(bc::Broadcasted) = length(axes(bc))
ndims(::Type{<:Broadcasted{<:Any,<:NTuple{N,Any}}}) where {N} = N
ndims(::Type{<:Broadcasted{<:AbstractArrayStyle{N},Nothing}}) where {N} = N
ndims(::Type{<:Broadcasted{Style{Tuple},Nothing}}) = 1
IteratorSize(::Type{B}) where {B<:Broadcasted} = HasShape{ndims(B)}()
IteratorEltype(::Type{<:Broadcasted}) = EltypeUnknown()
IndexStyle(bc::Broadcasted) = ndims(bc) == 1 ? IndexLinear() : IndexCartesian()
eachindex(bc::Broadcasted) = ndims(bc) == 1 ? axes(bc)[1] : CartesianIndices(axes(bc))
Base.LinearIndices(bc::Broadcasted) = LinearIndices(axes(bc))

instantiate(x) = x

function instantiate(bc::Broadcasted)
    bc.axes === nothing && return Broadcasted(bc.style, bc.f, bc.args, combine_axes(bc.args...))
    check_broadcast_axes(bc.axes, bc.args...)
    return bc
end

combine_axes() = ()
combine_axes(x) = axes(x)

function combine_axes(x, more...)
    more isa Base.LongTuple && return Base.fold_long_right(broadcast_shape, map(axes, (x, more...)))
    return broadcast_shape(axes(x), combine_axes(more...))
end

broadcast_shape(a::Tuple) = a
broadcast_shape(a::Tuple, b::Tuple, more::Tuple...) = broadcast_shape(broadcast_shape(a, b), more...)

function broadcast_shape(a::Tuple, b::Tuple)
    a isa Tuple{} && return b
    b isa Tuple{} && return a
    return (common_axis(getfield(a, 1), getfield(b, 1)), broadcast_shape(tail(a), tail(b))...)
end

stretches_to(axis, target) = axis == target || (axis isa Integer ? axis : length(axis)) == 1

function common_axis(a, b)
    axis = stretches_to(b, a) ? a : stretches_to(a, b) ? b :
           throw(DimensionMismatch("arrays could not be broadcast to a common size: a has axes $a and b has axes $b"))
    typeof(a) === typeof(b) && return axis
    return a isa Base.AbstractOneTo && b isa Base.AbstractOneTo ? OneTo(length(axis)) : UnitRange{Int}(axis)
end

check_broadcast_axes(shape) = nothing

function check_broadcast_axes(shape, x, more...)
    check_broadcast_shape(shape, axes(x))
    more isa Base.LongTuple && return foreach(y -> check_broadcast_shape(shape, axes(y)), more)
    return check_broadcast_axes(shape, more...)
end

function check_broadcast_shape(shape::Tuple, axs::Tuple)
    axs isa Tuple{} && return nothing
    if shape isa Tuple{}
        length(axs[1]) == 1 || throw(DimensionMismatch("cannot broadcast array to have fewer non-singleton dimensions"))
    else
        stretches_to(axs[1], shape[1]) || throw(DimensionMismatch("array could not be broadcast to match destination"))
    end
    return check_broadcast_shape(safe_tail(shape), tail(axs))
end

# Elements

# `f` of `get(arg, at)` for each argument. Short calls are spelled out so that an argument that is a
# type stays known.
@inline call_with(f, get, args::Tuple, at) = f(map(arg -> get(arg, at), args)...)
@inline call_with(f, get, args::Tuple{Any}, at) = f(get(getfield(args, 1), at))

@inline function call_with(f, get, args::Tuple{Any,Any}, at)
    f === andand && return get(getfield(args, 1), at) && get(getfield(args, 2), at)
    f === oror && return get(getfield(args, 1), at) || get(getfield(args, 2), at)
    return f(get(getfield(args, 1), at), get(getfield(args, 2), at))
end

@inline call_with(f, get, args::Tuple{Any,Any,Any}, at) =
    f(get(getfield(args, 1), at), get(getfield(args, 2), at), get(getfield(args, 3), at))

const Scalar = Union{Number,AbstractChar,Ref,AbstractArray{<:Any,0}}

# The subscripts at which an argument with these axes is read for the result's subscripts `I`.
stretched(::Tuple{}, I::Tuple) = ()
stretched(axs::Tuple, I::Tuple) =
    (I isa Tuple{} || length(axs[1]) == 1 ? Int(first(axs[1])) : I[1], stretched(tail(axs), safe_tail(I))...)

newindex(A, I::CartesianIndex) = CartesianIndex(stretched(axes(A), I.I))
newindex(A, i::Integer) = newindex(A, CartesianIndex(i))

element(x::Scalar, I::Tuple) = x[]
element(t::Tuple, I::Tuple) = t isa Tuple{Any} ? t[1] : t[I[1]]
element(A, I::Tuple) = A[stretched(axes(A), I)...]
element(bc::Broadcasted, I::Tuple) = call_with(bc.f, element, bc.args, I)
_broadcast_getindex(x, I) = element(x, CartesianIndex(I).I)

function getindex(bc::Broadcasted, I::Union{Integer,CartesianIndex}...)
    J = CartesianIndex(I).I
    J isa Tuple{Int} && ndims(bc) > 1 && return bc[CartesianIndices(axes(bc))[J[1]]]
    Base.checkbounds_indices(Bool, axes(bc), J) || throw(BoundsError(bc, I))
    return element(bc, J)
end

function iterate(bc::Broadcasted, state=(CartesianIndices(axes(bc)),))
    next = iterate(state...)
    return next === nothing ? nothing : (element(bc, next[1].I), (state[1], next[2]))
end

# Never run: inference finds the type of an element from it.
any_element(x, _) = Core.opaque(x)::eltype(x)
any_element(x::Union{Number,AbstractChar}, _) = x
any_element(bc::Broadcasted, _) = call_with(bc.f, any_element, bc.args, nothing)

inferred_eltype(bc::Broadcasted) = Core._return_type(any_element, Tuple{typeof(bc),Nothing})
combine_eltypes(f, args::Tuple) = promote_typejoin_union(inferred_eltype(Broadcasted(nothing, f, args)))

# One call over all the leaves of the tree.
flatten(bc::Broadcasted) = Broadcasted(bc.style, (leaves...) -> evaluate_with(bc, leaves)[1], leaves_of(bc), bc.axes)

leaves_of(x) = (x,)
leaves_of(bc::Broadcasted) = fold_tuple((found, arg) -> (found..., leaves_of(arg)...), (), bc.args)

# The value of a tree whose leaves are taken from the front of `leaves`, and the leaves left over.
evaluate_with(x, leaves::Tuple) = (leaves[1], tail(leaves))

function evaluate_with(bc::Broadcasted, leaves::Tuple)
    args, unused = fold_tuple(((), leaves), bc.args) do (done, rest), arg
        value, remaining = evaluate_with(arg, rest)
        ((done..., value), remaining)
    end
    return bc.f(args...), unused
end

# Results

similar(bc::Broadcasted, ::Type{T}) where {T} = similar(bc, T, axes(bc))
similar(::Broadcasted{<:Union{DefaultArrayStyle,ArrayConflict}}, ::Type{T}, dims) where {T} =
    T === Bool ? similar(BitArray, dims) : similar(Array{T}, dims)

copy(bc::Broadcasted{<:AbstractArrayStyle{0}}) = element(bc, ())
copy(::Broadcasted{<:Union{Nothing,Unknown}}) = throw(ArgumentError("broadcasting requires an assigned BroadcastStyle"))
copy(bc::Broadcasted{Style{Tuple}}) = map(k -> element(bc, (k,)), ntuple(identity, Val(tuple_length(bc))))

tuple_length(x) = 1
tuple_length(t::Tuple) = nfields(t)
tuple_length(bc::Broadcasted) = longest_tuple(bc.args)
longest_tuple(::Tuple{}) = 1
longest_tuple(args::Base.LongTuple) = Base.fold_long_right((a, b) -> a === 1 ? b : a, map(tuple_length, args))
longest_tuple(args::Tuple) = tuple_length(args[1]) === 1 ? longest_tuple(tail(args)) : tuple_length(args[1])

function copy(bc::Broadcasted)
    T = inferred_eltype(bc)
    isconcretetype(T) && return copyto!(similar(bc, T), bc)
    values = evaluate!(similar(Array{Any}, axes(bc)), bc)
    uniform = bc isa Broadcasted{<:DefaultArrayStyle} && values isa Array ? uniform_copy(values) : nothing
    uniform === nothing || return uniform
    narrowest = isempty(values) ? promote_typejoin_union(T) : narrowest_eltype(values)
    return copyto!(similar(bc, narrowest), values)
end

copyto!(dest::AbstractArray, bc::Broadcasted) = copyto!(dest, Broadcasted(nothing, bc.f, bc.args, bc.axes))

function copyto!(dest::AbstractArray, bc::Broadcasted{Nothing})
    if axes(dest) != axes(bc)
        throw(DimensionMismatch("destination axes $(axes(dest)) are not compatible with source axes $(axes(bc))"))
    end
    return evaluate!(dest, bc)
end
