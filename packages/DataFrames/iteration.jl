struct DataFrameRows{D<:AbstractDataFrame} <: AbstractVector{DataFrameRow}
    df::D
end

struct DataFrameColumns{D<:AbstractDataFrame}
    df::D
end

const Slices = Union{DataFrameRows,DataFrameColumns}

Base.eachrow(df::AbstractDataFrame) = DataFrameRows(df)
Base.eachcol(df::AbstractDataFrame) = DataFrameColumns(df)

Base.parent(slices::Slices) = getfield(slices, :df)
Base.names(slices::Slices, cols=:) = names(parent(slices), cols)
Base.propertynames(slices::Slices, ::Bool=false) = propertynames(parent(slices))
Base.getproperty(slices::Slices, name::Symbol) = parent(slices)[!, name]
Base.getproperty(slices::Slices, name::AbstractString) = parent(slices)[!, name]
Tables.istable(::Type{<:Slices}) = true
Tables.columnaccess(::Type{<:Slices}) = true
Tables.columns(slices::Slices) = eachcol(parent(slices))
Tables.getcolumn(cols::DataFrameColumns, j::Int) = cols[j]

Base.size(rows::DataFrameRows) = (nrow(parent(rows)),)
Base.IndexStyle(::Type{<:DataFrameRows}) = IndexLinear()
Base.getindex(rows::DataFrameRows, i::Int) = parent(rows)[i, :]
Base.getindex(rows::DataFrameRows, at::AbstractVector) = eachrow(view(parent(rows), at, :))

Base.length(cols::DataFrameColumns) = ncol(parent(cols))
Base.size(cols::DataFrameColumns) = (length(cols),)
Base.eltype(::Type{<:DataFrameColumns}) = AbstractVector
Base.firstindex(::DataFrameColumns) = 1
Base.lastindex(cols::DataFrameColumns) = length(cols)
Base.iterate(cols::DataFrameColumns, j::Int=1) = j > length(cols) ? nothing : (cols[j], j + 1)
Base.getindex(cols::DataFrameColumns, col) = col isa ColumnIndex ? parent(cols)[!, col] : eachcol(parent(cols)[!, col])
Base.keys(cols::DataFrameColumns) = propertynames(cols)
Base.values(cols::DataFrameColumns) = collect(cols)
Base.pairs(cols::DataFrameColumns) = Base.Pairs(cols, keys(cols))
Base.haskey(cols::DataFrameColumns, col::ColumnIndex) =
    col isa Name ? hasproperty(parent(cols), col) : 1 <= col <= length(cols)
Base.findall(test::Function, cols::DataFrameColumns) = findall(test, values(cols))
Base.findfirst(test::Function, cols::DataFrameColumns) = findfirst(test, values(cols))
Base.:(==)(a::DataFrameColumns, b::DataFrameColumns) = parent(a) == parent(b)

Iterators.partition(df::AbstractDataFrame, n::Integer) = (view(df, rows, :) for rows in Iterators.partition(1:nrow(df), n))
