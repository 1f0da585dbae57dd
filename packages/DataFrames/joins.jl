function key_positions(left::AbstractDataFrame, right::AbstractDataFrame, on)
    keys = on isa AbstractVector ? on : on === nothing ? [] : [on]
    isempty(keys) && throw(ArgumentError("Missing join argument 'on'."))
    return Int[position_of(left, key isa Name ? key : first(key))
               for key in keys], Int[position_of(right, key isa Name ? key : last(key)) for key in keys]
end

function check_key(name::Symbol, values::AbstractVector, matchmissing::Symbol)
    matchmissing === :error && has_missing(values) &&
        throw(ArgumentError("Missing values in key columns are not allowed when matchmissing == :error. `missing` found in column :$name."))
    eltype(values) <: Union{Missing,Integer,AbstractString,Symbol} && return
    any(x -> x isa AbstractFloat && (isnan(x) || x === -zero(x)), values) &&
        throw(ArgumentError("Currently for numeric values `NaN` and `-0.0` in their real or imaginary components are not allowed. " *
                            "Such value was found in column :$name."))
end

"The number of each row's key, in the left table and in the right, and how many numbers there are."
function key_codes(left::AbstractDataFrame, right::AbstractDataFrame, on; matchmissing::Symbol=:error,
                   validate=(false, false))
    matchmissing in (:error, :equal, :notequal) ||
        throw(ArgumentError("matchmissing allows only :error, :equal, or :notequal"))
    left_keys, right_keys = key_positions(check_consistent(left), check_consistent(right), on)
    for (df, js, must_differ, side) in ((left, left_keys, validate[1], "df1"), (right, right_keys, validate[2], "df2"))
        foreach(j -> check_key(column_names(df)[j], column(df, j), matchmissing), js)
        must_differ && !allunique(df, js) && throw(ArgumentError("Merge key(s) in $side are not unique. " *
            "It contains a duplicate key in row $(findfirst(nonunique(df, js)))."))
    end
    n = nrow(left)
    codes, count = row_codes(AbstractVector[joined([column(left, a), column(right, b)])
                                            for (a, b) in zip(left_keys, right_keys)], n + nrow(right))
    # A number of their own keeps the right's missing keys from matching.
    matchmissing === :notequal && (codes[n .+ findall(!, completecases(right, right_keys))] .= count + 1)
    return codes[1:n], codes[n+1:end], count + 1
end

# The pairs of rows whose keys are equal, in the order of `leading`.
function matches(leading::Vector{Int}, other::Vector{Int}, count::Int)
    partners, firsts, seconds = rows_by_code(other, count), Int[], Int[]
    for (i, code) in enumerate(leading), partner in partners[code]
        push!(firsts, i)
        push!(seconds, partner)
    end
    return firsts, seconds
end

function unmatched(codes::Vector{Int}, others::Vector{Int}, count::Int)
    is_absent = fill(true, count)
    is_absent[others] .= false
    return findall(is_absent[codes])
end

# Row 0 stands for no row.
picked(values::AbstractVector{T}, rows::Vector{Int}, may_lack::Bool) where {T} =
    may_lack ? Union{Missing,T}[row == 0 ? missing : values[row] for row in rows] : values[rows]

renamed(name::Symbol, change) = Symbol(change isa Function ? change(String(name)) : string(name, change))

