# Broadcasting and reductions, in time that grows with the number of stored elements.

using Base.Broadcast: AbstractArrayStyle, Broadcasted, DefaultArrayStyle

struct SparseStyle{N} <: AbstractArrayStyle{N} end

SparseStyle{M}(::Val{N}) where {M,N} = N <= 2 ? SparseStyle{N}() : DefaultArrayStyle{N}()
Broadcast.BroadcastStyle(::Type{A}) where {A<:Union{Sparse,Flipped}} = SparseStyle{ndims(A)}()
Broadcast.BroadcastStyle(::SparseStyle{2}, ::SparseStyle{1}) = SparseStyle{2}()
Broadcast.BroadcastStyle(::SparseStyle, ::LinearAlgebra.StructuredMatrixStyle) = SparseStyle{2}()

keeps_sparse(x) = x isa Union{Number,Ref,Array{<:Any,0},VecOrMat,AdjOrTrans{<:Any,<:Array},Patterned} || x isa AbstractArray && issparse(x)

densely(bc::Broadcasted) = Broadcasted(DefaultArrayStyle{length(axes(bc))}(), bc.f, bc.args, bc.axes)

function copy(bc::Broadcasted{SparseStyle{N}}) where {N}
    flat = Broadcast.flatten(bc)
    all(keeps_sparse, flat.args) || return copy(densely(bc))
    m, n = length(axes(bc)[1]), N == 2 ? length(axes(bc)[2]) : 1
    operands = map(x -> x isa AbstractVecOrMat ? (issparse(x) || x isa Patterned ? as_matrix(x) : x) : x[], flat.args)
    return with_rank(combine(flat.f, operands, m, n), N)
end

Base.copyto!(A::Sparse, bc::Broadcasted{<:SparseStyle}) = assign!(A, sparse(copy(bc)))

fills(x, m::Int, n::Int) = x isa SparseMatrixCSC && size(x) == (m, n)

@inline value_at(x, i, j) = x isa AbstractVecOrMat ? x[min(i, size(x, 1)), min(j, size(x, 2))] : x

# Whether `f` is sure to give zero wherever no operand of full size stores anything.
function keeps_zeros(f, operands::Tuple, m::Int, n::Int)
    others = filter(x -> x isa AbstractVecOrMat && !fills(x, m, n), operands)
    rows, columns = maximum(x -> size(x, 1), others; init=1), maximum(x -> size(x, 2), others; init=1)
    for j in 1:columns, i in 1:rows
        is_nonzero(f(map(x -> fills(x, m, n) ? zero(eltype(x)) : value_at(x, i, j), operands)...)) && return false
    end
    return true
end

function combine(f, operands::Tuple, m::Int, n::Int)
    T = Base.promote_op(f, map(x -> x isa AbstractVecOrMat ? eltype(x) : typeof(x), operands)...)
    Ti = promote_type(map(x -> x isa Sparse ? indtype(x) : Union{}, operands)...)
    everywhere = !keeps_zeros(f, operands, m, n)
    result = build(isconcretetype(T) ? T : Any, Ti, m, n) do j, rows, values
        merge_column!(f, operands, m, n, j, everywhere, rows, values)
    end
    return isconcretetype(T) ? result : with_values(result, nnz(result) > 0 ? identity.(result.nzval) : Float64[])
end

function merge_column!(f, operands::Tuple, m::Int, n::Int, j::Int, everywhere::Bool, rows, values)
    keeps_all = everywhere && all(x -> !(x isa AbstractArray) || size(x) == (m, n), operands)
    # The row of an operand's next stored element.
    next_row(x, at) = x isa SparseMatrixCSC && 0 < at < x.colptr[j+1] ? Int(x.rowval[at]) : m + 1
    cursors, i = map(x -> fills(x, m, n) ? Int(x.colptr[j]) : 0, operands), 0
    while true
        upcoming = map(next_row, operands, cursors)
        row = i = everywhere ? i + 1 : minimum(upcoming)
        row > m && return
        y = f(map(operands, cursors, upcoming) do x, at, stored_row
            x isa SparseMatrixCSC && at > 0 || return value_at(x, row, j)
            stored_row == row ? x.nzval[at] : zero(eltype(x))
        end...)
        (keeps_all || is_nonzero(y)) && append_entry!(rows, values, row, y)
        cursors = map((at, stored_row) -> at + (stored_row == row), cursors, upcoming)
    end
