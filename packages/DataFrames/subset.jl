function passing_all(table::Groupable, specs::Vector{Any}, skipmissing::Bool)
    df = table isa GroupedDataFrame ? table.parent : table
    groups = table isa GroupedDataFrame ? groups_of(table) : nothing
    rows = groups === nothing ? collect(1:nrow(df)) : all_rows(groups)
    passes = fill(true, length(rows))
    for spec in specs, result in run_steps(df, groups, Any[spec], true)
        groups === nothing && result.lengths == [SCALAR] &&
            throw(ArgumentError("functions passed to `subset` must return an AbstractVector."))
        verdicts = result.lengths === nothing ? result.values[rows] :
            laid_out(result, groups === nothing ? [nrow(df)] : map(length, groups), "is different from the number of rows")
        apply_verdicts!(passes, verdicts, skipmissing)
    end
    return sort!(rows[passes])
end

function apply_verdicts!(passes::Vector{Bool}, verdicts::AbstractVector, skipmissing::Bool)
    for (i, verdict) in enumerate(verdicts)
        verdict isa Bool || verdict === missing && skipmissing ||
            throw(ArgumentError("$(repr(verdict)) was returned in condition " *
            "but only true or false are allowed" * (verdict === missing ? "; pass skipmissing=true to skip missing values" : "")))
        passes[i] &= verdict === true
    end
end

"The rows for which every `columns => test` holds."
subset(df::AbstractDataFrame, @nospecialize(specs...); skipmissing::Bool=false, view::Bool=false, threads::Bool=true) =
    rows_of(df, passing_all(df, collect(Any, specs), skipmissing), view)
subset!(df::DataFrame, @nospecialize(specs...); skipmissing::Bool=false, threads::Bool=true) =
    keep_rows!(df, passing_all(df, collect(Any, specs), skipmissing))

subset(gd::GroupedDataFrame, @nospecialize(specs...); skipmissing::Bool=false, view::Bool=false, ungroup::Bool=true,
       threads::Bool=true) =
    regrouped(rows_of(gd.parent, passing_all(gd, collect(Any, specs), skipmissing), view), gd, ungroup)
subset!(gd::GroupedDataFrame, @nospecialize(specs...); skipmissing::Bool=false, ungroup::Bool=true, threads::Bool=true) =
    regrouped(keep_rows!(gd.parent, passing_all(gd, collect(Any, specs), skipmissing)), gd, ungroup)
