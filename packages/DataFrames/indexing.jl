const Bang = typeof(!)

checked_row(df::AbstractDataFrame, i::Integer) =
    i isa Bool ? throw(ArgumentError("invalid row index of type Bool")) : 1 <= i <= nrow(df) ? parent_rows(df)[i] :
        throw(BoundsError(df, (i, :)))
chosen_rows(df::DataFrame, rows) = row_positions(nrow(df), rows)
chosen_rows(df::SubDataFrame, rows) = parent_rows(df)[row_positions(nrow(df), rows)]
chosen_columns(x::Named, cols) = cols isa Colon ? own_columns(x) : Int[parent_column(x, j) for j in positions(x, cols)]
column_for(x::Named, col::ColumnIndex) = whole_column(x, position_of(x, col))

Base.getproperty(df::AbstractDataFrame, name::Symbol) = column(df, position_of(df, name))
Base.getproperty(df::AbstractDataFrame, name::AbstractString) = column(df, position_of(df, name))

Base.getindex(df::AbstractDataFrame, i::Integer, col::ColumnIndex) = column_for(df, col)[checked_row(df, i)]
Base.getindex(df::AbstractDataFrame, i::Integer, cols) =
    DataFrameRow(parent(df), checked_row(df, i), chosen_columns(df, cols), i)
Base.getindex(df::AbstractDataFrame, rows, col::ColumnIndex) = column_for(df, col)[chosen_rows(df, rows)]
Base.getindex(df::AbstractDataFrame, ::Bang, col::ColumnIndex) = column(df, position_of(df, col))
Base.getindex(df::AbstractDataFrame, at::CartesianIndex{2}) = df[at[1], at[2]]
Base.getindex(::AbstractDataFrame, _) = throw(ArgumentError("syntax df[column] is not supported use df[!, column] instead"))

function Base.getindex(df::AbstractDataFrame, rows, cols)
    js = positions(check_consistent(df), cols)
    rows isa Bang && return df isa DataFrame ? frame(columns(df)[js], column_names(df)[js]) : view(df, :, js)
    at = chosen_rows(df, rows)
    return frame(AbstractVector[whole_column(df, j)[at] for j in js], column_names(df)[js])
end

Base.view(df::AbstractDataFrame, i::Integer, col::ColumnIndex) = view(column_for(df, col), checked_row(df, i))
Base.view(df::AbstractDataFrame, i::Integer, cols) = df[i, cols]
Base.view(df::AbstractDataFrame, rows, col::ColumnIndex) =
    view(column_for(df, col), chosen_rows(df, rows isa Bang ? (:) : rows))
Base.view(df::AbstractDataFrame, rows, cols) =
    SubDataFrame(parent(df), collect(Int, chosen_rows(df, rows isa Bang ? (:) : rows)), chosen_columns(df, cols))

rows_of(df::AbstractDataFrame, rows, as_view::Bool) = as_view ? view(df, rows, :) : df[rows, :]

# Assignment

is_new(df::AbstractDataFrame, col) = col isa Name && columnindex(df, col) == 0

function set_column!(df::DataFrame, col::ColumnIndex, values::AbstractVector)
    ncol(df) == 0 || length(values) == nrow(df) ||
        throw(ArgumentError("New columns must have the same length as old columns"))
    if is_new(df, col)
        push!(columns(df), kept(values, false))
        getfield(df, :places)[Symbol(col)] = length(push!(column_names(df), Symbol(col)))
    else
        columns(df)[position_of(df, col)] = kept(values, false)
    end
    return df
end

# The parent's other rows keep their values, or are missing in a new column.
function set_column!(df::SubDataFrame, col::ColumnIndex, values::AbstractVector)
    length(values) == nrow(df) || throw(ArgumentError("New columns must have the same length as old columns"))
    is_new(df, col) && own_columns(df) !== nothing &&
        throw(ArgumentError("creating new columns in a SubDataFrame that subsets columns of its parent data frame is disallowed"))
    old = is_new(df, col) ? fill(missing, nrow(parent(df))) : column_for(df, col)
    whole = Vector{promote_type(eltype(old), eltype(values))}(old)
    whole[parent_rows(df)] = values
    set_column!(parent(df), col isa Name ? col : parent_column(df, position_of(df, col)), whole)
    return df
end

set_column!(::AbstractDataFrame, ::ColumnIndex, _) =
    throw(ArgumentError("It is only allowed to pass a vector as a column " *
    "of a DataFrame. Instead use `df[!, col_ind] .= v` if you want to use broadcasting."))

Base.setproperty!(df::AbstractDataFrame, name::Symbol, values) = set_column!(df, name, values)
Base.setproperty!(df::AbstractDataFrame, name::AbstractString, values) = set_column!(df, name, values)

Base.setindex!(df::AbstractDataFrame, value, i::Integer, col::ColumnIndex) =
    (column_for(df, col)[checked_row(df, i)] = value; df)
Base.setindex!(df::AbstractDataFrame, values, i::Integer, cols) = (df[i, cols][:] = values; df)
Base.setindex!(df::AbstractDataFrame, value, at::CartesianIndex{2}) = setindex!(df, value, at[1], at[2])
Base.setindex!(::AbstractDataFrame, _, _) =
    throw(ArgumentError("syntax df[column] is not supported use df[!, column] instead"))

