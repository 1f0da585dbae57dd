# Choosing, ordering and dropping rows.

# Rewrites each vector in place, so that whoever holds a column sees the change. One may be two columns.
function keep_rows!(df::DataFrame, rows::AbstractVector{<:Integer})
    results = [values[rows] for values in columns(check_consistent(df))]
    for (j, result) in enumerate(results)
        values = column(df, j)
        values isa Union{Vector,BitVector} ? copy!(values, result) :
            length(result) == length(values) ? copyto!(values, result) : (columns(df)[j] = result)
    end
    return df
end

function keep_rows!(df::SubDataFrame, rows::AbstractVector{<:Integer})
    length(rows) == nrow(df) || throw(ArgumentError("SubDataFrame does not support deleting rows"))
    return setindex!(df, df[rows, :], :, :)
end

Base.first(df::AbstractDataFrame) = df[1, :]
Base.last(df::AbstractDataFrame) = df[nrow(df), :]
row_limit(df::AbstractDataFrame, n::Integer) =
    n < 0 ? throw(ArgumentError("Number of elements must be nonnegative")) : min(n, nrow(df))
Base.first(df::AbstractDataFrame, n::Integer; view::Bool=false) = rows_of(df, 1:row_limit(df, n), view)
Base.last(df::AbstractDataFrame, n::Integer; view::Bool=false) = rows_of(df, nrow(df)-row_limit(df, n)+1:nrow(df), view)
Base.only(df::AbstractDataFrame) =
    nrow(df) == 1 ? df[1, :] : throw(ArgumentError("data frame must contain exactly 1 row, got $(nrow(df))"))

function sorted_rows(df::DataFrame, rows)
    at = row_positions(nrow(df), rows isa Union{Tuple,Base.Generator} ? collect(rows) : rows)
    return issorted(at; lt=<=) ? at : throw(ArgumentError("Indices passed must be unique and sorted"))
end

function Base.deleteat!(df::DataFrame, rows)
    at = collect(sorted_rows(check_consistent(df), rows))
    foreach(values -> deleteat!(values, at), Base.IdSet{AbstractVector}(columns(df)))
    return df
end

Base.delete!(df::DataFrame, rows) = deleteat!(df, rows)
Base.keepat!(df::DataFrame, rows) = keep_rows!(df, sorted_rows(df, rows))
Base.empty!(df::DataFrame) = keep_rows!(df, 1:0)
Base.resize!(df::DataFrame, n::Integer) = (foreach(values -> resize!(values, n), columns(df)); df)
Base.popat!(df::DataFrame, i::Integer) = (row = NamedTuple(df[i, :]); deleteat!(df, i); row)
Base.pop!(df::DataFrame) = popat!(df, nrow(df))
Base.popfirst!(df::DataFrame) = popat!(df, 1)

passing(test, df::AbstractDataFrame) = findall(Bool[test(row)::Bool for row in eachrow(df)])
passing((cols, test)::Pair, df::AbstractDataFrame) =
    findall(Bool[result::Bool for result in ByRow(test)(arguments(df, cols)...)])

Base.filter(test, df::AbstractDataFrame; view::Bool=false) = rows_of(df, passing(test, df), view)
Base.filter!(test, df::DataFrame) = keep_rows!(df, passing(test, df))

reversal(df::AbstractDataFrame, start::Integer, stop::Integer) = reverse!(collect(1:nrow(df)), start, stop)
Base.reverse(df::AbstractDataFrame, start::Integer=1, stop::Integer=nrow(df)) = df[reversal(df, start, stop), :]
Base.reverse!(df::AbstractDataFrame, start::Integer=1, stop::Integer=nrow(df)) = keep_rows!(df, reversal(df, start, stop))
Base.permute!(df::AbstractDataFrame, p::AbstractVector{<:Integer}) =
    length(p) == nrow(df) &&
        isperm(p) ? keep_rows!(df, p) : throw(ArgumentError("Passed vector p is not a valid permutation"))
