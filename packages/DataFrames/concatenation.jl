# Putting tables, and rows, together.

function Base.hcat(first::AbstractDataFrame, more::AbstractDataFrame...; makeunique::Bool=false, copycols::Bool=true)
    frames = filter(df -> ncol(df) > 0, AbstractDataFrame[first, more...])
    allequal(nrow, frames) ||
        throw(ArgumentError("number of rows of each data frame must match (got $(join(map(nrow, frames), ", ", " and ")))"))
    return assemble(Any[values for df in frames for values in columns(df)],
                    Symbol[name for df in frames for name in column_names(df)];
                    makeunique, copycols)
end

"The vectors end to end, in their promoted type."
function joined(parts::AbstractVector)
    T = Union{}
    for part in parts
        eltype(part) <: T || (T = promote_type(T, eltype(part)))
    end
    whole = T[]
    foreach(part -> append!(whole, part), parts)
    return whole
end

function combined_names(all::Vector{Vector{Symbol}}, cols)
    cols isa AbstractVector && return symbols(cols)
    cols === :intersect && return intersect(all...)
    cols in (:union, :setequal, :orderequal) ||
        throw(ArgumentError("Invalid `cols` value :$cols. Only `:orderequal`, `:setequal`, `:intersect`, `:union`, or a vector of column names is allowed."))
    names = unique(Iterators.flatten(all))
    for (k, each) in enumerate(cols === :union ? () : all)
        length(each) == length(names) ||
            throw(ArgumentError("column(s) $(join(setdiff(names, each), ", ", " and ")) are missing from argument(s) $k"))
        cols === :setequal || each == names ||
            throw(ArgumentError("when `cols=:orderequal` all data frames need to have the same column names in the same order"))
    end
    return names
end

function Base.reduce(::typeof(vcat),
                     all::Union{AbstractVector{<:AbstractDataFrame},Tuple{AbstractDataFrame,Vararg{AbstractDataFrame}}};
                     cols=:setequal, source=nothing, init::AbstractDataFrame=DataFrame())
    frames = filter(df -> ncol(check_consistent(df)) > 0, AbstractDataFrame[init, all...])
    names = isempty(frames) ? Symbol[] : combined_names(Vector{Symbol}[column_names(df) for df in frames], cols)
    part(df, name) = hasproperty(df, name) ? df[!, name] : fill(missing, nrow(df))
    result = frame(AbstractVector[joined(AbstractVector[part(df, name) for df in frames]) for name in names], names)
    source === nothing && return result
    name, labels = source isa Pair ? source : (source, 1:length(all))
    length(labels) == length(all) ||
        throw(ArgumentError("number of passed source identifiers does not match the number of data frames"))
    return insertcols!(result, name => [label for (label, df) in zip(labels, all) for _ in 1:nrow(df)])
end

Base.vcat(first::AbstractDataFrame, more::AbstractDataFrame...; options...) =
    reduce(vcat, AbstractDataFrame[first, more...]; options...)

function check_added_names(df::DataFrame, names::Vector{Symbol}, cols::Symbol)
    cols in (:setequal, :orderequal, :intersect, :subset, :union) ||
        throw(ArgumentError("`cols` keyword argument must be :orderequal, :setequal, :intersect, :subset or :union"))
    (names == column_names(df) || cols === :subset || cols === :union) && return
    cols === :orderequal &&
        throw(ArgumentError("when `cols == :orderequal` the added rows must have the same column names in the same order"))
    absent = cols === :intersect ? setdiff(column_names(df), names) : symdiff(column_names(df), names)
    isempty(absent) ||
        throw(ArgumentError("the added rows and the data frame must have the same columns, but only one has " *
                                           "$(join(map(repr, absent), ", ", " and ")). Pass cols=:union to allow that."))
end

splice_in!(values::AbstractVector, at::Int, added::Vector) =
    at > length(values) ? append!(values, added) : splice!(values, at:at-1, added)

# Everything is converted before anything is changed, so a failure leaves the table whole.
function insert_rows!(df::DataFrame, at::Int, added::DataFrame; cols::Symbol=:setequal,
                      promote::Bool=cols in (:union, :subset))
    n = nrow(check_consistent(df))
    1 <= at <= n + 1 || throw(ArgumentError("invalid index: $at for data frame with $n rows"))
    ncol(added) == 0 && return df
    ncol(df) == 0 && return replace_columns!(df, copy(added))
    check_added_names(df, column_names(added), cols)
    parts = AbstractVector[]
    for (name, values) in zip(column_names(df), columns(df))
        part = hasproperty(added, name) ? added[!, name] : fill(missing, nrow(added))
        push!(parts, Vector{promote ? promote_type(eltype(values), eltype(part)) : eltype(values)}(part))
    end
    for name in (cols === :union ? setdiff(column_names(added), column_names(df)) : ())
        push!(parts, allowmissing(added[!, name]))
        set_column!(df, name, fill(missing, n))
    end
    # A vector that is two columns, or that cannot grow, is replaced.
    seen = Base.IdSet{AbstractVector}()
    for (j, values) in enumerate(columns(df))
        can_grow = values isa Union{Vector,BitVector} && eltype(values) === eltype(parts[j]) && !(values in seen)
        can_grow ? push!(seen, values) : (columns(df)[j] = Vector{eltype(parts[j])}(values))
    end
    foreach((values, part) -> splice_in!(values, at, part), columns(df), parts)
    return df
end

function as_table(df::DataFrame, row)
    names = is_record(row) ? symbols(Tables.columnnames(row)) : column_names(df)
    row isa Union{Tuple,AbstractArray} || is_record(row) ||
        throw(ArgumentError("a row must be a tuple, a vector, a named tuple, a dictionary or a DataFrameRow, not a $(typeof(row))"))
    length(row) == length(names) ||
        throw(DimensionMismatch("Length of `row` does not match `DataFrame` column count: got $(length(row)) for $(length(names))"))
    return frame(AbstractVector[fill(value, 1) for value in (row isa AbstractDict ? values(row) : row)], names)
end

# Adds a row whose values already have the columns' types, as most do. Says whether it did.
function push_exact!(df::DataFrame, row)
    row isa Union{Tuple,NamedTuple,Vector} && length(row) == ncol(df) || return false
    n, j = nrow(df), 0
    for (key, value) in pairs(row)
        values = column(df, j += 1)
        fits = (key isa Int || key === column_names(df)[j]) && push_if_fits!(values, value, n)::Bool
        fits || (foreach(k -> pop!(column(df, k)), 1:j-1); return false)
    end
    return true
end

push_if_fits!(values::AbstractVector{T}, value, n::Int) where {T} =
    values isa Vector && value isa T && length(values) == n && (push!(values, value); true)

function Base.push!(df::DataFrame, row; options...)
    isempty(options) && push_exact!(df, row) && return df
    return Core.opaque(insert!)(df, nrow(df) + 1, row; options...)::DataFrame
end

Base.push!(df::DataFrame, row, next, more...; options...) = push!(push!(df, row; options...), next, more...; options...)
Base.insert!(df::DataFrame, at::Integer, row; options...) = insert_rows!(df, Int(at), as_table(df, row); options...)
Base.pushfirst!(df::DataFrame, row; options...) = insert!(df, 1, row; options...)
Base.append!(df::DataFrame, tables...; options...) =
    (foreach(table -> insert_rows!(df, nrow(df) + 1, DataFrame(table; copycols=false); options...), tables); df)
Base.prepend!(df::DataFrame, tables...; options...) =
    (foreach(table -> insert_rows!(df, 1, DataFrame(table; copycols=false); options...), reverse(tables)); df)
