# `vcat`, `hcat` and `cat`. `blocks` is a tuple or vector of arrays; anything else is one element.

fold_blocks(op, state, blocks::Tuple) = fold_tuple(op, state, blocks)

function fold_blocks(op, state, blocks)
    for block in blocks
        state = op(state, block)
    end
    return state
end

block_rank(x) = x isa AbstractArray ? ndims(x) : 0
highest_rank(::Tuple{}) = 0
highest_rank(::Tuple{T,Vararg{T}}) where {T<:AbstractArray} = ndims(T)
highest_rank(blocks::Tuple) =
    blocks isa LongTuple ? maximum(block_rank, blocks) : max(block_rank(blocks[1]), highest_rank(tail(blocks)))

block_size(x, ::Val{N}) where {N} = fill_to_length(x isa AbstractArray ? map(Int, size(x)) : (), 1, Val(N))
block_eltype(blocks::Tuple) = promoted_type(eltypeof, blocks)
block_eltype(blocks::Tuple{T,Vararg{T}}) where {T} = eltypeof(getfield(blocks, 1))

# `along` says for each dimension whether the blocks follow one another in it.
function concatenate(::Type{T}, along::NTuple{N,Bool}, blocks) where {T,N}
    model = first(blocks)
    start = map((joined, n) -> joined ? 0 : n, along, block_size(model, Val(N)))
    shape = fold_blocks(start, blocks) do shape, block
        dims = block_size(block, Val(N))
        ntuple(Val(N)) do d
            along[d] && return shape[d] + dims[d]
            shape[d] == dims[d] || throw_block_mismatch(blocks, along, d, shape[d], dims[d])
            shape[d]
        end
    end
    dest = model isa AbstractArray ? similar(model, T, shape) : Array{T,N}(undef, shape)
    joined_count = fold_tuple(+, 0, along)
    joined_count > 1 && Core.opaque(fill_with_zeros!)(dest)
    contiguous = joined_count == 1 && along[N]
    fold_blocks(map(Returns(0), shape), blocks) do corner, block
        dims = block_size(block, Val(N))
        place_block!(dest, corner, dims, block, contiguous)
        ntuple(d -> along[d] ? corner[d] + dims[d] : 0, Val(N))
    end
    return dest
end

fill_with_zeros!(A) = fill!(A, zero(eltype(A)))

# Up to this many elements, a loop costs less than setting up a copy of runs.
const SMALL_BLOCK = 48

function place_block!(dest, corner::Dims, dims::Dims, block, contiguous::Bool)
    if !(block isa AbstractArray)
        dest[map(c -> c + 1, corner)...] = block
    elseif dest isa AbstractVector || contiguous
        copyto!(dest, 1 + last(corner) * dims_product(front(dims)), block)
    elseif dest isa Matrix && block isa VecOrMat && isbitstype(eltype(block)) && length(block) <= SMALL_BLOCK
        for j in 1:size(block, 2), i in 1:size(block, 1)
            dest[corner[1]+i, corner[2]+j] = block[i, j]
        end
    else
        Core.opaque(setindex!)(dest, block, map((c, n) -> c+1:c+n, corner, dims)...)
    end
    return nothing
end

@noinline function throw_block_mismatch(blocks, along, d::Int, expected::Int, found::Int)
    if length(along) == 2 && all(block -> block isa AbstractVecOrMat, blocks)
        blocks isa Tuple{Vararg{typeof(first(blocks))}} && first(blocks) isa Vector &&
            throw(DimensionMismatch("vectors must have same lengths"))
        extents = map(block -> size(block, d), blocks)
        throw(DimensionMismatch("number of $(d == 1 ? "rows" : "columns") of each array must match (got $extents)"))
    end
    throw(DimensionMismatch("mismatch in dimension $d (expected $expected got $found)"))
end

only_dimension(d::Integer, ::Val{N}) where {N} = ntuple(k -> k == d, Val(N))

vcat() = Vector{Any}()
hcat() = Vector{Any}()
vcat(blocks...) = typed_vcat(block_eltype(blocks), blocks...)

function hcat(blocks...)
    T = block_eltype(blocks)
    joined = typed_hcat(T, blocks...)
    # In Julia, vectors of one abstract element type give a matrix of the narrowest type.
    return !isconcretetype(T) && blocks isa Tuple{Vararg{Vector{T}}} ? map(identity, joined) : joined
end

typed_vcat(::Type{T}) where {T} = Vector{T}()
typed_hcat(::Type{T}) where {T} = Vector{T}()

# A store, and in Luau values, where a block's elements start in it and how far they go. A word needs no store.
value_run(::Type{T}, x::Number) where {T} = x isa Union{Int,Float64} && x isa T && isconcretetype(T) ? (false, x, 0) : value_run(T, vector_of(T, (x,)))
value_run(::Type, v::Vector) = (v.store, assume_length(v.offset) * store_stride(v.store), length(v) * store_stride(v.store))

