# `select`, `transform` and `combine`. A plain data frame is treated as one group.

const Groups = Vector{Vector{Int}}
const Groupable = Union{AbstractDataFrame,GroupedDataFrame}

# A column of results, with the groups end to end.
struct Output
    name::Symbol
    values::AbstractVector
    # How many values each group gave, or `SCALAR`. With `nothing`, the values are in the order of the table's rows.
    lengths::Union{Nothing,Vector{Int}}
end

const SCALAR = -1

is_table(x) = x isa Union{AbstractDataFrame,NamedTuple,DataFrameRow,AbstractMatrix,Tables.AbstractRow}

function output(name::Symbol, results::Vector)
    if !any(result -> result isa Union{AbstractArray,Ref} || is_table(result), results)
        return Output(name, isconcretetype(eltype(results)) ? results :
                      narrowed(collect(Any, results)), fill(SCALAR, length(results)))
    end
    any(is_table, results) &&
        throw(ArgumentError("a table was returned for the single column :$name; use `AsTable` or a vector of names as the target"))
    parts = AbstractVector[result isa AbstractVector ? result : fill(unwrapped(result), 1) for result in results]
    return Output(name, joined(parts), Int[result isa AbstractVector ? length(result) : SCALAR for result in results])
end

# The names and the columns, or single values, of a result that stands for several columns.
function spread(@nospecialize(result))
    result isa AbstractMatrix && return spread(DataFrame(result, :auto))
    result isa Union{AbstractDataFrame,NamedTuple,DataFrameRow,Tables.AbstractRow,AbstractDict} &&
        return symbols(Tables.columnnames(result)), Any[Tables.getcolumn(result, name)
                                                        for name in Tables.columnnames(result)]
    result isa AbstractVector || return spread(Tables.columntable(result))
    isempty(result) && return eltype(result) <: NamedTuple ? spread(Tables.columntable(result)) : (Symbol[], [])
    fields = collect(keys(first(result)))
    all(row -> length(row) == length(fields) && (!(row isa NamedTuple) || collect(keys(row)) == fields), result) ||
        throw(ArgumentError("keys of the returned elements must be identical"))
    return Symbol[field isa Integer ? Symbol(:x, field) : Symbol(field) for field in fields],
        Any[narrowed(Any[row[field] for row in result]) for field in fields]
end

function outputs(target, results::Vector)
    target isa Symbol && return [output(target, results)]
    target === nothing && !any(is_table, results) && return [output(:x1, results)]
    tables = map(spread, results)
    model = findfirst(table -> !isempty(table[1]), tables)
    names = model === nothing ? Symbol[] : tables[model][1]
    all(table -> isempty(table[1]) || table[1] == names, tables) ||
        throw(ArgumentError("return value must have the same column names for all groups"))
    target isa Vector && model === nothing && return Output[Output(name, [], fill(0, length(results))) for name in target]
    target isa Vector && length(target) != length(names) &&
        throw(ArgumentError("Number of returned columns is $(length(names)) and it does not match the length of requested output $(length(target))"))
    return Output[output(name, Any[isempty(parts) ? Union{}[] : parts[k] for (_, parts) in tables])
                  for (k, name) in enumerate(target isa Vector ? target : names)]
end

per_group(f, groups::Groups, values::AbstractVector) = [f(values[rows]) for rows in groups]
per_group(f, groups::Groups, vectors...) = [f(map(values -> rows_from(values, rows), vectors)...) for rows in groups]
rows_from(values::AbstractVector, rows) = values[rows]
rows_from(table::NamedTuple, rows) = map(values -> values[rows], table)

function run_step(step::Step, df::AbstractDataFrame, groups::Union{Nothing,Groups})
    (; kind, source, fun, target) = step
    kind === :select && return Output[Output(column_names(df)[j], column(df, j), nothing) for j in source]
    kind === :copy && return [Output(target, column(df, source[1]), nothing)]
    kind === :group &&
        return outputs(target, [fun(k, length(rows)) for (k, rows) in enumerate(something(groups, [1:nrow(df)]))])
    kind === :frame &&
        return outputs(target, groups === nothing ? Any[fun(df)] : Any[fun(view(df, rows, :)) for rows in groups])
    given = arguments(df, kind === :table ? AsTable(source) : source)
    if fun isa ByRow && isempty(source)
        return outputs(target,
            Any[[kind === :table ? fun.fun((;)) : fun.fun() for _ in rows] for rows in something(groups, [1:nrow(df)])])
    end
    groups === nothing || return outputs(target, Core.opaque(per_group)(fun, groups, given...))
    result = fun(given...)
    return result isa AbstractVector &&
        target isa Symbol ? [Output(target, result, [length(result)])] : Core.opaque(outputs)(target, Any[result])
