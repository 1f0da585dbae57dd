# `Array` is declared in Core. Its store always ends at its last element, and only a vector that
# shares its store with no other array has an offset.

const Dims{N} = NTuple{N,Int}
const DimOrInd = Union{Integer,AbstractUnitRange}
const DenseVector{T} = DenseArray{T,1}
const DenseMatrix{T} = DenseArray{T,2}
const DenseVecOrMat{T} = Union{DenseVector{T},DenseMatrix{T}}
const VecOrMat{T} = Union{Vector{T},Matrix{T}}
const AbstractVecOrMat{T} = Union{AbstractVector{T},AbstractMatrix{T}}

const MAX_EXTENT = 2147483647

array_of(store::Store{T}, dims::Dims{N}) where {T,N} =
    Core._splat_new(Array{T,N}, (store, store, 0, dims, false))

vector_of(store::Store) = array_of(store, (store_length(store),))

is_extent(n::Int) = le_int(0, n) && le_int(n, MAX_EXTENT)

function element_count(dims::Tuple{Int})
    n = getfield(dims, 1)
    is_extent(n) || throw_bad_length(n)
    return n
end

element_count(::Tuple{}) = 1

function element_count(dims::Dims)
    n = getfield(dims, 1)
    all_true(map(is_extent, dims)) || throw_bad_dims(dims)
    count = n * element_count(tail(dims))
    is_extent(count) || throw_bad_dims(dims)
    return count
end

@noinline function throw_bad_length(n::Int)
    0 <= n < 1 << 60 && throw(OutOfMemoryError())
    throw(ArgumentError("invalid GenericMemory size: the number of elements is either negative or too large for " *
        "system address width"))
end

@noinline function throw_bad_dims(dims::Dims)
    all(>=(0), dims) && prod(Float64, dims) < 2.0^63 && throw(OutOfMemoryError())
    throw(ArgumentError("invalid Array dimensions"))
end

Array{T,N}(::UndefInitializer, dims::Dims{N}) where {T,N} = array_of(store_new(T, element_count(dims)), dims)
Array{T,N}(::UndefInitializer, dims::NTuple{N,Integer}) where {T,N} = Array{T,N}(undef, map(Int, dims))
Array{T,N}(::UndefInitializer, dims::Vararg{Integer,N}) where {T,N} = Array{T,N}(undef, dims)
Array{T}(::UndefInitializer, dims::NTuple{N,Integer}) where {T,N} = Array{T,N}(undef, dims)
Array{T}(::UndefInitializer, dims::Vararg{Integer,N}) where {T,N} = Array{T,N}(undef, dims)
Array{T,1}() where {T} = array_of(store_new(T, 0), (0,))
Vector() = Vector{Any}()
Vector(::UndefInitializer, n::Integer) = Vector{Any}(undef, n)
Matrix(::UndefInitializer, m::Integer, n::Integer) = Matrix{Any}(undef, m, n)

Array{T,N}(A::AbstractArray{<:Any,N}) where {T,N} = copyto_axcheck!(Array{T,N}(undef, size(A)), A)
Array{T}(A::AbstractArray{<:Any,N}) where {T,N} = Array{T,N}(A)
Array(A::AbstractArray{T,N}) where {T,N} = Array{T,N}(A)
(::Type{Array{T,N} where T})(A::AbstractArray{S,N}) where {S,N} = Array{S,N}(A)
convert(::Type{T}, A::AbstractArray) where {T<:Array} = A isa T ? A : T(A)::T

# Shape

size(a::Array) = map(known_extent, getfield(a, :size))
size(a::Vector) = (length(a),)
known_extent(n::Int) = assume_length(n)
length(a::Vector) = assume_length(getfield(getfield(a, :size), 1))
length(a::Array) = store_length(getfield(a, :store))
isempty(a::Array) = length(a) === 0
firstindex(::Array) = 1
lastindex(a::Array) = length(a)
eachindex(a::Array) = OneTo{Int}(length(a))
axes(a::Vector) = (eachindex(a),)

