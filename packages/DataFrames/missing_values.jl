allowmissing(values::AbstractArray{T}) where {T} = convert(Array{Union{Missing,T}}, values)
disallowmissing(values::AbstractArray{T}) where {T} = convert(Array{nonmissingtype(T)}, values)
missings(T::Type, dims...) = fill!(Array{Union{Missing,T}}(undef, dims...), missing)
missings(dims...) = fill(missing, dims...)

"`f`, but giving `missing` if any argument is."
passmissing(f) = (arguments...; options...) -> any(ismissing, arguments) ? missing : f(arguments...; options...)

"The distinct values that are not missing, in order."
function levels(values)
    distinct = unique(skipmissing(values))
    return hasmethod(isless, Tuple{eltype(distinct),eltype(distinct)}) ? sort!(distinct) : distinct
end

has_missing(values::AbstractVector) = Missing <: eltype(values) && any(ismissing, values)

function allowmissing!(df::DataFrame, cols=All())
    foreach(j -> set_column!(df, j, allowmissing(column(df, j))), positions(df, cols))
    return df
end

function disallowmissing!(df::DataFrame, cols=All(); error::Bool=true)
    js = positions(df, cols)
    for j in (error ? js : ())
        has_missing(column(df, j)) &&
            throw(ArgumentError("Missing value found in column :$(column_names(df)[j]) in row $(findfirst(ismissing, column(df, j)))"))
    end
    foreach(j -> Missing <: eltype(column(df, j)) && !has_missing(column(df, j)) &&
            set_column!(df, j, disallowmissing(column(df, j))), js)
    return df
end

allowmissing(df::AbstractDataFrame, cols=All()) = allowmissing!(copy(df), cols)
disallowmissing(df::AbstractDataFrame, cols=All(); error::Bool=true) = disallowmissing!(copy(df), cols; error)

"Whether each row has no missing value."
function completecases(df::AbstractDataFrame, cols=All())
    complete = trues(nrow(df))
    for values in columns(df)[positions(df, cols)]
        Missing <: eltype(values) && (complete[findall(ismissing, values)] .= false)
    end
    return complete
end

function dropmissing(df::AbstractDataFrame, cols=All(); view::Bool=false, disallowmissing::Bool=!view)
    view && disallowmissing && throw(ArgumentError("disallowmissing=true is incompatible with view=true"))
    result = rows_of(df, completecases(df, cols), view)
    return disallowmissing ? disallowmissing!(result, cols) : result
end

function dropmissing!(df::DataFrame, cols=All(); disallowmissing::Bool=true)
    keep_rows!(df, findall(completecases(df, cols)))
    return disallowmissing ? disallowmissing!(df, cols) : df
end
