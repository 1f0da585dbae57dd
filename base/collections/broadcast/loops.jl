# The loops that fill a broadcast's destination. Each argument becomes a cursor over one run of
# elements, numbered from 1, so that shapes and bounds are dealt with outside the innermost loop.

struct Constant{T}
    value::T
end

# Element `k` is `store[k]`.
struct Whole{T}
    store::Store{T}
end

# Element `k` is `store[before + k]`.
struct Run{T}
    store::Store{T}
    before::Int
end

struct Strided{T}
    store::Store{T}
    start::Int
    stride::Int
end

# Element `k` is `array[start + (k - 1) * stride, outer...]`.
struct Line{A,O}
    array::A
    start::Int
    stride::Int
    outer::O
end

struct Linear{A}
    array::A
end

struct Call{F,C}
    f::F
    cursors::C
end

const StoreCursor{T} = Union{Whole{T},Run{T},Strided{T}}

@inline slot(::Whole, k::Int) = k
@inline slot(c::Run, k::Int) = add_int(assume_length(getfield(c, :before)), k)
@inline slot(c::Strided, k::Int) = store_index(getfield(c, :start), k, getfield(c, :stride))

@inline fetch_at(c::Constant, k::Int) = getfield(c, :value)
@inline fetch_at(c::Linear, k::Int) = getfield(c, :array)[k]
@inline fetch_at(c::Line, k::Int) = c.array[c.start+(k-1)*c.stride, c.outer...]
@inline fetch_at(c::Call, k::Int) = call_with(getfield(c, :f), fetch_at, getfield(c, :cursors), k)

@inline function fetch_at(c::StoreCursor, k::Int)
    store, at = getfield(c, :store), slot(c, k)
    store_isset(store, at) || throw(UndefRefError())
    return store_get(store, at)
end

@inline put_at!(c::Linear, k::Int, x) = getfield(c, :array)[k] = x
@inline put_at!(c::Line, k::Int, x) = c.array[c.start+(k-1)*c.stride, c.outer...] = x
@inline put_at!(c::StoreCursor{T}, k::Int, x) where {T} =
    store_set!(getfield(c, :store), slot(c, k), x isa T ? x : convert(T, x)::T)

@inline function fill_run!(target, source, n::Int)
    for k in 1:assume_length(n)
        put_at!(target, k, fetch_at(source, k))
    end
    return nothing
end

constant(x) = Constant{eltype(x)}(x[])
constant(x::Union{Number,AbstractChar}) = Constant(x)
call_cursor(f, cursors::Tuple) = Call{captured_type(f),typeof(cursors)}(f, cursors)

# Whether `test(leaf, context)` holds for every argument in the tree that is not a scalar.
all_leaves(test, x, context) = test(x, context)
all_leaves(test, ::Scalar, context) = true
all_leaves(test, bc::Broadcasted, context) = all_true(map(arg -> all_leaves(test, arg, context), bc.args))

# The tree of cursors, with `make(leaf, context)` for every argument that is not a scalar.
cursor(make, x, context) = make(x, context)
cursor(make, x::Scalar, context) = constant(x)
cursor(make, bc::Broadcasted, context) = call_cursor(bc.f, map(arg -> cursor(make, arg, context), bc.args))

# An argument that is the destination itself is read just before it is written, so needs no copy.
preprocess(dest, x) = dest === x ? x : unalias(dest, x)
preprocess(dest, bc::Broadcasted) = Broadcasted(bc.style, bc.f, map(arg -> preprocess(dest, arg), bc.args), bc.axes)

function evaluate!(dest::AbstractArray, bc::Broadcasted)
    if dest isa AbstractArray{<:Any,0}
        dest[] = element(bc, ())
    elseif !(is_flat(dest, dest) && all_leaves(is_flat, bc, dest))
        evaluate_lines!(dest, bc)
    elseif is_aligned(dest, dest) && all_leaves(is_aligned, bc, dest)
        fill_run!(flat_cursor(dest, nothing), cursor(flat_cursor, bc, nothing), length(dest))
    else
        Core.opaque(evaluate_lines!)(dest, bc)
    end
    return dest
end

# One loop serves when all the arrays have one shape, and none can be a shifted view of another.
is_flat(x, dest) =
    x isa Union{Array,AbstractRange,BitArray} && ndims(x) === ndims(dest) && axes(x) isa Tuple{Vararg{OneTo}}
is_aligned(x, dest) = size(x) === size(dest) && !(x isa Vector && getfield(x, :offset) !== 0)
flat_cursor(x, _) = x isa Array ? Whole(getfield(x, :store)) : Linear(x)

function evaluate_lines!(dest::AbstractArray, tree::Broadcasted)
    isempty(dest) && return nothing
    bc = preprocess(dest, tree)
    if all_leaves(runs_along, bc, size(dest, 1))
        fill_lines!(full_line, dest, bc)
    else
        Core.opaque(fill_lines!)(any_line, dest, bc)
    end
    return nothing
end

function fill_lines!(make, dest::AbstractArray, bc::Broadcasted)
    axs = axes(dest)
    for J in CartesianIndices(tail(axs))
        start = (Int(first(axs[1])), J.I...)
        fill_run!(full_line(dest, start), cursor(make, bc, start), axis_length(axs[1]))
    end
    return nothing
end

const Block = Union{Array,SubArray{<:Any,<:Any,<:Array,<:Tuple{Vararg{Union{Int,RunIndex}}}}}

runs_along(x, n) = !(x isa Block) || size(x, 1) == n

# The cursor down the first dimension, from the subscripts `start` of the result. `full_line` is for
# arrays that are not stretched along it.
full_line(x, start) = any_line(x, start)

function full_line(A::Block, start)
    A isa SubArray && A.indices[1] isa Int && return any_line(A, start)
    store, at = store_position(A, stretched(axes(A), start))
    return Run(store, at - 1)
end

function any_line(A::Block, start)
    store, at = store_position(A, stretched(axes(A), start))
    return Strided(store, at, size(A, 1) == 1 ? 0 : strides(A)[1])
end

function any_line(x, start)
    axs = axes(x)
    axs isa Tuple{} && return Constant(x[])
    I = stretched(axs, start)
    return Line(x, I[1], length(axs[1]) == 1 ? 0 : 1, tail(I))
end

store_position(a::Array, I::Tuple) = (a.store, a.offset + 1 + linear_offset(axes(a), I))

# A vector may have shrunk since the view of it was made.
function store_position(V::SubArray, I::Tuple)
    V.parent isa Vector && checkbounds(V.parent, V.indices...)
    return store_position(V.parent, Base.reindex(V.indices, I))
end