Base.invpermute!(df::AbstractDataFrame, p::AbstractVector{<:Integer}) = permute!(df, invperm(p))
shuffle(rng::AbstractRNG, df::AbstractDataFrame) = df[randperm(rng, nrow(df)), :]
shuffle!(rng::AbstractRNG, df::AbstractDataFrame) = keep_rows!(df, randperm(rng, nrow(df)))
shuffle(df::AbstractDataFrame) = shuffle(default_rng(), df)
shuffle!(df::AbstractDataFrame) = shuffle!(default_rng(), df)

Base.repeat(df::AbstractDataFrame, count::Integer=1; inner::Integer=1, outer::Integer=count) =
    df[repeat(1:nrow(df); inner, outer), :]
repeat!(df::DataFrame, count::Integer=1; options...) = replace_columns!(df, repeat(df, count; options...))

# Sorting

struct ColumnOrder
    col::Any
    options::NamedTuple
end

"A column to sort by, with its own `rev`, `by` or `lt`."
order(col::ColumnIndex; options...) = ColumnOrder(col, values(options))

sort_keys(df::AbstractDataFrame, key::ColumnOrder) = [ColumnOrder(position_of(df, key.col), key.options)]
sort_keys(df::AbstractDataFrame, cols) = cols isa AbstractVector && eltype(cols) !== Bool ?
    ColumnOrder[key for col in cols for key in sort_keys(df, col)] :
        ColumnOrder[ColumnOrder(j, (;)) for j in positions(df, cols)]

# The sort is stable, so the keys can be taken one at a time, from the last.
function Base.sortperm(df::AbstractDataFrame, cols=All(); alg=nothing, checkunique::Bool=false, options...)
    keys = sort_keys(check_consistent(df), cols)
    checkunique && !allunique(df, Int[key.col for key in keys]) &&
        throw(ArgumentError("Non-unique elements found. Multiple orders are valid."))
    rows = collect(1:nrow(df))
    for k in reverse(eachindex(keys))
        shared = map(values(options)) do option
            option isa AbstractVector || return option
            length(option) == length(keys) ? option[k] :
                throw(ArgumentError("an option has $(length(option)) values for $(length(keys)) columns"))
        end
        own = keys[k].options
        haskey(own, :rev) && get(shared, :rev, false) && (own = merge(own, (rev=!own.rev,)))
        rows = rows[sortperm(df[rows, keys[k].col]; shared..., own...)::Vector{Int}]
    end
    return rows
end

Base.sort(df::AbstractDataFrame, cols=All(); view::Bool=false, options...) =
    rows_of(df, sortperm(df, cols; options...), view)
Base.sort!(df::AbstractDataFrame, cols=All(); options...) = keep_rows!(df, sortperm(df, cols; options...))
Base.issorted(df::AbstractDataFrame, cols=All(); options...) = issorted(sortperm(df, cols; options...))

# Repeats

"Whether each row repeats another. `keep` is `:first`, `:last` or `:noduplicates`."
function nonunique(df::AbstractDataFrame, cols=All(); keep::Symbol=:first)
    keep in (:first, :last, :noduplicates) || throw(ArgumentError("`keep` must be :first, :last, or :noduplicates"))
    repeats = fill(true, nrow(df))
    for rows in rows_by_code(row_codes(columns(select(df, cols; copycols=false)), nrow(df))...)
        keep === :noduplicates && length(rows) > 1 || (repeats[keep === :last ? last(rows) : first(rows)] = false)
    end
    return repeats
end

Base.allunique(df::AbstractDataFrame, cols=All()) = !any(nonunique(df, cols))
Base.unique(df::AbstractDataFrame, cols=All(); view::Bool=false, keep::Symbol=:first) =
    rows_of(df, findall(!, nonunique(df, cols; keep)), view)
Base.unique!(df::DataFrame, cols=All(); keep::Symbol=:first) = keep_rows!(df, findall(!, nonunique(df, cols; keep)))
