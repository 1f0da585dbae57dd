"Numbers the distinct values in order of appearance. Gives each value's number, and how many there are."
function value_codes(values::AbstractVector{T}) where {T}
    seen, codes = Dict{T,Int}(), Vector{Int}(undef, length(values))
    for (i, value) in enumerate(values)
        code = get(seen, value, 0)
        codes[i] = code == 0 ? (seen[value] = length(seen) + 1) : code
    end
    return codes, length(seen)
end

# Luau hashes a `String` itself, which is far quicker.
value_codes(values::AbstractVector{<:AbstractString}) =
    invoke(value_codes, Tuple{AbstractVector}, values isa Vector{String} ? values :
           String[String(value) for value in values])

"As `value_codes`, for the `n` rows of these columns."
function row_codes(vectors::Vector{AbstractVector}, n::Int)
    codes, count = fill(1, n), min(n, 1)
    for (k, values) in enumerate(vectors)
        next, width = value_codes(values)::Tuple{Vector{Int},Int}
        codes, count = k == 1 ? (next, width) : value_codes(paired_codes(codes, next, width))
    end
    return codes, count
end

paired_codes(codes::Vector{Int}, next::Vector{Int}, width::Int) = Int[codes[i] * width + next[i] for i in eachindex(codes)]

function rows_by_code(codes::AbstractVector{Int}, count::Int)
    groups = [Int[] for _ in 1:count]
    for (i, code) in enumerate(codes)
        push!(groups[code], i)
    end
    return groups
end

"The rows of a data frame, in groups that share the values of some columns."
struct GroupedDataFrame
    parent::AbstractDataFrame
    cols::Vector{Symbol}
    groups::Vector{Vector{Int}}
    # How many rows the parent had.
    rows::Int
    # Each key's group, filled at the first look-up.
    places::Dict{Any,Int}
end

GroupedDataFrame(df, cols, groups) = GroupedDataFrame(df, cols, groups, nrow(df), Dict{Any,Int}())

# The original numbers groups by value when the keys are whole numbers in a narrow range.
function are_dense(keys::DataFrame, rows::Int)
    combinations = 1.0
    for values in columns(keys)
        eltype(values) <: Union{Missing,Real} || return false
        present = collect(skipmissing(values))
        !isempty(present) && all(isinteger, present) || return false
        combinations *= float(maximum(present)) - float(minimum(present)) + 1
    end
    return combinations <= 2rows
end

"""
    groupby(df, cols; sort=nothing, skipmissing=false)

Groups come in order of their keys with `sort=true`, and in order of appearance with `sort=false`.
"""
function groupby(df::AbstractDataFrame, cols; sort::Union{Nothing,Bool,NamedTuple}=nothing, skipmissing::Bool=false)
    orders = sort_keys(check_consistent(df), cols)
    js = positions(df, Int[key.col for key in orders])
    groups = rows_by_code(row_codes(columns(df)[js], nrow(df))...)
    skipmissing && filter!(rows -> !any(j -> ismissing(df[rows[1], j]), js), groups)
    keys = df[Int[rows[1] for rows in groups], js]
    has_order = any(key -> !isempty(key.options), orders)
    if length(groups) > 1 && (sort isa NamedTuple || something(sort, has_order || are_dense(keys, nrow(df))))
        by = [ColumnOrder(k, key.options) for (k, key) in enumerate(orders)]
        groups = groups[Core.opaque(sortperm)(keys, by; (sort isa NamedTuple ? sort : (;))...)::Vector{Int}]
    end
    return GroupedDataFrame(df, column_names(df)[js], groups)
end

Base.parent(gd::GroupedDataFrame) = gd.parent

function groups_of(gd::GroupedDataFrame)
    nrow(gd.parent) == gd.rows ||
        throw(AssertionError("The current number of rows in the parent data frame is $(nrow(gd.parent)) " *
        "and it does not match the number of rows it contained when GroupedDataFrame was created which was $(gd.rows)."))
    return gd.groups
end

groupcols(gd::GroupedDataFrame) = copy(gd.cols)
valuecols(gd::GroupedDataFrame) = setdiff(column_names(gd.parent), gd.cols)

"The number of each row's group."
function groupindices(gd::GroupedDataFrame)
    indices = missings(Int, gd.rows)
    foreach(((k, rows),) -> indices[rows] .= k, enumerate(groups_of(gd)))
    return indices
end

struct GroupKey
    parent::GroupedDataFrame
    index::Int
end

Base.parent(key::GroupKey) = getfield(key, :parent)
key_row(key::GroupKey) = (gd = parent(key); gd.parent[first(gd.groups[getfield(key, :index)]), gd.cols])

for f in (:NamedTuple, :Tuple, :Vector, :length, :keys, :values, :pairs, :names, :propertynames, :copy, :lastindex)
    @eval Base.$f(key::GroupKey) = $f(key_row(key))
end

