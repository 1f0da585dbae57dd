# Columns are held as `AbstractVector`s, so most code here is compiled once, whatever a table holds.

abstract type AbstractDataFrame end

"""
    DataFrame(a=1:3, b=["x", "y", "z"])

A table of named columns of one length. It can also be made from pairs, a dictionary, a matrix or any table.
"""
struct DataFrame <: AbstractDataFrame
    columns::Vector{AbstractVector}
    names::Vector{Symbol}
    places::Dict{Symbol,Int}
    global frame(columns, names) = set_names!(new(columns, Symbol[], Dict{Symbol,Int}()), names)
end

"Some rows and columns of a data frame, which it shares. With `cols === nothing`, it follows the parent's columns."
struct SubDataFrame <: AbstractDataFrame
    parent::DataFrame
    rows::Vector{Int}
    cols::Union{Nothing,Vector{Int}}
end

"One row of a data frame, which it shares."
struct DataFrameRow
    parent::DataFrame
    row::Int
    cols::Union{Nothing,Vector{Int}}
    number::Int
end

const View = Union{SubDataFrame,DataFrameRow}
const Named = Union{AbstractDataFrame,DataFrameRow}
const Name = Union{Symbol,AbstractString}
const ColumnIndex = Union{Name,Signed,Unsigned}

function set_names!(df::DataFrame, names::AbstractVector{Symbol})
    copy!(getfield(df, :names), names)
    places = empty!(getfield(df, :places))
    for (j, name) in enumerate(names)
        places[name] = j
    end
    return df
end

function replace_columns!(df::DataFrame, source::DataFrame)
    copy!(columns(df), copy(columns(source)))
    return set_names!(df, copy(column_names(source)))
end

Base.parent(df::DataFrame) = df
Base.parent(x::View) = getfield(x, :parent)
parent_rows(df::DataFrame) = 1:nrow(df)
parent_rows(df::SubDataFrame) = getfield(df, :rows)
parent_rows(row::DataFrameRow) = getfield(row, :row)
own_columns(::DataFrame) = nothing
own_columns(x::View) = getfield(x, :cols)
parent_column(x::Named, j::Int) = (cols = own_columns(x); cols === nothing ? j : cols[j])
Base.parentindices(x::Named) = (parent_rows(x), something(own_columns(x), Base.OneTo(ncol(parent(x)))))
rownumber(row::DataFrameRow) = getfield(row, :number)

column_names(df::DataFrame) = getfield(df, :names)
column_names(x::View) = (cols = own_columns(x); cols === nothing ? column_names(parent(x)) : column_names(parent(x))[cols])
columns(df::DataFrame) = getfield(df, :columns)
columns(df::SubDataFrame) = AbstractVector[column(df, j) for j in 1:ncol(df)]
column(df::DataFrame, j::Int) = columns(df)[j]
column(df::SubDataFrame, j::Int) = view(whole_column(df, j), parent_rows(df))
whole_column(x::Named, j::Int) = column(parent(x), parent_column(x, j))

ncol(df::AbstractDataFrame) = length(column_names(df))
nrow(df::DataFrame) = ncol(df) == 0 ? 0 : length(column(df, 1))::Int
nrow(df::SubDataFrame) = ncol(df) == 0 ? 0 : length(parent_rows(df))

"The position of a column, or 0."
columnindex(df::DataFrame, name::Name) = get(getfield(df, :places), Symbol(name), 0)

function columnindex(x::View, name::Name)
    j, cols = columnindex(parent(x), name), own_columns(x)
    return cols === nothing ? j : something(findfirst(==(j), cols), 0)
end

# A column that was resized on its own would pair values from different rows.
function check_consistent(df::AbstractDataFrame)
    whole = parent(df)
    for (name, values) in zip(column_names(whole), columns(whole))
        length(values) == nrow(whole) || throw(AssertionError("Data frame is corrupt: length of column :$name " *
            "($(length(values))) does not match length of column 1 ($(nrow(whole))). The column vector has likely been resized unintentionally."))
    end
    return df
end

Base.size(df::AbstractDataFrame) = (nrow(df), ncol(df))
Base.size(df::AbstractDataFrame, d::Integer) =
    d in 1:2 ? size(df)[d] : throw(ArgumentError("DataFrames only have two dimensions"))
Base.axes(df::AbstractDataFrame) = map(Base.OneTo, size(df))
Base.axes(df::AbstractDataFrame, d::Integer) = Base.OneTo(size(df, d))
Base.ndims(::Union{AbstractDataFrame,Type{<:AbstractDataFrame}}) = 2
Base.firstindex(::AbstractDataFrame, ::Integer) = 1
Base.lastindex(df::AbstractDataFrame, d::Integer) = size(df, d)
Base.isempty(df::AbstractDataFrame) = nrow(df) == 0
Base.propertynames(x::Named, ::Bool=false) = copy(column_names(x))
Base.hasproperty(x::Named, name::Symbol) = columnindex(x, name) > 0
Base.hasproperty(x::Named, name::AbstractString) = columnindex(x, name) > 0
Base.iterate(::AbstractDataFrame) =
    throw(ErrorException("AbstractDataFrame is not iterable. Use eachrow(df) to get a row iterator or eachcol(df) to get a column iterator"))

same_shape(a::AbstractDataFrame, b::AbstractDataFrame) = column_names(a) == column_names(b) && nrow(a) == nrow(b)

Base.:(==)(a::AbstractDataFrame, b::AbstractDataFrame) = same_shape(a, b) && columns(a) == columns(b)
Base.isequal(a::AbstractDataFrame, b::AbstractDataFrame) = same_shape(a, b) && isequal(columns(a), columns(b))
Base.hash(df::AbstractDataFrame, h::UInt) = hash(columns(df), hash(column_names(df), h))

function Base.isapprox(a::AbstractDataFrame, b::AbstractDataFrame; options...)
    size(a) == size(b) || throw(DimensionMismatch("dimensions must match: a has dims $(size(a)), b has dims $(size(b))"))
    same_shape(a, b) || throw(ArgumentError("column names of passed data frames do not match"))
    return all(j -> isapprox(column(a, j), column(b, j); options...), 1:ncol(a))
end

Tables.istable(::Type{<:AbstractDataFrame}) = true
Tables.columnaccess(::Type{<:AbstractDataFrame}) = true
Tables.columns(df::AbstractDataFrame) = eachcol(check_consistent(df))
Tables.rows(df::AbstractDataFrame) = eachrow(df)
Tables.materializer(::AbstractDataFrame) = DataFrame