end

function Base.map(f, A::Sparse, others::Sparse...)
    foreach(B -> Base.promote_shape(A, B), others)
    return f.(A, others...)
end

for op in (:+, :-)
    @eval $op(A::SparseMatrixCSC, B::Matrix) = $op(collect(A), B)
    @eval $op(A::Matrix, B::SparseMatrixCSC) = $op(A, collect(B))
end

-(A::Sparse) = with_values(A, -A.nzval)
Base.conj(A::Sparse{<:Complex}) = with_values(A, conj(A.nzval))
LinearAlgebra.shifted(A::SparseMatrixCSC, λ::Number) = A + Diagonal(fill(λ, checksquare(A)))
LinearAlgebra.unwrapped(A::Wrapped) = unwrap(A)
LinearAlgebra.wraps_sparse(::Wrapped) = true
LinearAlgebra.update_elements!(f, A::Sparse) = (map!(f, A.nzval, A.nzval); A)

==(A::Union{Sparse,Flipped}, B::Union{Sparse,Flipped}) = size(A) == size(B) && !any(nonzeros(A .!= B))

unstored_count(A::Sparse) = length(A) - nnz(A)

# The stored values, and one zero to stand for the others.
distinct_values(A::Sparse) = unstored_count(A) > 0 ? [A.nzval; zero(eltype(A))] : A.nzval

function reduce_lines(reduce, A::Sparse, dims)
    S, down, across = as_matrix(A), 1 in dims, 2 in dims
    results = down && across ? fill(reduce(S), 1, 1) : down ? [reduce(S[:, j]) for _ in 1:1, j in 1:S.n] :
              across ? permutedims(reduce_lines(reduce, permutedims(S), 1)) : map(x -> reduce([x]), collect(S))
    return A isa SparseVector ? vec(results) : results
end

for reduction in (:maximum, :minimum, :extrema, :any, :all)
    @eval function Base.$reduction(f, A::Sparse; dims=:, options...)
        dims isa Colon && return $reduction(f, distinct_values(A); options...)
        return reduce_lines(line -> $reduction(f, line; options...), A, dims)
    end
    @eval Base.$reduction(A::Sparse; options...) = $reduction(identity, A; options...)
end

Base.iszero(A::Sparse) = iszero(A.nzval)
Base.sum(A::Sparse; options...) = sum(identity, A; options...)
Base.count(A::Sparse; options...) = count(identity, A; options...)
Base.count(test, A::Sparse; options...) = sum(x -> test(x)::Bool, A; options...)

function Base.sum(f, A::Sparse; dims=:, init=false)
    of_zero = f(zero(eltype(A)))
    nothing_yet = zero(Base.add_sum(of_zero, of_zero))
    unstored(count) = count > 0 ? count * (of_zero + nothing_yet) : nothing_yet
    dims isa Colon && return init + sum(f, A.nzval; init=nothing_yet) + unstored(unstored_count(A))
    shape = ntuple(d -> d in dims ? 1 : size(A, d), ndims(A))
    totals, counts = fill(init + nothing_yet, shape), fill(length(A) ÷ max(prod(shape), 1), shape)
    foreach_stored(A) do i, j, x
        at = min(i, size(totals, 1)), min(j, size(totals, 2))
        totals[at...] += f(x)
        counts[at...] -= 1
    end
    return map!((total, count) -> total + unstored(count), totals, totals, counts)
end

LinearAlgebra.norm(A::Sparse, p::Real=2) = norm(distinct_values(A), p)

function LinearAlgebra.opnorm(A::SparseMatrixCSC, p::Real=2)
    p == 2 && minimum(size(A)) > 1 &&
        throw(ArgumentError("2-norm not yet implemented for sparse matrices. Try opnorm(Array(A)) or opnorm(A, p) " *
            "where p=1 or Inf."))
    return p == 2 ? norm(A) : invoke(opnorm, Tuple{AbstractMatrix,Real}, A, p)
end