function join_runs(::Type{T}, total::Int, runs...) where {T}
    return native(:runs_join, Store{T}, total * store_stride(store_new(T, 0)), runs...)
end

function typed_vcat(::Type{T}, blocks...) where {T}
    blocks isa Tuple{Vararg{Number}} && return vector_of(T, blocks)
    if !(blocks isa LongTuple) && (blocks isa Tuple{Vararg{Vector{T}}} || T <: Number && blocks isa Tuple{Vararg{Union{T,Vector{T}}}})
        total = element_count((fold_tuple((n, block) -> n + length(block), 0, blocks),))
        return array_of(join_runs(T, total, map(block -> value_run(T, block), blocks)...), (total,))
    elseif blocks isa Tuple{Vector{T},Vararg{Union{Number,Vector}}}
        head, total = getfield(blocks, 1), fold_tuple((n, block) -> n + length(block), 0, blocks)
        return fold_tuple(append!, array_of(copy_run(head, 1, length(head), total), size(head)), tail(blocks))
    end
    blocks isa Tuple{Vararg{Union{Number,Vector,AbstractRange}}} && return fold_tuple(append!, Vector{T}(), blocks)
    return concatenate(T, only_dimension(1, Val(max(1, highest_rank(blocks)))), blocks)
end

function typed_hcat(::Type{T}, blocks...) where {T}
    blocks isa Tuple{Vararg{Number}} && return array_of(vector_of(T, blocks).store, (1, nfields(blocks)))
    if blocks isa Tuple{Vararg{Vector{T}}} && !(blocks isa LongTuple) && all_true(map(v -> length(v) === length(blocks[1]), blocks))
        return array_of(typed_vcat(T, blocks...).store, (length(blocks[1]), nfields(blocks)))
    end
    return concatenate(T, only_dimension(2, Val(max(2, highest_rank(blocks)))), blocks)
end

cat(blocks...; dims) = cat_along(block_eltype(blocks), dims, blocks)

cat_along(::Type{T}, ::Val{dims}, blocks::Tuple) where {T,dims} = cat_along(T, dims, blocks)

function cat_along(::Type{T}, dims, blocks::Tuple) where {T}
    all(>(0), dims) || throw(ArgumentError("All cat dimensions must be positive integers, but got $dims"))
    isempty(blocks) && return Vector{Any}()
    return concatenate(T, ntuple(in(dims), max(maximum(dims), highest_rank(blocks))), blocks)
end

function joined_vectors(::Type{T}, vectors) where {T}
    total = element_count((sum(length, vectors),))
    store, at = store_new(T, total), 1
    for v in vectors
        store_move!(store, at, v.store, assume_length(v.offset) + 1, length(v))
        at = assume_length(at) + length(v)
    end
    return array_of(store, (total,))
end

Core.@each (f, d) ((vcat, 1), (hcat, 2)) begin
    function reduce(::typeof(f), blocks::AbstractVector{<:AbstractVecOrMat})
        isempty(blocks) && throw_empty_reduction()
        B = eltype(blocks)
        if B <: Vector && isconcretetype(B) && (d == 1 || allequal(length, blocks))
            joined = joined_vectors(eltype(B), blocks)
            return d == 1 ? joined : array_of(joined.store, (length(first(blocks)), length(blocks)))
        end
        isconcretetype(B) && return concatenate(eltype(B), only_dimension(d, Val(max(d, ndims(B)))), blocks)
        rank = Val(max(d, maximum(ndims, blocks)))
        return concatenate(mapreduce(eltype, promote_type, blocks), only_dimension(d, rank), blocks)
    end
end

# Block literals: `[a b; c d]` and `[a; b;; c; d]`

hvcat(rows::Union{Int,Dims}, blocks...) = typed_hvcat(block_eltype(blocks), rows, blocks...)
hvcat(::Dims) = Vector{Any}()
typed_hvcat(::Type{T}, ::Dims) where {T} = Vector{T}()

function typed_hvcat(::Type{T}, columns::Int, blocks...) where {T}
    rows, extra = divrem(length(blocks), columns)
    extra == 0 ||
        throw(ArgumentError("number of arrays $(length(blocks)) is not a multiple of the requested number of block " *
            "columns $columns"))
    return typed_hvcat(T, ntuple(Returns(columns), rows), blocks...)
end

function typed_hvcat(::Type{T}, rows::Dims, blocks...) where {T}
    blocks isa Tuple{Vararg{Union{Number,AbstractString,AbstractChar,Symbol}}} && return matrix_of(T, rows, blocks)
    any(block -> block isa AbstractArray, blocks) || return matrix_of(T, rows, blocks)
    return join_levels(T, Val(max(2, highest_rank(blocks))), (rows, (length(blocks),)), true, blocks)
