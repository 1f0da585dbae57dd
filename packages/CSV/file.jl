struct Row <: Tables.AbstractRow
    columns::Tables.Columns
    row::Int
end

"""
    CSV.File(source; header, delim, types, missingstring, ...)

The table in a file, a stream or a vector of bytes. It iterates as rows, and its properties are columns.
"""
struct File <: AbstractVector{Row}
    name::String
    columns::Tables.Columns
    rows::Int
end

function text_of(path::AbstractString)
    isfile(path) || throw(ArgumentError("\"$path\" is not a valid file or doesn't exist"))
    endswith(path, ".gz") && Core.throw_unsupported("reading a gzipped file", "CSV has no decompressor")
    return Base.read(path, String)
end

text_of(io::IO) = Base.read(io, String)
text_of(bytes::AbstractVector{UInt8}) = String(collect(bytes))

name_of(source) = source isa AbstractString ? String(source) : "<$(nameof(typeof(source)))>"

# An option that may be given for each column: as one value, a vector, a dictionary or a function.
function for_column(option, j::Int, name::Symbol)
    option isa Function && return option(j, name)
    option isa AbstractVector && return get(option, j, nothing)
    option isa AbstractDict || return option
    for key in (j, name, String(name))
        haskey(option, key) && return option[key]
    end
    for (key, value) in option
        key isa Regex && occursin(key, String(name)) && return value
    end
    return nothing
end

function check_columns(keyword::String, keys, names::Vector{Symbol})
    for key in keys
        is_known = key isa Integer ? key in eachindex(names) :
            key isa Regex ? any(name -> occursin(key, String(name)), names) : Symbol(key) in names
        is_known || throw(ArgumentError("invalid column name or number provided in `$keyword` keyword argument: $(repr(key)). " *
                                        "Valid column names detected in the data are: $names"))
    end
end

function is_chosen(choice, j::Int, name::Symbol)
    choice isa Function && return choice(j, name)::Bool
    return eltype(choice) === Bool ? choice[j] : any(key -> key isa Integer ? key == j : Symbol(key) === name, choice)
end

function chosen_columns(names::Vector{Symbol}, select, drop, types, dateformat, validate::Bool)
    select === nothing || drop === nothing ||
        throw(ArgumentError("`select` and `drop` keywords were both provided; only one or the other is allowed"))
    types isa AbstractVector && length(types) != length(names) &&
        throw(ArgumentError("`types` has $(length(types)) types, but there are $(length(names)) columns"))
    validate && types isa AbstractDict && check_columns("types", keys(types), names)
    validate && dateformat isa AbstractDict && check_columns("dateformat", keys(dateformat), names)
    validate && select isa AbstractVector && eltype(select) !== Bool && check_columns("select", select, names)
    return [j for (j, name) in enumerate(names) if select !== nothing ? is_chosen(select, j, name) : drop === nothing ||
            !is_chosen(drop, j, name)]
end

# `pool`, `ntasks`, `rows_to_check` and `buffer_in_memory` only tune the original's speed and memory.
function File(source; types=nothing, typemap=nothing, select=nothing, drop=nothing, missingstring="", dateformat=nothing,
              decimal=nothing, groupmark=nothing, truestrings=("true", "True", "TRUE"), falsestrings=("false", "False",
                                                                                                      "FALSE"),
              stringtype::Type=InlineString, downcast::Bool=false, strict::Bool=false, silencewarnings::Bool=false,
              maxwarnings::Integer=100, validate::Bool=true, pool=nothing, ntasks=nothing, rows_to_check=nothing,
              buffer_in_memory=nothing, options...)
    layout = Layout(text_of(source); tolerates_ragged=silencewarnings && !strict, options...)
    spelling = Spelling(layout, missingstring, truestrings, falsestrings, decimal, groupmark)
    warnings = Ref(silencewarnings ? 0 : Int(maxwarnings))
    complain(line, cause) =
        strict ? invalid(line, cause) : (warnings[] -= 1) >= 0 && @warn "line $line: $cause; it is now missing"
    are_all_read = select === nothing && drop === nothing && types === nothing && dateformat === nothing
    chosen = are_all_read ? collect(eachindex(layout.names)) :
        Core.opaque(chosen_columns)(layout.names, select, drop, types, dateformat, validate)::Vector{Int}
    columns = AbstractVector[]
    for j in chosen
        T, dates = for_column(types, j, layout.names[j]), for_column(dateformat, j, layout.names[j])
        if T === nothing
            column = detected_column(layout, j, spelling, stringtype, dates, downcast)
            found = nonmissingtype(eltype(column))
            typemap === nothing || (T = get(typemap, found <: AbstractString ? String : found, nothing))
        end
        push!(columns, T === nothing ? column : Core.opaque(typed_column)(T, layout, j, spelling, dates, complain))
    end
    return File(name_of(source), Tables.Columns(layout.names[chosen], columns), layout.records[2] - layout.records[1] + 1)
