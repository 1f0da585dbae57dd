# The arguments of `select`, `transform`, `combine` and `subset`, brought to one form.

"Applies a function to each row's values, rather than to whole columns."
struct ByRow{F} <: Function
    fun::F
end

ByRow(::Type{T}) where {T} = ByRow{Type{T}}(T)

(f::ByRow)(vectors::AbstractVector...) = map(f.fun, vectors...)
(f::ByRow)(table::NamedTuple) = [f.fun(row) for row in Tables.namedtupleiterator(table)]

"As a source, passes columns as one named tuple. As a target, spreads a result over columns."
struct AsTable
    cols::Any
end

Base.broadcastable(table::AsTable) = Ref(table)

"In `combine` and the like, each group's share of the rows."
function proprow end

"What a function of these columns is called with."
function arguments(df::AbstractDataFrame, source)
    source isa AsTable && return (Tables.columntable(df[!, positions(df, source.cols)]),)
    return Tuple(column(df, j) for j in source_positions(df, source))
end

# Unlike a selection, a source may repeat a column.
source_positions(df::AbstractDataFrame, source) =
    source isa AbstractVector &&
        eltype(source) !== Bool ? Int[position_of(df, col) for col in source] : positions(df, source)

struct Step
    # :select, :copy, :columns, :table, :frame, or :group for a function of a group's number and rows.
    kind::Symbol
    source::Vector{Int}
    fun::Any
    # A name, names, or `AsTable`. With `nothing`, a table gives its own names.
    target::Any
end

function function_name(f)
    f isa ByRow && return function_name(f.fun)
    f isa ComposedFunction && return function_name(f.outer) * "_" * function_name(f.inner)
    name = String(nameof(f))
    return startswith(name, '#') ? "function" : name
end

function automatic_name(names::Vector{Symbol}, f, renamecols::Bool)
    parts = length(names) > 3 ? [String(names[1]), String(names[2]), "etc"] : String[String(name) for name in names]
    return Symbol(join(renamecols || isempty(parts) ? push!(parts, function_name(f)) : parts, '_'))
end

is_group_function(f) = f === nrow || f === proprow || f === groupindices || f === eachindex
is_function(x) = x isa Base.Callable && !(x isa Colon) && x !== AsTable

function group_step(f, name::Name, total::Int)
    fun = f === nrow ? (_, n) -> n : f === proprow ? (_, n) -> n / total : f === groupindices ? (k, _) -> k : (_, n) -> 1:n
    return Step(:group, Int[], fun, Symbol(name))
end

function add_steps!(steps::Vector{Step}, df::AbstractDataFrame, @nospecialize(spec), renamecols::Bool, total::Int)
    if spec isa AbstractArray && (isempty(spec) && !(spec isa AbstractVector) || any(item -> item isa Pair, spec))
        # Each pair of `Not(:a) .=> [f g]` stands for a column of pairs.
        spread = !isempty(spec) && first(spec) isa Pair{EachOf} ?
            column_names(df)[positions(df, first(spec).first.selector)] .=> last.(spec) : spec
        foreach(item -> add_steps!(steps, df, item, renamecols, total), spread)
    elseif spec isa Pair{EachOf}
        add_steps!(steps, df, [spec], renamecols, total)
    elseif spec isa Pair
        push!(steps, is_group_function(spec.first) ? group_step(spec.first, spec.second, total) :
              pair_step(df, spec.first, spec.second, renamecols))
    elseif is_function(spec)
        push!(steps, is_group_function(spec) ? group_step(spec, nameof(spec), total) : Step(:frame, Int[], spec, nothing))
    elseif spec isa ColumnIndex
        push!(steps, pair_step(df, spec, column_names(df)[position_of(df, spec)], renamecols))
    else
        push!(steps, Step(:select, positions(df, spec), nothing, nothing))
    end
    return steps
end

function pair_step(df::AbstractDataFrame, @nospecialize(source), @nospecialize(rest), renamecols::Bool)
    js = source isa AsTable ? positions(df, source.cols) : source_positions(df, source)
    names = column_names(df)[js]
    source isa ColumnIndex && rest isa Name && return Step(:copy, js, nothing, Symbol(rest))
    fun, target = rest isa Pair ? (rest.first, rest.second) :
        is_function(rest) ? (rest, automatic_name(names, rest, renamecols)) :
        source isa ColumnIndex ? (identity, rest) : (nothing, rest)
    is_function(fun) ||
        throw(ArgumentError("Unrecognized column selector $(repr(source => rest)): expected `columns => function => name`"))
    target isa Function && (target = target(source isa ColumnIndex ? String(only(names)) : map(String, names)))
    target isa Union{Name,AbstractVector,Type{AsTable}} ||
        throw(ArgumentError("invalid target column name $(repr(target))"))
    return Step(source isa AsTable ? :table : :columns, js, fun, target isa Name ? Symbol(target) :
                target === AsTable ? target : symbols(target))
end
