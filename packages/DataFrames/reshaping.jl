"From wide to long: one row for each value of the `measures`."
function Base.stack(df::AbstractDataFrame, measures=names(df, Union{AbstractFloat,Missing}), ids=Not(measures);
                    variable_name::Name=:variable, value_name::Name=:value, variable_eltype::Type=String)
    js = positions(df, measures)
    labels = variable_eltype[variable_eltype(name) for name in column_names(df)[js]]
    return insertcols!(repeat(df[!, positions(df, ids)], length(js)), variable_name => repeat(labels; inner=nrow(df)),
                       value_name => joined(columns(df)[js]); copycols=false)
end

"From long to wide: one row for each of the `row_keys`, and one column for each value of `column_key`."
function unstack(df::AbstractDataFrame, row_keys, column_key::ColumnIndex, value::ColumnIndex;
                 renamecols::Function=identity,
                 allowmissing::Bool=false, combine=nothing, fill=missing, threads::Bool=true)
    labels, values = df[!, column_key], df[!, value]
    allowmissing || !has_missing(labels) ||
        throw(ArgumentError("Missing value in variable :$(column_names(df)[position_of(df, column_key)]). Pass `allowmissing=true` to create a :missing column."))
    keys = positions(df, row_keys)
    codes, count = row_codes(columns(df)[keys], nrow(df))
    result = df[map(first, rows_by_code(codes, count)), keys]
    for rows in rows_by_code(value_codes(labels)...)
        cells = [rows[at] for at in rows_by_code(value_codes(codes[rows])...)]
        for cell in (combine === nothing ? cells : ())
            length(cell) == 1 || throw(ArgumentError("Duplicate entries in unstack at row $(cell[2]) for key " *
                "$(Tuple(df[cell[2], keys])) and variable $(labels[cell[2]]). Pass `combine` keyword argument to specify how they should be handled."))
        end
        present = combine === nothing ? values[map(first, cells)] : [combine(values[cell]) for cell in cells]
        wide = fill!(Vector{promote_type(eltype(present), typeof(fill))}(undef, count), fill)
        wide[codes[map(first, cells)]] = present
        name = Symbol(renamecols(labels[rows[1]]))
        is_new(result, name) ||
            throw(ArgumentError("Non-unique column name :$name in unstack; pass `renamecols` to tell them apart"))
        set_column!(result, name, wide)
    end
    return result
end

unstack(df::AbstractDataFrame, column_key::ColumnIndex=:variable, value::ColumnIndex=:value; options...) =
    unstack(df, Not(Cols(column_key, value)), column_key, value; options...)

"The table turned over. The column `source` gives the new names, and the old names go in a column `target`."
function Base.permutedims(df::AbstractDataFrame, source::ColumnIndex,
                          target::Name=column_names(df)[position_of(df, source)];
                          makeunique::Bool=false, strict::Bool=true)
    labels, rest = df[!, source], df[!, Not(source)]
    !strict || all(label -> label isa Union{Name,Integer,AbstractChar}, labels) ||
        throw(ArgumentError("all elements of src_namescol must be strings or symbols, unless strict=false"))
    return insertcols!(permutedims(rest, map(string, labels); makeunique), 1, target => names(rest); makeunique)
end

Base.permutedims(df::AbstractDataFrame, names::AbstractVector; makeunique::Bool=false) =
    DataFrame(permutedims(Matrix(df)), names; makeunique)
Base.permutedims(df::AbstractDataFrame) = DataFrame(permutedims(Matrix(df)), :auto)

"One row for each element of the collections in `cols`. Values of the type `scalar` are repeated."
function flatten(df::AbstractDataFrame, cols; scalar::Type=Union{})
    js = positions(df, cols)
    counts = map(1:nrow(df)) do i
        lengths = unique(length(df[i, j]) for j in js if !(df[i, j] isa scalar))
        length(lengths) <= 1 ||
            throw(ArgumentError("Lengths of iterables stored in the columns to flatten are not the same in row $i"))
        get(lengths, 1, 1)
    end
    result = df[Int[i for (i, count) in enumerate(counts) for _ in 1:count], :]
    for j in js
        columns(result)[j] = joined([cell isa scalar ? fill(cell, count) :
                                     vec(collect(cell)) for (cell, count) in zip(column(df, j), counts)])
    end
    return result
end

"A table of every combination of the values. The first column changes fastest."
function allcombinations(::Type{DataFrame}, pairs::Pair...; named...)
    parts = [from_pairs((pair,)) for pair in (pairs..., named...)]
    return isempty(parts) ? DataFrame() :
        foldl((fast, slow) -> hcat(repeat(fast; outer=nrow(slow)), repeat(slow; inner=nrow(fast))), parts)
end

"With a row for each combination of the values of `cols` that is absent."
function fillcombinations(df::AbstractDataFrame, cols; allowduplicates::Bool=false, fill=missing)
    on = column_names(df)[positions(df, cols)]
    allowduplicates || allunique(df, on) ||
        throw(ArgumentError("duplicate combinations of `indexcols` are not allowed in input when `allowduplicates=false`"))
    absent = antijoin(allcombinations(DataFrame, (name => unique(df[!, name]) for name in on)...), df; on,
                      matchmissing=:equal)
    foreach(name -> insertcols!(absent, name => Ref(fill)), setdiff(column_names(df), on))
    return sort!(nrow(absent) == 0 ? copy(df) : vcat(df, absent), reverse(on))
end