Base.getindex(key::GroupKey, col::ColumnIndex) = key_row(key)[col]
Base.getproperty(key::GroupKey, name::Symbol) = key[name]
Base.getproperty(key::GroupKey, name::AbstractString) = key[name]
Base.haskey(key::GroupKey, col::ColumnIndex) = haskey(key_row(key), col)
Base.iterate(key::GroupKey, j::Int=1) = iterate(key_row(key), j)
Base.IteratorEltype(::Type{GroupKey}) = Base.EltypeUnknown()
Base.hash(key::GroupKey, h::UInt) = hash(NamedTuple(key), h)
Base.:(==)(a::GroupKey, b::Union{GroupKey,NamedTuple}) = NamedTuple(a) == NamedTuple(b)
Base.isequal(a::GroupKey, b::Union{GroupKey,NamedTuple}) = isequal(NamedTuple(a), NamedTuple(b))
Base.show(io::IO, key::GroupKey) = print(io, "GroupKey: ", NamedTuple{Tuple(keys(key))}(values(key)))

struct GroupKeys <: AbstractVector{GroupKey}
    parent::GroupedDataFrame
end

Base.size(keys::GroupKeys) = size(keys.parent)
Base.getindex(keys::GroupKeys, k::Int) = (checkbounds(keys, k); GroupKey(keys.parent, k))

const Key = Union{GroupKey,Tuple,NamedTuple,AbstractDict}

function group_number(gd::GroupedDataFrame, key::Key)
    key isa GroupKey && parent(key) === gd && return getfield(key, :index)
    key isa NamedTuple && collect(keys(key)) != gd.cols && return 0
    isempty(gd.places) && foreach(each -> gd.places[Tuple(each)] = getfield(each, :index), keys(gd))
    return get(gd.places, key isa AbstractDict ? Tuple(Tables.getcolumn(key, name) for name in gd.cols) : Tuple(key), 0)
end

group_numbers(gd::GroupedDataFrame, key::Key) = (k = group_number(gd, key); k > 0 ? [k] : throw(KeyError(key)))
group_numbers(gd::GroupedDataFrame, inverted::Not) = setdiff(1:length(gd), group_numbers(gd, inverted.skip))
group_numbers(gd::GroupedDataFrame, index) = index isa AbstractVector && any(key -> key isa Key, index) ?
    Int[only(group_numbers(gd, key)) for key in index] : collect(row_positions(length(gd), index))

Base.getindex(gd::GroupedDataFrame, k::Integer) = view(gd.parent, groups_of(gd)[k], :)
Base.getindex(gd::GroupedDataFrame, key::Key) = gd[only(group_numbers(gd, key))]

function Base.getindex(gd::GroupedDataFrame, index::Union{AbstractVector,Not,Colon})
    numbers = group_numbers(gd, index)
    allunique(numbers) || throw(ArgumentError("duplicates are not allowed when indexing a GroupedDataFrame"))
    return GroupedDataFrame(gd.parent, gd.cols, groups_of(gd)[numbers])
end

Base.length(gd::GroupedDataFrame) = length(gd.groups)
Base.size(gd::GroupedDataFrame) = (length(gd),)
Base.eltype(::Type{GroupedDataFrame}) = SubDataFrame
Base.firstindex(::GroupedDataFrame) = 1
Base.lastindex(gd::GroupedDataFrame) = length(gd)
Base.first(gd::GroupedDataFrame, n::Integer) = gd[1:min(n, end)]
Base.last(gd::GroupedDataFrame, n::Integer) = gd[max(1, end - n + 1):end]
Base.iterate(gd::GroupedDataFrame, k::Int=1) = k > length(gd) ? nothing : (gd[k], k + 1)
Base.keys(gd::GroupedDataFrame) = GroupKeys(gd)
Base.pairs(gd::GroupedDataFrame) = (key => gd[key] for key in keys(gd))
Base.haskey(gd::GroupedDataFrame, key::Union{Key,Integer}) =
    key isa Integer ? 1 <= key <= length(gd) : group_number(gd, key) > 0
Base.get(gd::GroupedDataFrame, key, default) = haskey(gd, key) ? gd[key] : default
Base.names(gd::GroupedDataFrame, cols=:) = names(gd.parent, cols)
Base.:(==)(a::GroupedDataFrame, b::GroupedDataFrame) = a.cols == b.cols && collect(a) == collect(b)
Base.broadcastable(::GroupedDataFrame) = throw(ArgumentError("broadcasting over `GroupedDataFrame`s is reserved"))

function Base.filter(test, gd::GroupedDataFrame; ungroup::Bool=false)
    chosen = gd[Bool[(test isa Pair ? test.second(arguments(group, test.first)...) : test(group))::Bool for group in gd]]
    return ungroup ? DataFrame(chosen) : chosen
end

all_rows(groups::Vector{Vector{Int}}) = foldl(append!, groups; init=Int[])

DataFrame(gd::GroupedDataFrame; keepkeys::Bool=true) = gd.parent[all_rows(groups_of(gd)), keepkeys ? All() : Not(gd.cols)]
