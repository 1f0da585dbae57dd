# Tables made of Base's own containers.

const ColumnTable = NamedTuple{<:Any,<:Tuple{Vararg{AbstractVector}}}
const RowTable = AbstractVector{<:NamedTuple}
const ColumnDict = AbstractDict{<:Union{Symbol,AbstractString},<:AbstractVector}

istable(::Type{<:Union{ColumnTable,RowTable,ColumnDict}}) = true
columnaccess(::Type{<:Union{ColumnTable,ColumnDict}}) = true
rowaccess(::Type{<:RowTable}) = true
materializer(::RowTable) = rowtable
getcolumn(x::Tuple, i::Int) = x[i]

"The table as a named tuple of vectors."
columntable(table) = named(columns(table))

"The table as a vector of named tuples."
rowtable(table) = collect(namedtupleiterator(table))

function namedtupleiterator(table)
    all = columntable(table)
    Row = NamedTuple{keys(all),Tuple{map(eltype, values(all))...}}
    return (Row(map(column -> column[i], values(all))) for i in 1:row_count(all))
end

"The columns of rows whose names differ, with `missing` in the gaps."
function dictcolumntable(table)
    columnaccess(table) && return Columns(table)
    all = collect(rows(table))
    names = unique(name for row in all for name in columnnames(row))
    cell(row, name) = name in columnnames(row) ? getcolumn(row, name) : missing
    return Columns(collect(Symbol, names), AbstractVector[narrowed(Any[cell(row, name) for row in all]) for name in names])
end

dictrowtable(table) = rows(dictcolumntable(table))

"A matrix as a table."
function table(matrix::AbstractVecOrMat; header=[Symbol(:Column, j) for j in axes(matrix, 2)])
    length(header) == size(matrix, 2) ||
        throw(ArgumentError("the header has $(length(header)) names, but there are $(size(matrix, 2)) columns"))
    return Columns(Symbol[Symbol(name) for name in header], AbstractVector[matrix[:, j] for j in axes(matrix, 2)])
end

"A table as a matrix."
function matrix(table; transpose::Bool=false)
    all = columns(table)
    vectors = vectors_of(all)
    result = Matrix{mapreduce(eltype, promote_type, vectors; init=Union{})}(undef, row_count(all), length(vectors))
    foreach(j -> result[:, j] = vectors[j], eachindex(vectors))
    return transpose ? permutedims(result) : result
end

subset(table, i::Integer) = map(column -> column[i], columntable(table))
subset(table, indices; viewhint=nothing) = map(column -> column[indices], columntable(table))

"Names that all differ: a repeat of `x` becomes `x_1`, and so on."
function unique_names(names::Vector{Symbol})
    taken, seen, counts = Set(names), Set{Symbol}(), Dict{Symbol,Int}()
    return map(names) do name
        name in seen || return (push!(seen, name); name)
        while true
            counts[name] = get(counts, name, 0) + 1
            fresh = Symbol(name, '_', counts[name])
            fresh in taken || return (push!(taken, fresh); fresh)
        end
    end
end
