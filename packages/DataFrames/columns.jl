# Renaming, inserting and mapping columns.

function rename!(df::AbstractDataFrame, names::AbstractVector; makeunique::Bool=false)
    isempty(names) && ncol(df) > 0 && !(eltype(names) <: Name) && return df
    !isempty(names) && all(name -> name isa Pair, names) && return rename!(df, names...)
    length(names) == ncol(df) || throw(DimensionMismatch("Length of nms doesn't match length of x."))
    whole = copy(column_names(parent(df)))
    whole[parentindices(df)[2]] = symbols(names)
    set_names!(parent(df), checked_names(whole, makeunique))
    return df
end

function rename!(df::AbstractDataFrame, changes::Pair...)
    names = propertynames(df)
    allunique(position_of(df, old) for (old, _) in changes) ||
        throw(ArgumentError("Tried renaming a column multiple times."))
    for (old, new) in changes
        j = position_of(df, old)
        names[j] = Symbol(new isa Function ? new(String(names[j])) : new)
    end
    return rename!(df, names)
end

rename!(df::AbstractDataFrame, changes::AbstractDict) = rename!(df, changes...)
rename!(f::Function, df::AbstractDataFrame; cols=All()) = rename!(df, (j => f for j in positions(df, cols))...)

"A copy with other names, given as `old => new` pairs, a vector, or a function of each name."
rename(df::AbstractDataFrame, changes...; options...) = rename!(copy(df), changes...; options...)
rename(f::Function, df::AbstractDataFrame; options...) = rename!(f, copy(df); options...)

"Inserts `name => values` columns before `col`, or at the end."
function insertcols!(df::DataFrame, col::ColumnIndex, added::Pair...; after::Bool=false, makeunique::Bool=false,
                     copycols::Bool=true)
    at = (col isa Name ? position_of(df, col) : Int(col)) + after
    1 <= at <= ncol(df) + 1 ||
        throw(ArgumentError("attempt to insert a column to a data frame with $(ncol(df)) columns at index $at"))
    for (name, _) in added
        makeunique || is_new(df, name) ||
            throw(ArgumentError("Column $name is already present in the data frame which is not allowed when `makeunique=true` is not passed"))
    end
    grown = assemble(Any[columns(df); Any[values isa AbstractVector ? kept(values, copycols) :
                                          values for (_, values) in added]],
                     [column_names(df); symbols(map(first, added))]; makeunique, copycols=false)
    return replace_columns!(df, grown[!, [1:at-1; ncol(df)+1:ncol(grown); at:ncol(df)]])
end

insertcols!(df::DataFrame, added::Pair...; after::Bool=false, options...) =
    insertcols!(df, ncol(df) + 1, added...; options...)
insertcols(df::AbstractDataFrame, arguments...; copycols::Bool=true, options...) =
    insertcols!(copy(df; copycols), arguments...; copycols, options...)

"A data frame of `f` of each column."
function mapcols(f::Base.Callable, df::AbstractDataFrame; cols=All())
    js = positions(df, cols)
    results = Any[j in js ? f(values) : values for (j, values) in enumerate(columns(df))]
    allequal(result -> result isa AbstractVector, results) ||
        throw(ArgumentError("mixing scalars and vectors in mapcols not allowed"))
    return assemble(results, column_names(df))
end

mapcols!(f::Base.Callable, df::DataFrame; options...) = replace_columns!(df, mapcols(f, df; options...))