end

# A column that a selector brought in may be replaced, but not one that was named.
function run_steps(df::AbstractDataFrame, groups::Union{Nothing,Groups}, specs::Vector{Any}, renamecols::Bool)
    steps, total = Step[], groups === nothing ? nrow(df) : sum(length, groups; init=0)
    foreach(spec -> add_steps!(steps, check_consistent(df), spec, renamecols, total), specs)
    results, places, named = Output[], Dict{Symbol,Int}(), Set{Symbol}()
    for step in steps, result in run_step(step, df, groups)::Vector{Output}
        place = get!(places, result.name, length(results) + 1)
        if step.kind !== :select
            result.name in named && throw(ArgumentError("duplicate output column name: :$(result.name)"))
            push!(named, result.name)
        end
        place > length(results) ? push!(results, result) : step.kind === :select || (results[place] = result)
    end
    return results
end

# Where each row's value is among an output's, when the groups have these sizes.
function value_places(result::Output, sizes::Vector{Int}, complaint::String)
    places, passed = Int[], 0
    for (count, size) in zip(result.lengths::Vector{Int}, sizes)
        count == SCALAR || count == size ||
            throw(ArgumentError("length $count of vector returned for column :$(result.name) $complaint ($size)"))
        for i in 1:size
            push!(places, passed + (count == SCALAR ? 1 : i))
        end
        passed += abs(count)
    end
    return places
end

laid_out(result::Output, sizes::Vector{Int}, complaint::String) =
    result.lengths == sizes ? result.values : result.values[value_places(result, sizes, complaint)]

# A result may be a column of the source, a view of one, or a range.
function result_frame(df::AbstractDataFrame, names::Vector{Symbol}, vectors::Vector{AbstractVector}, copycols::Bool)
    taken = Base.IdSet{AbstractVector}(copycols ? columns(df) : ())
    for (j, values) in enumerate(vectors)
        vectors[j] = kept(values, values in taken || copycols && !(values isa Union{Vector,BitVector}))
        push!(taken, values)
    end
    return frame(vectors, names)
end

# With one row for each row of `df`, in its order.
function row_for_row(df::AbstractDataFrame, groups::Union{Nothing,Groups}, results::Vector{Output}, copycols::Bool)
    ncol(df) == 0 && return combined(df, groups, results, copycols)[1]
    sizes, complaint = groups === nothing ? [nrow(df)] : map(length, groups), "is different from the number of rows"
    sum(sizes) == nrow(df) ||
        throw(ArgumentError("select and transform do not support `GroupedDataFrame`s from which some groups have been dropped"))
    order = groups === nothing ? nothing : invperm(all_rows(groups))
    vectors = AbstractVector[result.lengths === nothing ? result.values :
                             order === nothing ? laid_out(result, sizes, complaint) :
                             laid_out(result, sizes, complaint)[order] for result in results]
    return result_frame(df, Symbol[result.name for result in results], vectors, copycols)
end

# With as many rows as the results have. Also gives how many each group has.
function combined(df::AbstractDataFrame, groups::Union{Nothing,Groups}, results::Vector{Output}, copycols::Bool)
    in_groups(result) = groups === nothing ? Output(result.name, result.values, [nrow(df)]) :
        Output(result.name, result.values[all_rows(groups)], map(length, groups))
    grouped = Output[result.lengths === nothing ? in_groups(result) : result for result in results]
    sizes = fill(SCALAR, groups === nothing ? 1 : length(groups))
    foreach(result -> map!(max, sizes, sizes, result.lengths::Vector{Int}), grouped)
    map!(abs, sizes, sizes)
    vectors = AbstractVector[laid_out(result, sizes, "is different from that of the other results") for result in grouped]
    return result_frame(df, Symbol[result.name for result in results], vectors, copycols), sizes
end

