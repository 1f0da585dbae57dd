const ALL_STATISTICS = [:mean, :std, :min, :q25, :median, :q75, :max, :sum, :nunique, :nuniqueall, :nmissing, :nnonmissing,
                        :first, :last, :eltype]
const DETAILED_STATISTICS = [:mean, :std, :min, :q25, :median, :q75, :max, :nunique, :nmissing, :eltype]

# A statistic that a column's values do not have is `nothing`.
function if_defined(f, values)
    try
        return f(values)
    catch error
        error isa Union{MethodError,ArgumentError,InexactError} || rethrow()
        return nothing
    end
end

function statistic(name::Symbol, values::AbstractVector, present::AbstractVector)
    name === :eltype && return eltype(values)
    name === :nmissing && return length(values) - length(present)
    name === :nnonmissing && return length(present)
    name === :first && return isempty(values) ? nothing : first(values)
    name === :last && return isempty(values) ? nothing : last(values)
    name === :nunique && eltype(present) <: Real && return nothing
    name in (:nunique, :nuniqueall) && return value_codes(present)[2]
    name in (:min, :max) || !(eltype(present) <: Union{AbstractString,Symbol,AbstractChar}) || return nothing
    f = name === :mean ? mean : name === :std ? std : name === :min ? minimum : name === :max ? maximum :
        name === :sum ? sum :
        name === :median ? median : Base.Fix2(quantile, name === :q25 ? 0.25 : 0.75)
    return if_defined(Core.opaque(f), present)
end

"""
    describe(df, statistics...; cols=:)

A table with a row for each column. A statistic is a name such as `:std`, `:all`, `:detailed`, or `f => name`.
"""
function describe(df::AbstractDataFrame, statistics::Union{Symbol,Pair}...; cols=:)
    wanted = isempty(statistics) ? Any[:mean, :min, :median, :max, :nmissing, :eltype] :
        Any[each for item in statistics
            for each in (item === :all ? ALL_STATISTICS : item === :detailed ? DETAILED_STATISTICS : (item,))]
    chosen = select(df, cols; copycols=false)
    present = AbstractVector[Missing <: eltype(values) ? collect(skipmissing(values)) :
                             values for values in columns(chosen)]
    result = DataFrame(variable=column_names(chosen))
    for item in wanted
        item isa Pair || item in ALL_STATISTICS ||
            throw(ArgumentError(":$item not allowed. Allowed fields are: :$(join(ALL_STATISTICS, ", :"))"))
        cells = Any[item isa Pair ? if_defined(item.first, present[j]) :
                    Core.opaque(statistic)(item, column(chosen, j), present[j]) for j in 1:ncol(chosen)]
        T = Union{}
        foreach(cell -> T = Base.promote_typejoin(T, typeof(cell)), cells)
        set_column!(result, item isa Pair ? item.second : item, Vector{T}(cells))
    end
    return result
end