end

# Several files, one after another. `source` names a column that says which each row came from.
function File(sources::Vector{<:Union{AbstractString,IO,AbstractVector{UInt8}}}; source=nothing, options...)
    isempty(sources) && throw(ArgumentError("unable to read delimited data from empty sources array"))
    files = [File(each; options...) for each in sources]
    names = unique(name for file in files for name in propertynames(file))
    part(file, name) = name in propertynames(file) ? getproperty(file, name) : fill(missing, length(file))
    columns = AbstractVector[reduce(vcat, [part(file, name) for file in files]) for name in names]
    if source !== nothing
        name, labels = source isa Pair ? source : (source, map(name_of, sources))
        push!(names, Symbol(name))
        push!(columns, [label for (label, file) in zip(labels, files) for _ in 1:length(file)])
    end
    return File(name_of(first(sources)), Tables.Columns(names, columns), sum(length, files))
end

"Reads a table into a sink, as in `CSV.read(path, DataFrame)`. The options are those of `CSV.File`."
read(source, sink; options...) = sink(Tables.columns(File(source; options...)))
read(source; options...) =
    throw(ArgumentError("provide a valid sink argument, like `using DataFrames; CSV.read(source, DataFrame)`"))

"The rows of a file, whose cells are text unless `types` says otherwise."
Rows(source; types=nothing, reusebuffer::Bool=false, options...) =
    File(source; types=(j, name) -> something(for_column(types, j, name), String), options...)

Tables.istable(::Type{File}) = true
Tables.columnaccess(::Type{File}) = true
Tables.columns(file::File) = getfield(file, :columns)
Tables.rows(file::File) = file

Base.size(file::File) = (getfield(file, :rows),)
Base.getindex(file::File, i::Int) = (checkbounds(file, i); Row(Tables.columns(file), i))
Base.getindex(file::File, name::Union{Symbol,AbstractString}) = Tables.columns(file)[name]
Base.propertynames(file::File, ::Bool=false) = columnnames(Tables.columns(file))

function Base.getproperty(file::File, name::Symbol)
    haskey(Tables.columns(file), name) && return file[name]
    name === :names && return propertynames(file)
    name === :types && return collect(Type, Tables.schema(file).types)
    return name === :cols ? length(propertynames(file)) : name in (:name, :rows) ? getfield(file, name) : file[name]
end

function Base.show(io::IO, file::File)
    println(io, "CSV.File(\"", getfield(file, :name), "\"):\nSize: ", length(file), " x ", length(propertynames(file)))
    show(io, Tables.schema(file))
end

Tables.columnnames(row::Row) = columnnames(getfield(row, :columns))
Tables.getcolumn(row::Row, i::Int) = getcolumn(getfield(row, :columns), i)[getfield(row, :row)]
Tables.getcolumn(row::Row, name::Symbol) = getcolumn(getfield(row, :columns), name)[getfield(row, :row)]
Base.show(io::IO, row::Row) = print(io, "CSV.Row: ", NamedTuple(row))
