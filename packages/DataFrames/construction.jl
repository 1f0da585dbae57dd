function checked_names(names::Vector{Symbol}, makeunique::Bool)
    allunique(names) && return names
    makeunique && return Core.opaque(Tables.unique_names)(names)::Vector{Symbol}
    repeated = unique(name for (j, name) in enumerate(names) if name in view(names, 1:j-1))
    throw(ArgumentError("Duplicate variable names: $(join(map(repr, repeated), ", ", " and ")). " *
                        "Pass makeunique=true to make them unique using a suffix automatically."))
end

symbols(names) = Symbol[Symbol(name) for name in names]

# A vector that a table may keep and resize.
owned(values::AbstractVector) =
    (Base.require_one_based_indexing(values); values isa Union{Vector,BitVector} ? copy(values) : collect(values))
kept(values::AbstractVector, copies::Bool) =
    copies || values isa AbstractRange ? owned(values) : (Base.require_one_based_indexing(values); values)

unwrapped(x) = x isa Union{Ref,AbstractArray{<:Any,0}} ? x[] :
    x isa AbstractArray ?
        throw(ArgumentError("adding AbstractArray other than AbstractVector as a column of a data frame is not allowed")) :
        x

# A value that is no vector is repeated.
function assemble(values::Vector{Any}, names::Vector{Symbol}; makeunique::Bool=false, copycols::Bool=true)
    length(values) == length(names) || throw(DimensionMismatch(
        "Number of columns ($(length(values))) and number of column names ($(length(names))) are not equal"))
    model = findfirst(value -> value isa AbstractVector, values)
    n = model === nothing ? 1 : length(values[model])::Int
    made = AbstractVector[]
    for (name, value) in zip(names, values)
        value isa AbstractVector && length(value) != n &&
            throw(DimensionMismatch("column :$(names[model]) has length $n and column :$name has length $(length(value))"))
        push!(made, value isa AbstractVector ? kept(value, copycols) : fill(unwrapped(value), n))
    end
    return frame(made, checked_names(names, makeunique))
end

function from_pairs(@nospecialize(pairs); options...)
    values, names = [], Symbol[]
    for (name, value) in pairs
        name isa Name || throw(ArgumentError("All column names must be either Symbols or strings"))
        push!(names, Symbol(name))
        push!(values, value)
    end
    return assemble(values, names; options...)
end

DataFrame(; copycols::Bool=true, makeunique::Bool=false, named...) = from_pairs(named; copycols, makeunique)
DataFrame(pair::Pair, more::Pair...; options...) = from_pairs((pair, more...); options...)
DataFrame(dict::AbstractDict; options...) =
    from_pairs(dict isa Dict ? sort!(collect(Pair, dict); by=first) : dict; options...)
DataFrame(df::AbstractDataFrame; copycols::Bool=true) = assemble(collect(Any, columns(df)), column_names(df); copycols)
DataFrame(row::DataFrameRow) = parent(row)[[parent_rows(row)], parentindices(row)[2]]
DataFrame(::AbstractMatrix) = throw(ArgumentError("`DataFrame` constructor from a `Matrix` requires passing :auto " *
    "as a second argument to automatically generate column names: `DataFrame(matrix, :auto)`"))

function DataFrame(table; copycols::Union{Nothing,Bool}=nothing, makeunique::Bool=false)
    table isa AbstractVector && !isempty(table) && all(item -> item isa Pair, table) &&
        return from_pairs(table; copycols=something(copycols, true), makeunique)
    source = Tables.columns(table)
    return assemble(collect(Any, Tables.vectors_of(source)), symbols(Tables.columnnames(source));
                    copycols=something(copycols, true), makeunique)
end

function DataFrame(source::AbstractVecOrMat, names::Union{Symbol,AbstractVector}; options...)
    names isa Symbol && names !== :auto && throw(ArgumentError("if the second argument is a `Symbol`, it must be :auto"))
    vectors = source isa AbstractMatrix ? Any[source[:, j] for j in axes(source, 2)] : collect(Any, source)
    all(vector -> vector isa AbstractVector, vectors) ||
        throw(ArgumentError("columns argument must be a vector of AbstractVector objects"))
    return assemble(vectors, names isa Symbol ? [Symbol(:x, j) for j in eachindex(vectors)] : symbols(names); options...)
end

"A data frame of `f` of each column."
with_each(f, df::AbstractDataFrame) = frame(AbstractVector[f(values) for values in columns(df)], column_names(df))

Base.copy(df::AbstractDataFrame; copycols::Bool=true) = DataFrame(df; copycols)
Base.convert(::Type{DataFrame}, df::SubDataFrame) = DataFrame(df)
Base.similar(df::AbstractDataFrame, n::Integer=nrow(df)) = with_each(values -> similar(values, n), df)
Base.empty(df::AbstractDataFrame) = similar(df, 0)

Base.Matrix(df::AbstractDataFrame) = Tables.matrix(df)
Base.Array(df::AbstractDataFrame) = Matrix(df)
Base.Array{T}(df::AbstractDataFrame) where {T} = Matrix{T}(df)

function Base.Matrix{T}(df::AbstractDataFrame) where {T}
    matrix = Matrix{T}(undef, size(df))
    for (j, values) in enumerate(columns(df))
        Missing <: T || !any(ismissing, values) || throw(ArgumentError(
            "cannot convert a DataFrame containing missing values to Matrix{$T} (found for column $(column_names(df)[j]))"))
        matrix[:, j] = values
    end
    return matrix
end
