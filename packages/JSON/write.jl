"Text that is already JSON, and is written as it is."
struct JSONText
    value::String
end

"Written as `null`, even where nulls are omitted."
struct Null end
"A value whose entry is left out."
struct Omit end

mutable struct Writer
    io::IOBuffer
    indent::Int
    omit_null::Union{Nothing,Bool}
    omit_empty::Union{Nothing,Bool}
    sort_keys::Union{Nothing,Bool}
    inline_limit::Int
    nonfinite::Union{Nothing,NTuple{3,String}}
    float_format::Any
    # The containers being written, so that one that holds itself becomes null.
    ancestors::Vector{Any}
    fields::KnownFields
end

function Writer(; pretty::Integer=0, omit_null=nothing, omit_empty=nothing, sort_keys=nothing, inline_limit::Integer=0,
                allownan::Bool=false, nan="NaN", inf="Infinity", ninf="-Infinity", float_style::Symbol=:shortest,
                float_precision::Integer=1)
    float_style in (:shortest, :fixed, :exp) || throw(ArgumentError("float_style must be :shortest, :fixed or :exp"))
    float_format =
        float_style === :shortest ? nothing : Core.opaque(Format)("%.$float_precision$(float_style === :exp ? 'e' : 'f')")
    return Writer(IOBuffer(), pretty === true ? 2 : pretty, omit_null, omit_empty, sort_keys, inline_limit,
                  allownan ? (nan, inf, ninf) : nothing, float_format, [], KnownFields())
end

emit(w::Writer, text::String) = (write(w.io, text); nothing)
quoted(text::String) = native(:json_quoted, String, text)
new_line(w::Writer, depth::Int) = w.indent > 0 ? emit(w, "\n" * " "^(w.indent * depth)) : nothing

put(w::Writer, x, depth::Int)::Nothing = put_lowered(w, lower(x), depth)

put_lowered(w::Writer, ::Union{Nothing,Missing,Null,Omit}, ::Int) = emit(w, "null")
put_lowered(w::Writer, x::String, ::Int) = emit(w, quoted(x))
put_lowered(w::Writer, x::Integer, ::Int) = emit(w, string(x))
put_lowered(w::Writer, x::JSONText, ::Int) = emit(w, x.value)
put_lowered(w::Writer, x::LazyValue, depth::Int) = put(w, tree_of(x), depth)
put_lowered(w::Writer, x::Regex, depth::Int) = put(w, x.pattern, depth)
put_lowered(w::Writer, x::Union{Ref,AbstractArray{<:Any,0}}, depth::Int) = put(w, x[], depth)
put_lowered(w::Writer, x::Union{AbstractString,Symbol,AbstractChar,Enum,TimeType,Base.UUID,VersionNumber,Type,Module},
            ::Int) =
    emit(w, quoted(String(string(x))))

function put_lowered(w::Writer, real::Real, ::Int)
    x = real isa AbstractFloat ? real : Float64(real)
    if !isfinite(x)
        w.nonfinite === nothing &&
            throw(ArgumentError("$x not allowed to be written in JSON spec; pass `allownan=true` to allow anyway"))
        return emit(w, w.nonfinite[isnan(x) ? 1 : x > 0 ? 2 : 3])
    end
    return emit(w, w.float_format === nothing ? string(x) : Core.opaque(printf)(w.float_format, x)::String)
end

put_lowered(w::Writer, x::AbstractArray, depth::Int) = put_items(w, x, eachslice(x; dims=ndims(x)), depth)
put_lowered(w::Writer, x::Union{AbstractVector,AbstractSet,Tuple,Base.Generator,Base.ValueIterator}, depth::Int) =
    put_items(w, x, x, depth)
put_lowered(w::Writer, x::Union{AbstractVector{<:Pair},Pair}, depth::Int) = put_entries(w, x, x isa Pair ? (x,) : x, depth)

function put_lowered(w::Writer, x::AbstractDict, depth::Int)
    something(w.sort_keys, x isa Dict) && length(x) > 1 || return put_entries(w, x, x, depth)
    return put_entries(w, x, sort!([Pair{String,Any}(lowerkey(key), value) for (key, value) in x]; by=first), depth)
end

