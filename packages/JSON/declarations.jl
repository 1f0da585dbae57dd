# What a program may say about how its own types are read and written.

"Add a method to write a type as another value."
lower(x) = x
"Add a method to turn a key into a string."
lowerkey(key::Union{AbstractString,Symbol,Real,AbstractChar,Enum,TimeType,Base.UUID}) = string(key)
lowerkey(key) = throw(ArgumentError("no JSON key for a $(typeof(key)): add a method to JSON.lowerkey"))
"Add a method `lift(::Type{T}, x)` to make a `T` from a parsed value."
function lift end
"Add a method `liftkey(::Type{T}, key::String)` to make a dictionary's key."
function liftkey end

omit_null(::Type) = false
omit_empty(::Type) = false
field_defaults(::Type) = (;)
field_tags(::Type) = (;)
chosen_type(T::Type, _) = T
construction(::Type) = :positional

struct Field
    name::Symbol
    key::String
    type::Type
    tags::Union{Nothing,NamedTuple}
    is_ignored::Bool
end

function Field(T::Type, name::Symbol)
    given = get(field_tags(T), name, (;))
    tags = merge(given, get(given, :json, (;)))
    return Field(name, String(get(tags, :name, name)), fieldtype(T, name), isempty(tags) ? nothing :
                 tags, get(tags, :ignore, false))
end

# Each reading and writing keeps its own, as a later declaration may change the answer.
const KnownFields = IdDict{Type,Vector{Field}}

fields_of(known::KnownFields, ::Type{T}) where {T} =
    get!(() -> Field[Core.opaque(Field)(T, name) for name in fieldnames(T)], known, T)

is_tagged(x) = Meta.isexpr(x, :call, 3) && x.args[1] === :& && Meta.isexpr(x.args[3], (:tuple, :(=)))
untagged(x) = is_tagged(x) ? (x.args[2], Meta.isexpr(x.args[3], :tuple) ? x.args[3] : Expr(:tuple, x.args[3])) :
    (x, nothing)
leading_name(x) = x isa Expr ? leading_name(x.args[1]) : x
is_field(x) = x isa Symbol || Meta.isexpr(x, :const) || Meta.isexpr(x, :(::), 2) && x.args[1] isa Symbol

function declare_struct(definition, style::Symbol)
    Meta.isexpr(definition, :struct) || throw(ArgumentError("expected the definition of a struct"))
    name, lines, fields, defaults, tags = leading_name(definition.args[2]), [], Symbol[], Expr[], Expr[]
    for line in definition.args[3].args
        has_default = Meta.isexpr(line, :(=))
        last_part, tag = untagged(has_default ? line.args[2] : line)
        declaration = has_default ? line.args[1] : last_part
        is_field(declaration) || (push!(lines, line); continue)
        field = push!(fields, leading_name(declaration))[end]
        has_default && push!(defaults, Expr(:kw, field, last_part))
        tag === nothing || push!(tags, Expr(:kw, field, tag))
        push!(lines, has_default && style === :keywords ? Expr(:(=), declaration, last_part) : declaration)
    end
    assignments = [:($(kw.args[1]) = $(kw.args[2])) for kw in defaults]
    defaulted = [kw.args[1] for kw in defaults]
    if style === :empty
        push!(lines, :($name() = (x = new(); $((:(x.$(kw.args[1]) = $(kw.args[2])) for kw in defaults)...); x)))
    end
    plain = Expr(:struct, definition.args[1], definition.args[2], Expr(:block, lines...))
    parts = Any[style === :keywords ? :(Base.@kwdef $plain) : :(Base.@__doc__ $plain)]
    if style === :positional && !isempty(defaults)
        required = fields[1:end-length(defaults)]
        isdisjoint(required, defaulted) || throw(ArgumentError("the fields with defaults must come last"))
        push!(parts, :($name($(required...)) = ($(assignments...); $name($(fields...)))))
        push!(parts, :($JSON.field_defaults(::Type{<:$name}) = ($(assignments...); (; $(defaulted...)))))
    end
    push!(parts, :($JSON.field_tags(::Type{<:$name}) = (; $(tags...))))
    push!(parts, :($JSON.construction(::Type{<:$name}) = $(QuoteNode(style))))
    return esc(Expr(:block, parts..., nothing))
end

"A struct whose last fields may have defaults, as in `count::Int = 0`."
macro defaults(definition) declare_struct(definition, :positional) end
"A struct whose fields may have tags, as in `id::Int &(json=(name=\"ID\",),)`."
macro tags(definition) declare_struct(definition, :positional) end
"A struct that is made by keywords."
macro kwarg(definition) declare_struct(definition, :keywords) end
"A mutable struct that is made empty and then filled."
macro noarg(definition) declare_struct(definition, :empty) end

"`@choosetype Shape x -> x.kind[] == \"disc\" ? Disc : Box` says which concrete type to read."
macro choosetype(T, choose)
    return :($JSON.chosen_type(::Type{$(esc(T))}, x) = $(esc(choose))(x))
end

function declare_omission(rule::Symbol, subject)
    name = Meta.isexpr(subject, :struct) ? leading_name(subject.args[2]) : subject
    return esc(:($subject; $JSON.$rule(::Type{<:$name}) = true; nothing))
end

macro omit_null(subject) declare_omission(:omit_null, subject) end
macro omit_empty(subject) declare_omission(:omit_empty, subject) end