function with_keys(keys::DataFrame, result::DataFrame)
    for name in column_names(keys)
        !hasproperty(result, name) || isequal(result[!, name], keys[!, name]) ||
            throw(ArgumentError("column :$name in returned data frame is not equal to grouping key :$name"))
    end
    return hcat(keys, result[!, setdiff(column_names(result), column_names(keys))]; copycols=false)
end

check_regrouping(keepkeys::Bool, ungroup::Bool) =
    keepkeys || ungroup || throw(ArgumentError("keepkeys=false when ungroup=false is not allowed"))
regrouped(result::AbstractDataFrame, gd::GroupedDataFrame, ungroup::Bool) =
    ungroup ? result : groupby(result, gd.cols; sort=false)

# There is one thread, so `threads` changes nothing.

"""
    select(df, :a, :b => f => :c, ...)

A table of the chosen and computed columns, with one row for each row of `df`.
"""
select(df::AbstractDataFrame, @nospecialize(specs...); copycols::Bool=true, renamecols::Bool=true, threads::Bool=true) =
    row_for_row(df, nothing, run_steps(df, nothing, collect(Any, specs), renamecols), copycols)

function select(gd::GroupedDataFrame, @nospecialize(specs...); copycols::Bool=true, keepkeys::Bool=true, ungroup::Bool=true,
                renamecols::Bool=true, threads::Bool=true)
    result = row_for_row(gd.parent, groups_of(gd), run_steps(gd.parent, groups_of(gd), collect(Any, specs), renamecols),
                         copycols)
    keepkeys && (result = with_keys(DataFrame(gd.parent[!, gd.cols]; copycols), result))
    check_regrouping(keepkeys, ungroup)
    return ungroup ? result : GroupedDataFrame(result, gd.cols, gd.groups)
end

"As `select`, but keeps all the columns."
transform(df::AbstractDataFrame, @nospecialize(specs...); options...) = select(df, :, specs...; options...)

function transform(gd::GroupedDataFrame, @nospecialize(specs...); ungroup::Bool=true, options...)
    result = select(gd, :, specs...; options...)[!, Cols(column_names(gd.parent), :)]
    return ungroup ? result : GroupedDataFrame(result, gd.cols, gd.groups)
end

"""
    combine(gd, :a => mean, nrow, ...)

A table of the results for each group, with as many rows as they have.
"""
combine(df::AbstractDataFrame, @nospecialize(specs...); renamecols::Bool=true, threads::Bool=true) =
    combined(df, nothing, run_steps(df, nothing, collect(Any, specs), renamecols), true)[1]

function combine(gd::GroupedDataFrame, @nospecialize(specs...); keepkeys::Bool=true, ungroup::Bool=true,
                 renamecols::Bool=true, threads::Bool=true)
    result, sizes =
        combined(gd.parent, groups_of(gd), run_steps(gd.parent, groups_of(gd), collect(Any, specs), renamecols), true)
    rows = Int[]
    foreach((group, size) -> foreach(_ -> push!(rows, group[1]), 1:size), gd.groups, sizes)
    check_regrouping(keepkeys, ungroup)
    return regrouped(keepkeys ? with_keys(gd.parent[rows, gd.cols], result) : result, gd, ungroup)
end

adopt!(df::DataFrame, result::DataFrame) = replace_columns!(df, result)

function adopt!(df::SubDataFrame, result::DataFrame)
    own_columns(df) === nothing || column_names(result) == column_names(df) ||
        throw(ArgumentError("changing the columns of a SubDataFrame that subsets columns of its parent data frame is disallowed"))
    foreach((name, values) -> set_column!(df, name, values), column_names(result), map(owned, columns(result)))
    own_columns(df) === nothing && replace_columns!(parent(df), parent(df)[!, column_names(result)])
    return df
end

for f in (:select, :transform)
    f! = Symbol(f, :!)
    @eval $f!(df::AbstractDataFrame, @nospecialize(specs...); options...) =
        adopt!(df, $f(df, specs...; copycols=false, options...))
    @eval $f!(gd::GroupedDataFrame, @nospecialize(specs...); ungroup::Bool=true, options...) =
        (adopt!(gd.parent, $f(gd, specs...; copycols=false, options...)); ungroup ? gd.parent : gd)
end

for f in (:select, :select!, :transform, :transform!, :combine)
    @eval $f(fun::Base.Callable, table::Groupable; options...) = $f(table, fun; options...)
end