function Base.setindex!(df::AbstractDataFrame, values, rows, col::ColumnIndex)
    rows isa Bang && return set_column!(df, col, values)
    rows isa Colon && is_new(df, col) && return set_column!(df, col, values isa AbstractVector ? owned(values) : values)
    column_for(df, col)[chosen_rows(df, rows)] = values
    return df
end

function Base.setindex!(df::AbstractDataFrame, source, rows, cols)
    source isa Union{AbstractMatrix,AbstractDataFrame} ||
        throw(ArgumentError("only a matrix or a data frame can be assigned to several columns; use `.=` to broadcast"))
    js = positions(df, cols)
    size(source, 2) == length(js) ||
        throw(DimensionMismatch("$(size(source, 2)) columns cannot be assigned to $(length(js))"))
    source isa AbstractMatrix || column_names(source) == column_names(df)[js] ||
        throw(ArgumentError("column names in source and target do not match"))
    foreach((j, values) -> df[rows, j] = values, js, [source[:, k] for k in eachindex(js)])
    return df
end

# One row

Base.getindex(row::DataFrameRow, col::ColumnIndex) = column_for(row, col)[parent_rows(row)]
Base.getindex(row::DataFrameRow, cols) =
    DataFrameRow(parent(row), parent_rows(row), chosen_columns(row, cols), rownumber(row))
Base.view(row::DataFrameRow, cols) = cols isa ColumnIndex ? view(column_for(row, cols), parent_rows(row)) : row[cols]
Base.setindex!(row::DataFrameRow, value, col::ColumnIndex) = (column_for(row, col)[parent_rows(row)] = value; row)

function Base.setindex!(row::DataFrameRow, source, cols)
    part = row[cols]
    length(source) == length(part) ||
        throw(DimensionMismatch("$(length(source)) values cannot be assigned to $(length(part)) columns"))
    values = is_record(source) ? Any[Tables.getcolumn(source, name) for name in column_names(part)] : collect(Any, source)
    foreach(j -> part[j] = values[j], eachindex(values))
    return row
end

is_record(x) = x isa Union{NamedTuple,AbstractDict,DataFrameRow,Tables.AbstractRow}

Base.getproperty(row::DataFrameRow, name::Symbol) = row[name]
Base.getproperty(row::DataFrameRow, name::AbstractString) = row[name]
Base.setproperty!(row::DataFrameRow, name::Symbol, value) = (row[name] = value)
Base.setproperty!(row::DataFrameRow, name::AbstractString, value) = (row[name] = value)

Base.length(row::DataFrameRow) = length(column_names(row))
Base.size(row::DataFrameRow) = (length(row),)
Base.size(row::DataFrameRow, d::Integer) = size(row)[d]
Base.ndims(::DataFrameRow) = 1
Base.firstindex(::DataFrameRow) = 1
Base.lastindex(row::DataFrameRow) = length(row)
Base.iterate(row::DataFrameRow, j::Int=1) = j > length(row) ? nothing : (row[j], j + 1)
Base.IteratorEltype(::Type{DataFrameRow}) = Base.EltypeUnknown()
Base.keys(row::DataFrameRow) = propertynames(row)
Base.values(row::DataFrameRow) = Tuple(row)
Base.pairs(row::DataFrameRow) = (name => row[name] for name in keys(row))
Base.haskey(row::DataFrameRow, col::ColumnIndex) = col isa Name ? hasproperty(row, col) : 1 <= col <= length(row)
Base.get(row::DataFrameRow, col::ColumnIndex, default) = haskey(row, col) ? row[col] : default
Base.NamedTuple(row::DataFrameRow) =
    NamedTuple{Tuple(keys(row)),Tuple{(eltype(whole_column(row, j)) for j in 1:length(row))...}}(values(row))
Base.copy(row::DataFrameRow) = NamedTuple(row)
Base.convert(::Type{NamedTuple}, row::DataFrameRow) = NamedTuple(row)
Base.merge(row::DataFrameRow, others...) = merge(NamedTuple(row), others...)
Base.merge(named::NamedTuple, row::DataFrameRow) = merge(named, NamedTuple(row))
Base.Vector(row::DataFrameRow) =
    Vector{mapreduce(j -> eltype(whole_column(row, j)), promote_type, 1:length(row); init=Union{})}(row)
Base.Vector{T}(row::DataFrameRow) where {T} = T[value for value in row]
Base.Array(row::DataFrameRow) = Vector(row)
Base.hash(row::DataFrameRow, h::UInt) = hash(NamedTuple(row), h)
Base.broadcastable(::DataFrameRow) = throw(ArgumentError("broadcasting over `DataFrameRow`s is reserved"))

for f in (:(==), :isequal, :isless)
    @eval Base.$f(a::DataFrameRow, b::DataFrameRow) = $f(NamedTuple(a), NamedTuple(b))
    @eval Base.$f(a::DataFrameRow, b::NamedTuple) = $f(NamedTuple(a), b)
    @eval Base.$f(a::NamedTuple, b::DataFrameRow) = $f(a, NamedTuple(b))
end
