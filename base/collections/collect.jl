# `collect`, `map` and `filter`. Without a declared element type, the result has the narrowest one
# that holds its elements; an empty result has the one that inference finds.

# Never run: inference finds from it the type of any element, which need not be that of the first.
function some_element(itr)
    for x in itr
        Core.opaque(true)::Bool && return x
    end
    throw(nothing)
end

inferred_eltype(itr) = Core._return_type(some_element, Tuple{typeof(itr)})
default_eltype(itr) = itr isa Generator && itr.f isa Type ? itr.f : promote_typejoin_union(inferred_eltype(itr))

macro default_eltype(itr)
    return :(default_eltype($(esc(itr))))
end

# What to give the result's shape: axes, a length, or nothing.
collected_shape(itr, ::HasShape) = axes(itr)
collected_shape(itr, ::HasLength) = Int(length(itr))
collected_shape(itr, ::SizeUnknown) = nothing
collected_shape(itr, ::IsInfinite) = throw(ArgumentError("cannot collect an infinite iterator"))

expected_count(::Nothing) = 0
expected_count(n::Int) = element_count((n,))
expected_count(axs::Tuple) = element_count(map(axis_length, axs))
axis_length(axis) = Int(length(axis))

shaped(store::Store, ::Union{Nothing,Int}) = array_of(store, (store_length(store),))

function shaped(store::Store{T}, axs::Tuple) where {T}
    axs isa Tuple{OneTo} && return shaped(store, nothing)
    if store_length(store) != expected_count(axs)
        throw(DimensionMismatch("the iterator gave $(store_length(store)) elements, but has axes $axs"))
    end
    axs isa Tuple{Vararg{OneTo}} && return array_of(store, map(axis_length, axs))
    return copyto!(similar(Array{T}, axs), shaped(store, nothing))
end

# Looping over a generator's source lets a range become a numeric loop.
store_all(::Type{T}, g::Generator, expected::Int) where {T} = store_mapped(T, g.f, g.iter, expected)
store_all(::Type{T}, itr, expected::Int) where {T} = store_mapped(T, identity, itr, expected)

function store_mapped(::Type{T}, f, itr, expected::Int) where {T}
    store = store_new(T, expected)
    n = 0
    for item in itr
        n = store_next!(store, n, f(item))
    end
    n < expected && store_resize!(store, n)
    return store
end

# Stores `x` after the first `n` elements, and gives the new count.
@inline function store_next!(store::Store{T}, n::Int, x) where {T}
    next = assume_length(add_int(assume_length(n), 1))
    store_set!(store, next, x isa T ? x : convert(T, x)::T)
    return next
end

function collect(::Type{T}, itr) where {T}
    shape = collected_shape(itr, IteratorSize(itr))
    return shaped(store_all(T, itr, expected_count(shape)), shape)
end

collect(itr) = IteratorEltype(itr) isa HasEltype ? collect(eltype(itr), itr) : collect_narrowest(itr)
collect(A::AbstractArray{T}) where {T} = array_of(store_all(T, A, expected_count(axes(A))), map(Int, size(A)))
collect(a::Array) = copy(a)

function collect_narrowest(itr)
    T = inferred_eltype(itr)
    isconcretetype(T) && return collect(T, itr)
    return Core._like(collect_and_narrow(itr), likely_collected, itr)
end

# Never run: inference finds from these the result for elements of their likely type.
likely_collected(itr) = array_like(likely_element(itr), collected_shape(itr, IteratorSize(itr)))
likely_element(itr) = itr isa Generator ? itr.f(likely_element(itr.iter)) : some_element(itr)
@noinline array_like(::T, shape) where {T} = shaped(store_new(T, 0), shape)

function collect_and_narrow(itr)
    values = collect(Any, itr)
    uniform = values isa Array ? uniform_copy(values) : nothing
    uniform === nothing || return uniform
    return with_eltype(isempty(values) ? default_eltype(itr) : narrowest_eltype(values), values)
end

# A typed copy, if the elements have one type, which a store holds as a single value.
uniform_copy(a::Array{Any}) = store_isset(a.direct, 1) ? Core.opaque(uniform_copy)(a, store_get(a.direct, 1)) : nothing

function uniform_copy(a::Array{Any}, sample::T) where {T}
    is_direct(T) || T === Float64 || ismutabletype(T) && !(sample isa Type) || return nothing
    store = native_pure(:run_payloads, Union{Nothing,Store{T}}, run_of(a))
    return store === nothing ? nothing : array_of(store, size(a))
end

# The type that has room for both a `T` and `x`.
@inline function admitting(@nospecialize(T), @nospecialize(x))
    T === Union{} && return typeof(x)
    x isa T && return T
    return is_constant(T) && is_constant(typeof(x)) ? promote_typejoin(T, typeof(x)) : Core.opaque(promote_typejoin)(T, typeof(x))
end

function narrowest_eltype(values::AbstractArray)
    joined = Union{}
    for x in (values isa Array{Any} ? vector_of(native(:run_samples, Store{Any}, run_of(values))) : values)
        joined = admitting(joined, x)
    end
    return joined
end

with_eltype(::Type{T}, values::AbstractArray) where {T} = T === Any ? values : copyto!(similar(values, T), values)

# The elements of `itr`, in a container like `A`.
function collect_similar(A::AbstractArray, itr)
    values = collect(itr)
    return copyto!(similar(A, eltype(values), axes(values)), values)
end

collect_similar(::Union{Array,AbstractRange}, itr) = collect(itr)

map(f, itr) = collect(Generator(f, itr))
map(f, A::AbstractArray) = collect_similar(A, Generator(f, A))
map(f, first, second, others...) = collect(Generator(f, first, second, others...))
map(f, ::AbstractDict) = error("map is not defined on dictionaries")
map(f, ::AbstractSet) = error("map is not defined on sets")

function map!(f, dest::AbstractArray, A::AbstractArray)
    for (i, j) in zip(eachindex(dest), eachindex(A))
        dest[i] = f(A[j])
    end
    return dest
end

function map!(f, dest::AbstractArray, sources::AbstractArray...)
    for (i, items) in zip(eachindex(dest), zip(sources...))
        dest[i] = f(items...)
    end
    return dest
end

map!(f, A::AbstractArray) = map!(f, A, A)

function filter(f, a::Array{T}) where {T}
    kept = store_new(T, 0)
    n = 0
    for x in a
        f(x) && (n = store_next!(kept, n, x))
    end
    return array_of(kept, (n,))
end

filter(f, A::AbstractArray) = A[[i for i in eachindex(IndexLinear(), A) if f(A[i])]]
filter(f) = Fix1(filter, f)