# The fields of these are not the original packages', and do not look like the table that they hold.
is_part_of_table(T::Type) = (home = parentmodule(T); Base.is_root_module(home) && nameof(home) in (:DataFrames, :CSV, :Tables))

function put_lowered(w::Writer, x, depth::Int)
    is_part_of_table(typeof(x)) &&
        Core.throw_unsupported("JSON.json(::$(nameof(typeof(x))))", "write `Tables.rowtable` or `Tables.columntable` of the table")
    is_record = isstructtype(typeof(x)) && !(x isa Function)
    is_record || throw(ArgumentError("no JSON for a $(typeof(x)): add a method to JSON.lower"))
    entries = Pair{String,Any}[]
    for (i, field) in enumerate(fields_of(w.fields, typeof(x)))
        value = isdefined(x, i) ? getfield(x, i) : nothing
        field.is_ignored ||
            push!(entries, Pair{String,Any}(field.key, field.tags === nothing ? value : field_value(value, field.tags)))
    end
    return put_entries(w, x, w.sort_keys === true ? sort!(entries; by=first) : entries, depth)
end

field_value(x, tags::NamedTuple) =
    haskey(tags, :lower) ? tags.lower(x) : haskey(tags, :dateformat) && x isa TimeType ? format(x, tags.dateformat) : x

# Writes the brackets around what `put_all` writes, which says whether the last must start a line.
function enclose(put_all, w::Writer, container, opening::String, closing::String, depth::Int)
    for ancestor in (ismutable(container) ? w.ancestors : ())
        ancestor === container && return emit(w, "null")
    end
    push!(w.ancestors, container)
    emit(w, opening)
    put_all() && new_line(w, depth)
    pop!(w.ancestors)
    return emit(w, closing)
end

function put_items(w::Writer, container, items, depth::Int)
    breaks = w.inline_limit == 0 || !Base.haslength(items) || length(items) >= w.inline_limit
    enclose(w, container, "[", "]", depth) do
        has_items = false
        for item in items
            item isa Omit && continue
            has_items && emit(w, ",")
            breaks && new_line(w, depth + 1)
            put(w, item, depth + 1)
            has_items = true
        end
        has_items && breaks
    end
end

is_null(x) = x === nothing || x === missing
is_empty(x) = is_null(x) || x isa Union{AbstractString,AbstractArray,AbstractDict,AbstractSet,Tuple,NamedTuple} &&
    isempty(x)

function put_entries(w::Writer, container, entries, depth::Int)
    omits_null = something(w.omit_null, omit_null(typeof(container)))
    omits_empty = something(w.omit_empty, omit_empty(typeof(container)))
    enclose(w, container, "{", "}", depth) do
        has_entries = false
        for (key, value) in entries
            (value isa Omit || omits_null && is_null(value) || omits_empty && is_empty(value)) && continue
            has_entries && emit(w, ",")
            new_line(w, depth + 1)
            emit(w, quoted(key isa String ? key : String(lowerkey(key))))
            emit(w, w.indent > 0 ? ": " : ":")
            put(w, value, depth + 1)
            has_entries = true
        end
        has_entries
    end
end

function written(x; jsonlines::Bool=false, options...)
    w = Writer(; options...)
    if jsonlines
        w.indent == 0 || throw(ArgumentError("pretty printing is not supported when writing jsonlines"))
        foreach(item -> (put(w, item, 0); emit(w, "\n")), x)
    else
        put(w, x, 0)
    end
    return String(take!(w.io))
end

"""
    JSON.json([io or path], x; pretty, omit_null, omit_empty, allownan, jsonlines)

Writes `x` as JSON, to a string if no stream or path is given.
"""
json(x; options...) = written(x; options...)
json(x, indent::Integer) = written(x; pretty=indent)
json(io::IO, x; options...) = (write(io, written(x; options...)); nothing)
json(io::IO, x::Integer; options...) = (write(io, written(x; options...)); nothing)
json(path::AbstractString, x; options...) = (write(path, written(x; options...)); path)
json(text::AbstractString, indent::Integer) = written(text; pretty=indent)

print(io::IO, x, indent::Union{Nothing,Integer}=nothing) = json(io, x; pretty=something(indent, 0))
print(io::IO, x::Integer) = json(io, x)
print(x, indent::Integer) = print(stdout, x, indent)
print(x) = print(stdout, x)