size(a::Array{T,N}, d::Int) where {T,N} = 1 <= d <= N ? assume_length(getfield(getfield(a, :size), d)) : outer_size(d)
size(a::Vector, d::Int) = d === 1 ? length(a) : outer_size(d)

function size(a::Matrix, d::Int)
    dims = getfield(a, :size)
    return assume_length(d === 1 ? getfield(dims, 1) : d === 2 ? getfield(dims, 2) : outer_size(d))
end

outer_size(d::Int) = d < 1 ? error("arraysize: dimension out of range") : 1

# Elements

@inline function getindex(a::Vector, i::Int)
    direct = getfield(a, :direct)
    store_isset(direct, i) && return store_get(direct, i)
    x = offset_getindex(a, i)
    assume_length(i)  # so that on either path, later arithmetic on `i` needs no guard
    return x
end

@inline function getindex(a::Array, i::Int)
    direct = getfield(a, :direct)
    store_isset(direct, i) || throw_unreadable(a, (i,))
    return store_get(direct, i)
end

@inline function getindex(a::Matrix, i::Int, j::Int)
    rows = assume_length(getfield(getfield(a, :size), 1))
    le_int(1, i) && le_int(i, rows) || throw_unreadable(a, (i, j))
    direct = getfield(a, :direct)
    at = store_index(i, j, rows)
    store_isset(direct, at) || throw_unreadable(a, (i, j))
    return store_get(direct, at)
end

@inline function getindex(a::Array{T,3}, i::Int, j::Int, k::Int) where {T}
    direct = getfield(a, :direct)
    at = position_in(a, i, j, k)
    store_isset(direct, at) || throw_unreadable(a, (i, j, k))
    return store_get(direct, at)
end

@inline function position_in(a::Array{T,3}, i::Int, j::Int, k::Int) where {T}
    rows, columns = size(a)
    1 <= i <= rows && 1 <= j <= columns || throw_boundserror(a, (i, j, k))
    return store_index(assume_length(i + (j - 1) * rows), k, assume_length(rows * columns))
end

Core.@borrows function offset_getindex(a::Vector, i::Int)
    le_int(1, i) && le_int(i, length(a)) || throw_boundserror(a, (i,))
    return offset_element(getfield(a, :store), getfield(a, :offset), i)
end

@inline function offset_element(store::Store, offset::Int, i::Int)
    at = add_int(assume_length(offset), assume_length(i))
    store_isset(store, at) || throw(UndefRefError())
    return store_get(store, at)
end

# It is not given the vector, which may then never have to be allocated.
@noinline offset_item(store::Store, offset::Int, i::Int) = offset_element(store, offset, i)

@noinline throw_unreadable(a::Array, I::Tuple) =
    throw(checkbounds(Bool, a, I...) ? UndefRefError() : BoundsError(a, I))

@inline function setindex!(a::Vector{T}, value, i::Int) where {T}
    x = value isa T ? value : convert(T, value)::T
    direct = getfield(a, :direct)
    if store_has(direct, i)
        store_set!(direct, i, x)
    else
        offset_setindex!(a, x, i)
        assume_length(i)
    end
    return a
end

@inline function setindex!(a::Array{T}, value, i::Int) where {T}
    x = value isa T ? value : convert(T, value)::T
    direct = getfield(a, :direct)
    store_has(direct, i) || throw_boundserror(a, (i,))
    store_set!(direct, i, x)
    return a
end

@inline function setindex!(a::Matrix{T}, value, i::Int, j::Int) where {T}
    x = value isa T ? value : convert(T, value)::T
    rows = assume_length(getfield(getfield(a, :size), 1))
    le_int(1, i) && le_int(i, rows) || throw_boundserror(a, (i, j))
    direct = getfield(a, :direct)
    at = store_index(i, j, rows)
    store_has(direct, at) || throw_boundserror(a, (i, j))
    store_set!(direct, at, x)
    return a
