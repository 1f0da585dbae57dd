# A table gives its columns or its rows. Either is read with `columnnames` and `getcolumn`.

abstract type AbstractColumns end
abstract type AbstractRow end

istable(x) = istable(typeof(x))
istable(::Type) = false
columnaccess(x) = columnaccess(typeof(x))
columnaccess(::Type) = false
rowaccess(x) = rowaccess(typeof(x))
rowaccess(::Type) = false
materializer(_) = columntable
partitions(table) = (table,)

columnnames(x) = propertynames(x)
columnnames(x::AbstractDict) = Symbol[Symbol(key) for key in keys(x)]
getcolumn(x, name::Symbol) = getproperty(x, name)
getcolumn(x::AbstractDict{<:AbstractString}, name::Symbol) = x[String(name)]
getcolumn(x::AbstractDict, name::Symbol) = haskey(x, name) ? x[name] : x[String(name)]
getcolumn(x, i::Int) = getcolumn(x, columnnames(x)[i])
columnindex(table, name::Union{Symbol,AbstractString}) =
    something(findfirst(==(Symbol(name)), columnnames(columns(table))), 0)
columntype(table, name::Symbol) = eltype(getcolumn(columns(table), name))

const Record = Union{AbstractColumns,AbstractRow}

Base.propertynames(x::Record, ::Bool=false) = columnnames(x)
Base.getproperty(x::Record, name::Symbol) = getcolumn(x, name)
Base.getindex(x::Record, key::Union{Int,Symbol}) = getcolumn(x, key)
Base.getindex(x::Record, key::AbstractString) = getcolumn(x, Symbol(key))
Base.keys(x::Record) = columnnames(x)
Base.values(x::Record) = [getcolumn(x, i) for i in 1:length(x)]
Base.length(x::Record) = length(columnnames(x))
Base.haskey(x::Record, key::Union{Symbol,AbstractString}) = Symbol(key) in columnnames(x)
Base.get(x::Record, key, default) = haskey(x, key) ? x[key] : default
Base.iterate(x::Record, i::Int=1) = i > length(x) ? nothing : (getcolumn(x, i), i + 1)
Base.NamedTuple(x::Record) = named(x)

named(x) = NamedTuple{Tuple(columnnames(x))}(Tuple(getcolumn(x, name) for name in columnnames(x)))

"Named vectors of one length."
struct Columns <: AbstractColumns
    names::Vector{Symbol}
    vectors::Vector{AbstractVector}
    places::Dict{Symbol,Int}
end

Columns(names, vectors) = Columns(names, vectors, Dict{Symbol,Int}(name => i for (i, name) in enumerate(names)))
Columns(table) = (all = columns(table); Columns(collect(Symbol, columnnames(all)), vectors_of(all)))

vectors_of(all) = AbstractVector[getcolumn(all, name) for name in columnnames(all)]
row_count(all) = isempty(columnnames(all)) ? 0 : length(getcolumn(all, 1))

columnnames(x::Columns) = getfield(x, :names)
getcolumn(x::Columns, i::Int) = getfield(x, :vectors)[i]
getcolumn(x::Columns, name::Symbol) =
    getcolumn(x, get(() -> throw(ArgumentError("there is no column named :$name")), getfield(x, :places), name))
istable(::Type{<:AbstractColumns}) = true
columnaccess(::Type{<:AbstractColumns}) = true

struct ColumnsRow{C} <: AbstractRow
    columns::C
    row::Int
end

columnnames(x::ColumnsRow) = columnnames(getfield(x, :columns))
getcolumn(x::ColumnsRow, i::Int) = getcolumn(getfield(x, :columns), i)[getfield(x, :row)]
getcolumn(x::ColumnsRow, name::Symbol) = getcolumn(getfield(x, :columns), name)[getfield(x, :row)]
Base.show(io::IO, x::ColumnsRow) = print(io, "Tables.ColumnsRow: ", named(x))

"The columns of a table, or of any iterator of rows."
function columns(table)
    columnaccess(table) && return table
    source = rowaccess(table) ? rows(table) : table
    applicable(iterate, source) || not_a_table(table)
    all = collect(source)
    any(row -> row isa Union{Number,AbstractString,AbstractChar,Symbol,AbstractArray,Pair,Missing,Nothing}, all) &&
        not_a_table(table)
    isempty(all) && eltype(all) <: NamedTuple && isconcretetype(eltype(all)) &&
        return Columns(collect(fieldnames(eltype(all))), AbstractVector[T[] for T in fieldtypes(eltype(all))])
    names = isempty(all) ? Symbol[] : collect(columnnames(first(all)))
    for (i, row) in enumerate(all)
        length(columnnames(row)) == length(names) ||
            throw(ArgumentError("row $i has other columns than the first; Tables.dictrowtable fills the gaps"))
    end
    return Columns(map(Symbol, names), AbstractVector[narrowed(Any[getcolumn(row, name) for row in all]) for name in names])
end

not_a_table(x) = throw(ArgumentError("a '$(typeof(x))' is not a table: it has neither columns nor rows of named values"))

"The values in a vector of their promoted type."
function narrowed(values::Vector{Any})
    T = Union{}
    for value in values
        value isa T || (T = promote_type(T, typeof(value)))
    end
    return isempty(values) ? values : copyto!(Vector{T}(undef, length(values)), values)
end

"The rows of a table."
function rows(table)
    columnaccess(table) || return table
    all = columns(table)
    return [ColumnsRow(all, i) for i in 1:row_count(all)]
end

struct Schema
    names::Tuple
    types::Tuple
    Schema(names, types) = new(Tuple(Symbol(name) for name in names), Tuple(types))
end

schema(table) = (all = columns(table); Schema(columnnames(all), map(eltype, vectors_of(all))))

function Base.show(io::IO, schema::Schema)
    print(io, "Tables.Schema:")
    width = maximum(textwidth ∘ repr, schema.names; init=0)
    foreach((name, type) -> print(io, "\n ", rpad(repr(name), width), "  ", type), schema.names, schema.types)
end
