# The ways to name columns and rows.

"Every column or row but these."
struct InvertedIndex
    skip::Any
end

const Not = InvertedIndex
InvertedIndex(first, second, more...) = InvertedIndex(all(x -> x isa Integer, (first, second, more...)) ?
                                                      [first, second, more...] : Cols(first, second, more...))

"The columns from one to another."
struct Between
    first::ColumnIndex
    last::ColumnIndex
end

struct All end

"The union of selections, or what `operator` makes of them. A function among them is a test of names."
struct Cols
    cols::Tuple
    operator::Any
    Cols(cols...; operator=union) = new(cols, operator)
end

const Selector = Union{Not,Between,All,Cols}

# What `Not(:a) .=> f` holds until the table is known.
struct EachOf
    selector::Selector
end

Base.broadcastable(selector::Selector) = Ref(EachOf(selector))

function position_of(x, name::Name)
    j = columnindex(x, name)
    return j > 0 ? j : Core.opaque(throw_no_column)(column_names(x), name)::Union{}
end

position_of(x, j::Union{Signed,Unsigned}) =
    1 <= j <= length(column_names(x)) ? Int(j) : throw(BoundsError(x, x isa AbstractDataFrame ? (:, j) : j))

function throw_no_column(names::Vector{Symbol}, name::Name)
    message = "column name $(repr(name)) not found in the data frame"
    isempty(names) && throw(ArgumentError(message * " since it has no columns"))
    distances = [Base.edit_distance(uppercase(String(name)), uppercase(String(each))) for each in names]
    near = names[distances .<= min(minimum(distances), 2, length(String(name)) - 1)]
    isempty(near) && throw(ArgumentError(message))
    similar_names = join(map(repr ∘ String, near), ", ", " and ")
    throw(ArgumentError("column name \"$name\" not found in the data frame; existing most similar names are: $similar_names"))
end

"The positions of the columns that a selector names."
positions(x, index::ColumnIndex) = [position_of(x, index)]
positions(x, ::Union{Colon,All}) = collect(eachindex(column_names(x)))
positions(x, pattern::Regex) = findall(name -> occursin(pattern, String(name)), column_names(x))
positions(x, span::Between) = collect(position_of(x, span.first):position_of(x, span.last))
positions(x, inverted::Not) =
    setdiff(positions(x, :), positions(x, inverted.skip isa AbstractVector{<:Name} ? unique(inverted.skip) : inverted.skip))
positions(_, index) = throw(ArgumentError("invalid column selector: $(repr(index))"))

function positions(x, selection::Cols)
    each(col) = col isa Function &&
        !(col isa Colon) ? findall(name -> col(String(name))::Bool, column_names(x)) : positions(x, col)
    return isempty(selection.cols) ? Int[] : selection.operator(map(each, selection.cols)...)::Vector{Int}
end

function positions(x, indices::AbstractVector)
    if eltype(indices) === Bool
        return length(indices) == length(column_names(x)) ? findall(indices) : throw(BoundsError(x, (:, indices)))
    end
    found = Int[position_of(x, index) for index in indices]
    allunique(found) || throw(ArgumentError("Elements of $indices must be unique"))
    return found
end

Base.names(x::Named, cols=:) = String[String(name) for name in column_names(x)[positions(x, cols)]]
Base.names(x::Named, T::Type) = names(x, Bool[eltype(whole_column(x, j)) <: T for j in eachindex(column_names(x))])
Base.names(x::Named, test::Function) = names(x, test isa Colon ? All() : Cols(test))

"The rows, among `n`, that an index names."
row_positions(n::Int, ::Colon) = 1:n
row_positions(n::Int, inverted::Not) = (kept = fill(true, n); kept[row_positions(n, inverted.skip)] .= false; findall(kept))
row_positions(n::Int, row::Integer) =
    row_positions(n, row isa Bool ? throw(ArgumentError("invalid row index of type Bool")) : [row])
row_positions(_, index) = throw(ArgumentError("invalid row index of type $(typeof(index))"))

function row_positions(n::Int, rows::AbstractVector)
    if !(eltype(rows) <: Integer)
        any(ismissing, rows) && throw(ArgumentError("invalid index: missing of type Missing"))
        return row_positions(n, nonmissingtype(eltype(rows)) === Bool ? Vector{Bool}(rows) : Vector{Int}(rows))
    end
    checkbounds(Bool, 1:n, rows) || throw(BoundsError(RowCount(n), (rows, :)))
    return eltype(rows) === Bool ? findall(rows) : rows
end

struct RowCount
    n::Int
end

Base.summary(io::IO, rows::RowCount) = print(io, "data frame with ", counted(rows.n, "row"))
counted(n::Integer, noun::String) = "$n $noun" * (n == 1 ? "" : "s")

# `Not` indexes arrays too.
Base.to_indices(A, axes::Tuple, I::Tuple{Not,Vararg{Any}}) =
    to_indices(A, axes, (row_positions(length(first(axes)), I[1]), Base.tail(I)...))
Base.to_indices(A, I::Tuple{Not}) = (row_positions(length(A), I[1]),)