end

@inline function setindex!(a::Array{T,3}, value, i::Int, j::Int, k::Int) where {T}
    x = value isa T ? value : convert(T, value)::T
    direct = getfield(a, :direct)
    at = position_in(a, i, j, k)
    store_has(direct, at) || throw_boundserror(a, (i, j, k))
    store_set!(direct, at, x)
    return a
end

Core.@borrows function offset_setindex!(a::Vector, x, i::Int)
    le_int(1, i) && le_int(i, length(a)) || throw_boundserror(a, (i,))
    store_set!(getfield(a, :store), add_int(assume_length(getfield(a, :offset)), i), x)
    return nothing
end

@inline function iterate(a::Array, i::Int=1)
    direct = getfield(a, :direct)
    if store_isset(direct, i)
        x = store_get(direct, i)
    else
        le_int(i, length(a)) && le_int(1, i) || return nothing
        x = a isa Vector ? offset_item(getfield(a, :store), getfield(a, :offset), i) : throw(UndefRefError())
    end
    return (x, add_int(assume_length(i), 1))
end

isassigned(a::Array, i::Int) = 1 <= i <= length(a) && store_isset(a.store, a.offset + i)
first(a::Array) = a[1]
last(a::Array) = a[length(a)]

function getindex(a::Array, r::Union{UnitRange{Int},OneTo{Int}})
    isempty(r) || (1 <= first(r) && last(r) <= length(a)) || throw_boundserror(a, (r,))
    return array_of(copy_run(a, first(r), length(r)), (length(r),))
end

function getindex(a::Matrix, ::Colon, j::Int)
    rows, columns = size(a)
    1 <= j <= columns || throw_boundserror(a, to_indices(a, (:, j)))
    return array_of(copy_run(a, (j - 1) * rows + 1, rows), (rows,))
end

function getindex(a::Matrix, i::Int, ::Colon)
    rows, columns = size(a)
    1 <= i <= rows || throw_boundserror(a, to_indices(a, (i, :)))
    return array_of(copy_block(a, i, 1, 1, columns), (columns,))
end

# `rows` by `columns` elements from `a[i, j]` on, all in range.
function copy_block(a::Matrix{T}, i::Int, j::Int, rows::Int, columns::Int) where {T}
    (rows === 0 || columns === 0) && return store_new(T, 0)
    step = size(a, 1)
    start = assume_length(i) + (assume_length(j) - 1) * step
    return copy_runs(a, start, rows, step, columns)
end

# `count` runs of `n` elements, from `a[start]` and every `step` further on.
function copy_runs(a::Array{T}, start::Int, n::Int, step::Int, count::Int) where {T}
    run = run_of(a, start, (count - 1) * step + n)
    copied = native(:run_block, Union{Nothing,Store{T}}, run, n, step, count, isbitstype(T))
    return copied === nothing ? Core.opaque(read_runs)(a, start, n, step, count)::Store{T} : copied
end

read_runs(a::Array{T}, start, n, step, count) where {T} = T[a[start+k*step+i] for k in 0:count-1 for i in 0:n-1].store

getindex(a::Array, ::Colon) = a[eachindex(a)]
copy(a::Array) = array_of(a.offset === 0 ? store_copy(a.store) : copy_run(a, 1, length(a)), a.size)

# How natives take `n` elements from `a[start]` on.
@inline function run_of(a::Array, start::Int=1, n::Int=length(a))
    store = getfield(a, :store)
    return (store, assume_length(getfield(a, :offset)) + assume_length(start) - 1, n, store_stride(store))
end

function copy_run(a::Array{T}, start::Int, n::Int, capacity::Int=n) where {T}
    return n === 0 ? store_new(T, 0) : native_pure(:store_slice, Store{T}, run_of(a, start, n), capacity)
end

function getindex(a::Array{T}, positions::Vector{Int}) where {T}
    gathered = native_pure(:store_gather, Union{Nothing,Store{T}}, run_of(a), run_of(positions), isbitstype(T))
    gathered === nothing && return Core.opaque(select_elements)(a, (positions,))::Vector{T}
    return array_of(gathered, (length(positions),))
