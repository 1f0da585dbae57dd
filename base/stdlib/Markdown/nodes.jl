# The parts of a document. Text is a vector of strings, inline nodes and interpolated values.

abstract type Node end

mutable struct MD
    content::Vector{Any}
    meta::Dict{Symbol,Any}
end

MD(content::AbstractVector) = MD(content, Dict())
MD(blocks...) = MD(Any[blocks...])

Base.:(==)(a::MD, b::MD) = html(a) == html(b)
Base.push!(md::MD, block) = push!(md.content, block)
Base.setindex!(md::MD, block, index) = setindex!(md.content, block, index)

Core.@each f (Base.getindex, Base.length, Base.isempty, Base.firstindex, Base.lastindex) begin
    (::typeof(f))(md::MD, args...) = f(md.content, args...)
end

Core.@each Name (Paragraph, BlockQuote) begin
    mutable struct Name <: Node
        content::Any
    end
end

Core.@each Name (Bold, Italic) begin
    mutable struct Name <: Node
        text::Any
    end
end

struct LineBreak <: Node end
struct HorizontalRule <: Node end

mutable struct Header{level} <: Node
    text::Any
end

Header(text, level::Int=1) = Header{level}(text)

mutable struct Code <: Node
    language::String
    code::String
end

Code(code) = Code("", code)

mutable struct LaTeX <: Node
    formula::String
end

mutable struct Link <: Node
    text::Any
    url::String
end

mutable struct Image <: Node
    url::String
    alt::String
end

# `text` is `nothing` in a reference to a note.
mutable struct Footnote <: Node
    id::String
    text::Any
end

mutable struct List <: Node
    items::Vector{Any}
    ordered::Int  # the first item's number, or -1
    loose::Bool
end

mutable struct Table <: Node
    rows::Vector{Vector{Any}}
    align::Vector{Symbol}
end

mutable struct Admonition <: Node
    category::String
    title::String
    content::Vector
end

isordered(list::List) = list.ordered >= 0