end

function matrix_of(::Type{T}, rows::Dims, elements::Tuple) where {T}
    m, n = nfields(rows), getfield(rows, 1)
    m * n == nfields(elements) || throw_element_count(m * n, nfields(elements))
    for i in 2:m
        getfield(rows, i) == n ||
            throw(DimensionMismatch("row $i has mismatched number of columns (expected $n, got $(rows[i]))"))
    end
    return matrix_from_rows(getfield(vector_of(T, elements), :store), m, n)
end

@noinline throw_element_count(expected::Int, found::Int) =
    throw(ArgumentError("argument count does not match specified shape (expected $expected, got $found)"))

@noinline function matrix_from_rows(by_row::Store{T}, m::Int, n::Int) where {T}
    by_column = store_copy(by_row)
    for j in 1:assume_length(n), i in 1:assume_length(m)
        store_set!(by_column, store_index(i, j, m), store_get(by_row, store_index(j, i, n)))
    end
    return array_of(by_column, (m, n))
end

hvncat(shape::Tuple, row_first::Bool, blocks...) = typed_hvncat(block_eltype(blocks), shape, row_first, blocks...)
hvncat(dim::Int, blocks...) = typed_hvncat(isempty(blocks) ? Any : block_eltype(blocks), dim, blocks...)

function typed_hvncat(::Type{T}, dim::Int, blocks...) where {T}
    dim < 0 && throw(ArgumentError("concatenation dimension must be non-negative"))
    isempty(blocks) && return Array{T,dim}(undef, ntuple(Returns(0), dim))
    dim > 0 && return cat_along(T, dim, blocks)
    length(blocks) == 1 || throw(ArgumentError("a 0-dimensional array may only contain exactly one element"))
    return filled(T, blocks[1], ())
end

function typed_hvncat(::Type{T}, dims::Dims{N}, row_first::Bool, blocks...) where {T,N}
    all_true(map(n -> n > 0, dims)) || throw(ArgumentError("`dims` argument must contain positive integers"))
    count = dims_product(dims)
    count == length(blocks) || throw_element_count(count, length(blocks))
    swapped = row_first && N > 1
    order = swapped ? (dims[2], dims[1], drop_front(dims, Val(2))...) : dims
    if highest_rank(blocks) == 0
        A = reshape(vector_of(T, blocks), order)
        return swapped ? permutedims(A, ntuple(d -> d > 2 ? d : 3 - d, Val(N))) : A
    end
    levels = map(group -> fill(group, count ÷ group), cumprod(order))
    return join_levels(T, Val(max(N, highest_rank(blocks))), levels, swapped, blocks)
end

function typed_hvncat(::Type{T}, shape::Tuple{Tuple,Vararg{Tuple}}, row_first::Bool, blocks...) where {T}
    length(last(shape)) == 1 || throw(ArgumentError("last level of shape must contain only one integer"))
    return join_levels(T, Val(max(length(shape), highest_rank(blocks))), shape, row_first && length(shape) > 1, blocks)
end

# Each level lists how many of the original blocks go into each of its groups.
function join_levels(::Type{T}, ::Val{N}, levels::Tuple, row_first::Bool, blocks::Tuple) where {T,N}
    @nospecialize levels blocks
    parts = Array{T,N}[as_block(T, Val(N), block) for block in blocks]
    ends = collect(1:length(parts))
    for level in 1:length(levels)
        d = row_first && level <= 2 ? 3 - level : level
        group_ends = cumsum(collect(Int, levels[level]))::Vector{Int}
        if last(group_ends) != length(blocks) || !issubset(group_ends, ends)
            throw(ArgumentError("number of elements does not match shape; expected $(last(group_ends)), got " *
                "$(length(blocks)))"))
        end
        joined, from = Array{T,N}[], 1
        for group_end in group_ends
            to = findnext(==(group_end), ends, from)::Int
            for k in from+1:to, axis in 1:N
                expected, found = size(parts[from], axis), size(parts[k], axis)
                axis == d || expected == found || throw(DimensionMismatch(
                    "argument $(ends[k]) has a mismatched number of elements along axis $axis; expected $expected, " *
                        "got $found"))
            end
            push!(joined, concatenate(T, only_dimension(d, Val(N)), parts[from:to]))
            from = to + 1
        end
        parts, ends = joined, group_ends
    end
    return parts[1]
end

as_block(::Type{T}, rank::Val, x) where {T} = filled(T, x, block_size(x, rank))
as_block(::Type{T}, rank::Val, A::AbstractArray) where {T} = copyto!(Array{T}(undef, block_size(A, rank)), A)