end

# Literals and filled arrays

vect() = Vector{Any}()
vect(xs::T...) where {T} = vector_of(T, xs)
vect(xs...) = vector_of(promoted_type(typeof, xs), xs)
getindex(::Type{T}) where {T} = Vector{T}()
getindex(::Type{T}, xs...) where {T} = vector_of(T, xs)
getindex(::Type{Any}) = Vector{Any}()
getindex(::Type{Any}, @nospecialize(xs...)) = vector_of(Any, xs)::Vector{Any}

# What the types `type_of(x)` promote to.
promoted_type(type_of, xs::Tuple{}) = Union{}
promoted_type(type_of, xs::Tuple) = promote_type(type_of(getfield(xs, 1)), promoted_type(type_of, tail(xs)))

function promoted_type(type_of, xs::LongTuple)
    T = Union{}
    for i in nfields(xs):-1:1
        T = promote_type(type_of(getfield(xs, i)), T)
    end
    return T
end

@inline function vector_of(::Type{T}, xs::Tuple) where {T}
    n = nfields(xs)
    store = store_new(T, n)
    # Constant indices keep each element's type.
    n >= 1 && store_field!(store, xs, 1)
    n >= 2 && store_field!(store, xs, 2)
    n >= 3 && store_field!(store, xs, 3)
    n >= 4 && store_field!(store, xs, 4)
    n >= 5 && store_later_fields!(store, xs)
    return array_of(store, (n,))
end

@inline function store_later_fields!(store::Store, xs::Tuple)
    n = nfields(xs)
    store_field!(store, xs, 5)
    n >= 6 && store_field!(store, xs, 6)
    n >= 7 && store_field!(store, xs, 7)
    n >= 8 && store_field!(store, xs, 8)
    if n > 8
        for i in 9:n
            store_field!(store, xs, i)
        end
    end
    return nothing
end

@inline @constprop :aggressive function store_field!(store::Store{T}, xs::Tuple, i::Int) where {T}
    x = getfield(xs, i)
    return store_set!(store, i, x isa T ? x : convert(T, x)::T)
end

filled(::Type{T}, x, dims::Dims) where {T} = array_of(store_fill(T, element_count(dims), convert(T, x)::T), dims)
filled(::Type{T}, x, dims::Tuple) where {T} = fill!(similar(Array{T}, dims), x)

fill(x, dims::DimOrInd...) = filled(typeof(x), x, dims)
fill(x, dims::Tuple{Vararg{DimOrInd}}) = filled(typeof(x), x, dims)

Core.@each (f, element) ((zeros, zero), (ones, one)) begin
    f(dims::DimOrInd...) = f(Float64, dims)
    f(dims::Tuple{Vararg{DimOrInd}}) = f(Float64, dims)
    f(::Type{T}, dims::DimOrInd...) where {T} = f(T, dims)
    f(::Type{T}, dims::Tuple{Vararg{DimOrInd}}) where {T} = filled(T, element(T), dims)
end

function fill!(a::Array{T}, value) where {T}
    x = value isa T ? value : convert(T, value)::T
    store = a.store
    for at in a.offset+1:store_length(store)
        store_set!(store, at, x)
    end
    return a
end

# Both arrays keep the store until one of them is resized.
function reshape(a::Array{T,M}, dims::Dims{N}) where {T,M,N}
    M === N && dims === a.size && return a
    all_true(map(is_extent, dims)) || throw(ArgumentError("invalid Array dimensions"))
    if dims_product(map(Float64, dims)) != length(a)
        throw(DimensionMismatch("new dimensions $dims must be consistent with array length $(length(a))"))
    end
    a isa Vector && a.offset > 0 && move_to_offset!(a, 0)
    reshaped = array_of(a.store, dims)
    a.shared = reshaped.shared = true
    return reshaped
end
