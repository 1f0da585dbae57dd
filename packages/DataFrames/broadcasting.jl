# A data frame broadcasts as a matrix does, but a column at a time, so each keeps a type of its own.

struct DataFrameStyle <: BroadcastStyle end

Base.broadcastable(df::AbstractDataFrame) = df
BroadcastStyle(::Type{<:AbstractDataFrame}) = DataFrameStyle()
BroadcastStyle(::DataFrameStyle, ::BroadcastStyle) = DataFrameStyle()

slice(x, ::Int) = x
slice(df::AbstractDataFrame, j::Int) = column(df, ncol(df) == 1 ? 1 : j)
slice(matrix::AbstractMatrix, j::Int) = matrix[:, size(matrix, 2) == 1 ? 1 : j]
slice(bc::Broadcasted, j::Int) = Base.broadcasted(bc.f, map(argument -> slice(argument, j), bc.args)...)

frames_in(x) = x isa AbstractDataFrame ? AbstractDataFrame[x] : x isa Broadcasted ? mapreduce(frames_in, vcat, x.args) :
    AbstractDataFrame[]

function shared_names(frames::Vector{AbstractDataFrame})
    allequal(column_names, frames) || throw(ArgumentError("Column names in broadcasted data frames must match"))
    return column_names(first(frames))
end

function Base.copy(bc::Broadcasted{DataFrameStyle})
    ndims(bc) == 2 || throw(DimensionMismatch("cannot broadcast a data frame into $(ndims(bc)) dimensions"))
    names = shared_names(frames_in(bc))
    return assemble(Any[stretched(slice(bc, j), size(bc)[1]) for j in 1:size(bc)[2]], names; copycols=false)
end

"The result of a broadcast as a new column of `n` rows."
function stretched(x, n::Int)
    values = materialize(x)
    values isa AbstractVector && length(values) == n && return values isa AbstractRange ||
        values === x ? owned(values) : values
    return values isa AbstractArray ? materialize!(Vector{eltype(values)}(undef, n), values) : fill(values, n)
end

function assign_columns!(assign, df::AbstractDataFrame, bc::Broadcasted)
    Base.Broadcast.check_broadcast_axes(axes(df), bc)
    shared_names(push!(frames_in(bc), df))
    foreach(assign, 1:ncol(df), [stretched(slice(bc, j), nrow(df)) for j in 1:ncol(df)])
    return df
end

Base.materialize!(df::AbstractDataFrame, bc::Broadcasted) =
    assign_columns!((j, values) -> copyto!(column(df, j), values), df, bc)
Base.materialize!(row::DataFrameRow, bc::Broadcasted) = (row[:] = stretched(bc, length(row)); row)

# The left of `df[!, cols] .= x`, which makes new columns rather than filling the old.
struct Replaced
    df::AbstractDataFrame
    cols::Any
end

function Base.materialize!(target::Replaced, bc::Broadcasted)
    (; df, cols) = target
    cols isa ColumnIndex &&
        return set_column!(df, cols, stretched(bc, ncol(df) == 0 && ndims(bc) == 1 ? length(bc) : nrow(df)))[!, cols]
    js = positions(df, cols)
    assign_columns!((k, values) -> set_column!(df, js[k], values), df[!, js], bc)
    return df[!, js]
end

Base.dotview(df::AbstractDataFrame, rows, cols) =
    rows isa Bang || rows isa Colon && is_new(df, cols) ? Replaced(df, cols) : rows isa Integer &&
        cols isa ColumnIndex ? df[rows, cols] : view(df, rows, cols)
Base.dotview(row::DataFrameRow, cols) = row[cols]
Base.maybeview(df::AbstractDataFrame, rows, cols) = rows isa Integer ? df[rows, cols] : view(df, rows, cols)
Base.dotgetproperty(df::AbstractDataFrame, name::Name) = Replaced(df, name)