# As in the original, matched rows come first, in the order of the longer table.
function join_frames(left::AbstractDataFrame, right::AbstractDataFrame, keeps_left::Bool, keeps_right::Bool; on=nothing,
                     makeunique::Bool=false, renamecols::Pair=identity => identity, source=nothing, order::Symbol=:undefined, options...)
    order in (:undefined, :left, :right) || throw(ArgumentError("order argument must be :undefined, :left, or :right."))
    left_codes, right_codes, count = key_codes(left, right, on; options...)
    left_rows, right_rows = nrow(right) > nrow(left) ? reverse(matches(right_codes, left_codes, count)) :
        matches(left_codes, right_codes, count)
    only_left = keeps_left ? unmatched(left_codes, right_codes, count) : Int[]
    only_right = keeps_right ? unmatched(right_codes, left_codes, count) : Int[]
    append!(left_rows, only_left, zero(only_right))
    append!(right_rows, zero(only_left), only_right)
    if order !== :undefined
        sequence = sortperm(replace(order === :left ? left_rows : right_rows, 0 => typemax(Int)))
        left_rows, right_rows = left_rows[sequence], right_rows[sequence]
    end

    left_keys, right_keys = key_positions(left, right, on)
    names, vectors = Symbol[], []
    for (j, name) in enumerate(column_names(left))
        k = findfirst(==(j), left_keys)
        push!(names, k === nothing ? renamed(name, renamecols.first) : name)
        push!(vectors, k === nothing || !keeps_right ? picked(column(left, j), left_rows, keeps_right) :
            !keeps_left ? column(right, right_keys[k])[right_rows] :
            joined([column(left, j), column(right, right_keys[k])])[ifelse.(left_rows .> 0, left_rows,
                                                                            nrow(left) .+ right_rows)])
    end
    for j in setdiff(1:ncol(right), right_keys)
        push!(names, renamed(column_names(right)[j], renamecols.second))
        push!(vectors, picked(column(right, j), right_rows, keeps_left))
    end
    if source !== nothing
        push!(names, Symbol(source))
        push!(vectors,
              String[a == 0 ? "right_only" : b == 0 ? "left_only" : "both" for (a, b) in zip(left_rows, right_rows)])
    end
    return assemble(vectors, names; makeunique, copycols=false)
end

"The pairs of rows whose keys, named by `on`, are equal."
innerjoin(left::AbstractDataFrame, right::AbstractDataFrame; options...) =
    join_frames(left, right, false, false; options...)
"As `innerjoin`, with the left table's unmatched rows too."
leftjoin(left::AbstractDataFrame, right::AbstractDataFrame; options...) = join_frames(left, right, true, false; options...)
rightjoin(left::AbstractDataFrame, right::AbstractDataFrame; options...) = join_frames(left, right, false, true; options...)
outerjoin(left::AbstractDataFrame, right::AbstractDataFrame; options...) = join_frames(left, right, true, true; options...)

"The left table's rows that have no match."
antijoin(left::AbstractDataFrame, right::AbstractDataFrame; on=nothing, makeunique::Bool=false, options...) =
    left[unmatched(key_codes(left, right, on; options...)...), :]
"The left table's rows that have a match."
semijoin(left::AbstractDataFrame, right::AbstractDataFrame; on=nothing, makeunique::Bool=false, options...) =
    left[Not(unmatched(key_codes(left, right, on; options...)...)), :]

function leftjoin!(left::AbstractDataFrame, right::AbstractDataFrame; options...)
    result = leftjoin(left, right; order=:left, options...)
    nrow(result) == nrow(left) || throw(ArgumentError("duplicate rows found in right table"))
    foreach(j -> set_column!(left, column_names(result)[j], column(result, j)), ncol(left)+1:ncol(result))
    return left
end

function crossjoin(left::AbstractDataFrame, right::AbstractDataFrame; makeunique::Bool=false,
                   renamecols::Pair=identity => identity)
    parts = (repeat(left; inner=nrow(right)), repeat(right; outer=nrow(left)))
    foreach((part, change) -> rename!(name -> renamed(Symbol(name), change), part), parts, renamecols)
    return hcat(parts...; makeunique, copycols=false)
end

for f in (:innerjoin, :outerjoin, :crossjoin)
    @eval $f(a::AbstractDataFrame, b::AbstractDataFrame, c::AbstractDataFrame, more::AbstractDataFrame...; options...) =
        $f($f(a, b; options...), c, more...; options...)
end
