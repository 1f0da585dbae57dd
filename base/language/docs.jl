# Docstrings. `Core.@doc` only records them; they are sorted out here, when someone asks.
module Docs

using Core.Intrinsics
using Base: isexpr

export @html_str, @text_str, @var, HTML, Text, doc, hasdoc, undocumented_names

struct Binding
    mod::Module
    var::Symbol
    Binding(m::Module, name::Symbol) = new(Base.binding_module(m, name), name)
end

function Base.show(io::IO, binding::Binding)
    is_visible = isdefined(Main, binding.var) && Binding(Main, binding.var) === binding
    is_visible ? print(io, binding.var) : print(io, binding.mod, '.', binding.var)
end

mutable struct DocStr
    text::Core.SimpleVector
    object::Any
    data::Dict{Symbol,Any}
end

mutable struct MultiDoc
    order::Vector{Type}
    docs::IdDict{Any,Any}
end

# What a documented tree defines or names.
function bindings(m::Module, @nospecialize(target))
    target isa Symbol && return [Binding(m, target)]
    target isa GlobalRef && return [Binding(target.mod, target.name)]
    target isa QuoteNode && return bindings(m, target.value)
    target isa Expr && !isempty(target.args) || return Binding[]
    head, args = target.head, target.args
    if head === :.
        owner = Core.eval(m, args[1])
        return owner isa Module ? bindings(owner, args[2]) : Binding[]
    elseif head === :macro
        return [Binding(m, Symbol('@', binding.var)) for binding in bindings(m, args[1])]
    elseif head === :macrocall
        length(args) == 2 && return bindings(m, args[1])
        return bindings(m, args[1] === Symbol("@enum") ? args[3] : args[end])
    elseif head === :tuple
        return reduce(vcat, [bindings(m, arg) for arg in args])
    elseif head === :module
        return [Binding(Core.eval(m, args[2]), args[2])]
    end
    return bindings(m, head === :struct ? args[2] : head === :block ? args[end] : args[1])
end

# The argument types of a documented method, or `Union{}` for anything else.
function signature(m::Module, @nospecialize(target))
    isexpr(target, :macrocall) && return signature(m, target.args[end])
    isexpr(target, (:function, :(=), :(::), :escape)) && return signature(m, target.args[1])
    types = argument_types(target)
    return types === nothing ? Union{} : Core.eval(m, types)
end

function argument_types(@nospecialize(ex))
    isexpr(ex, :(::)) && return argument_types(ex.args[1])
    if isexpr(ex, :where)
        inner = argument_types(ex.args[1])
        return inner === nothing ? nothing : Expr(:where, inner, ex.args[2:end]...)
    end
    isexpr(ex, :call) || return nothing
    return Expr(:curly, Tuple, (argument_type(arg) for arg in ex.args[2:end] if !isexpr(arg, :parameters))...)
end

function argument_type(@nospecialize(arg))
    isexpr(arg, :(::)) && return arg.args[end]
    isexpr(arg, :...) && return Expr(:curly, Vararg, argument_type(arg.args[1]))
    return isexpr(arg, :kw) ? argument_type(arg.args[1]) : Any
end

# Those of the image's libraries are kept apart, so that a program's first docstring does not have to read them.
const SHELVED = Core.DocEntry[]

entries() = append!(copy(SHELVED), store_get(Core._docs, i) for i in 1:store_length(Core._docs))

function shelve!()
    copy!(SHELVED, entries())
    store_resize!(Core._docs, 0)
    return nothing
end

function add!(table::IdDict{Any,Any}, entry::Core.DocEntry)
    entry.text === nothing && return
    for binding in bindings(entry.mod, entry.target)
        T, source = signature(entry.mod, entry.target), entry.source
        data = Dict{Symbol,Any}(:typesig => T, :module => entry.mod, :linenumber => source.line,
                                :binding => binding, :path => string(source.file))
        is_text = entry.text isa AbstractString
        docs = get!(() -> MultiDoc(Type[], IdDict{Any,Any}()), table, binding)::MultiDoc
        known = findfirst(==(T), docs.order)
        known === nothing ? push!(docs.order, T) : (T = docs.order[known])
        docs.docs[T] = is_text ? DocStr(Core.svec(entry.text), nothing, data) : DocStr(Core.svec(), entry.text, data)
    end
end

function table_of(wanted::Vector{Core.DocEntry})
    table = IdDict{Any,Any}()
    foreach(entry -> add!(table, entry), wanted)
    return table
end

function meta(m::Module)
    describes_m(entry) = isexpr(entry.target, :module) && Core.eval(entry.mod, entry.target.args[2]) === m
    return table_of(filter(entry -> isexpr(entry.target, :module) ? describes_m(entry) : entry.mod === m, entries()))
end

# The docstrings of a binding that fit the argument types; if none does, all of them.
function docstrings(binding::Binding, @nospecialize(types::Type = Union{}))
    docs = get(table_of(entries()), binding, nothing)
    docs === nothing && return DocStr[]
    fitting = filter(T -> types <: T, docs.order)
    return DocStr[docs.docs[T] for T in (isempty(fitting) ? docs.order : fitting)]
end

function doc(binding::Binding, @nospecialize(types::Type = Union{}))
    found = docstrings(binding, types)
    return isempty(found) ? nothing : found[1]
end

function doc(@nospecialize(x), @nospecialize(types::Type = Union{}))
    return doc(Binding(x isa Module ? x : parentmodule(x), nameof(x)), types)
end

hasdoc(m::Module, name::Symbol) = !isempty(docstrings(Binding(m, name)))

function undocumented_names(m::Module; private::Bool = false)
    documented = table_of(entries())
    lacks_doc(name) = !haskey(documented, Binding(m, name)) && !startswith(String(name), '#')
    return filter(lacks_doc, names(m; all = private))
end

function Core.var"@doc"(::LineNumberNode, m::Module, @nospecialize(target))
    return :(doc(only(bindings($m, $(QuoteNode(target)))), signature($m, $(QuoteNode(target)))))
end

macro var(target)
    return :(only(bindings($__module__, $(QuoteNode(target)))))
end

mutable struct HTML{T}
    content::T
end

mutable struct Text{T}
    content::T
end

Core.@each Kind (HTML, Text) begin
    Base.:(==)(a::Kind, b::Kind) = a.content == b.content
    Base.hash(x::Kind, h::UInt) = hash(Kind, hash(x.content, h))
end

write_content(io::IO, content) = print(io, content)
write_content(io::IO, content::Function) = content(io)

Base.show(io::IO, ::MIME"text/html", html::HTML) = write_content(io, html.content)
Base.print(io::IO, text::Text) = write_content(io, text.content)
Base.show(io::IO, text::Text) = print(io, text)

macro html_str(content)
    return :(HTML($content))
end

macro text_str(content)
    return :(Text($content))
end

end

using .Docs: @html_str, @text_str, HTML, Text
