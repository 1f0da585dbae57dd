"Tables of named columns: selecting, grouping, joining and reshaping them."
module DataFrames

using Base.Broadcast: Broadcasted, BroadcastStyle, materialize, materialize!
using Random: AbstractRNG, default_rng, randperm
using Statistics: mean, median, quantile, std
using Tables
using Tables: narrowed
import Random: shuffle, shuffle!
import StatsAPI: describe
import Tables: columnindex

export AbstractDataFrame, DataFrame, DataFrameRow, SubDataFrame, GroupedDataFrame, Tables,
    All, AsTable, Between, ByRow, Cols, Not, InvertedIndex, nrow, ncol, columnindex, rownumber, describe,
    select, select!, transform, transform!, combine, subset, subset!, rename, rename!, insertcols, insertcols!,
    mapcols, mapcols!, groupby, groupcols, valuecols, groupindices, proprow, order, nonunique, repeat!,
    innerjoin, leftjoin, leftjoin!, rightjoin, outerjoin, semijoin, antijoin, crossjoin,
    unstack, flatten, allcombinations, fillcombinations, completecases, dropmissing, dropmissing!,
    allowmissing, allowmissing!, disallowmissing, disallowmissing!, missings, passmissing, levels

include("types.jl")
include("selectors.jl")
include("construction.jl")
include("indexing.jl")
include("iteration.jl")
include("broadcasting.jl")
include("columns.jl")
include("rows.jl")
include("concatenation.jl")
include("missing_values.jl")
include("grouping.jl")
include("specifications.jl")
include("transformations.jl")
include("subset.jl")
include("joins.jl")
include("reshaping.jl")
include("describe.jl")
include("text.jl")
include("markup.jl")

end
