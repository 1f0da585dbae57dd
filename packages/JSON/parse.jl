const DefaultObject = Object{String,Any}

text_of(text::AbstractString) = String(text)
text_of(bytes::AbstractVector{UInt8}) = String(collect(bytes))
text_of(io::IO) = read(io, String)

function read_tree(text::String, allownan::Bool, jsonlines::Bool)
    # The native takes each type's tag from these. A symbol holds the digits of a number past 64 bits.
    samples = Any[nothing, false, 0, 0.0, "", :digits, Any[], DefaultObject()]
    return native(:json_parse, Tuple{Any,Bool}, text, samples.store, allownan, jsonlines)
end

huge_number(digits::String) = Base.parse(any(in(".eE"), digits) ? BigFloat : BigInt, digits)

function rebuilt(@nospecialize(x), ::Type{D}, null) where {D}
    x === nothing && return null
    x isa Symbol && return huge_number(String(x))
    x isa Vector{Any} && return map!(item -> rebuilt(item, D, null), x, x)
    x isa DefaultObject || return x
    dict = D()
    for (key, value) in x
        dict[lifted_key(keytype(D), key)] = rebuilt(value, D, null)
    end
    return dict
end

concrete_dict(D::Type) = isconcretetype(D) ? D : D{String,Any}
concrete_dict(make) = typeof(make())

mutable struct Reading
    dicttype::Type
    null::Any
    rejects_unknown::Bool
    fields::KnownFields
end

function read_value(source; allownan::Bool=false, jsonlines::Bool=false, dicttype=DefaultObject, null=nothing,
                    unknown_fields::Symbol=:ignore)
    unknown_fields in (:ignore, :error) || throw(ArgumentError("unknown_fields must be :ignore or :error"))
    tree, has_huge =
        source isa LazyValue ? (deepcopy(tree_of(source)), false) : read_tree(text_of(source), allownan, jsonlines)
    has_huge && (tree = Core.opaque(rebuilt)(tree, DefaultObject, nothing))
    return tree, Reading(dicttype === DefaultObject ? DefaultObject : Core.opaque(concrete_dict)(dicttype), null,
                         unknown_fields === :error, KnownFields())
end

function untyped(@nospecialize(tree), reading::Reading)
    reading.dicttype === DefaultObject && reading.null === nothing && return tree
    return Core.opaque(rebuilt)(tree, reading.dicttype, reading.null)
end

"""
    JSON.parse(source, [T]; dicttype, null, allownan, jsonlines)

The value that a string, a vector of bytes or a stream holds, as a `T` if one is given.
"""
parse(source; options...) = untyped(read_value(source; options...)...)

function parse(source, ::Type{T}; options...) where {T}
    tree, reading = read_value(source; options...)
    return make(T, tree, reading)
end

"Sets the fields of a mutable struct, or the entries of a dictionary, from a JSON object."
function parse!(source, target; options...)
    tree, reading = read_value(source; options...)
    return fill_from!(target, tree, reading)
end

is_jsonlines(path) = endswith(path, ".jsonl") || endswith(path, ".ndjson")

parsefile(path::AbstractString, T...; jsonlines::Bool=is_jsonlines(path), options...) =
    parse(read(path, String), T...; jsonlines, options...)
parsefile!(path::AbstractString, target; options...) = parse!(read(path, String), target; options...)

function isvalidjson(source; options...)
    text = text_of(source)
    try
        parse(text; options...)
        return true
    catch error
        error isa ArgumentError || rethrow()
        return false
    end
end

"A part of a document. Index it or take its properties to go deeper, and write `x[]` for its value."
struct LazyValue
    tree::Any
end

tree_of(x::LazyValue) = getfield(x, :tree)

lazy(source; options...) = LazyValue(parse(source; options...))
lazyfile(path::AbstractString; options...) = LazyValue(parsefile(path; options...))

Base.getindex(x::LazyValue) = parse(x)
Base.getindex(x::LazyValue, key) = LazyValue(tree_of(x)[key])
Base.getproperty(x::LazyValue, name::Symbol) = x[name]
Base.propertynames(x::LazyValue, ::Bool=false) = tree_of(x) isa Object ? propertynames(tree_of(x)) : Symbol[]
Base.haskey(x::LazyValue, key) = haskey(tree_of(x), key)
Base.get(x::LazyValue, key, default) = haskey(x, key) ? x[key] : default
Base.length(x::LazyValue) = length(tree_of(x))
Base.lastindex(x::LazyValue) = length(x)
Base.show(io::IO, x::LazyValue) = Base.print(io, "JSON.LazyValue(", json(tree_of(x); allownan=true), ")")

function Base.iterate(x::LazyValue, place::Int=1)
    place > length(x) && return nothing
    item = first(iterate(tree_of(x), place))
    return (item isa Pair ? item.first => LazyValue(item.second) : LazyValue(item), place + 1)
end
