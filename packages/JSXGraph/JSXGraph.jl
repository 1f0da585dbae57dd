# Interactive geometry. A board is shown as a JSON artifact, which the JSXGraph library draws.
module JSXGraph

using Colors, JuluArtifacts

export Board, board, (++), @jsf, val, valx, valy, savefig, slider, plot, functiongraph, curve

include("formulas.jl")

# Mutable, so that two parts that look alike are still two parts.
mutable struct Part
    kind::Symbol
    parents::Vector{Any}
    attributes::Object
end

struct Board
    name::String
    size::NTuple{2,Int}
    options::Object
    parts::Vector{Part}
end

# Other keywords are JSXGraph's own options for a board.
function board(name::AbstractString = "board"; xlim = (-10, 10), ylim = (-10, 10), size = (500, 500), kw...)
    options = @object(boundingbox = (xlim[1], ylim[2], xlim[2], ylim[1]), axis = true, showCopyright = false,
        showNavigation = false)
    return Board(name, Tuple(size), merge!(options, kw), Part[])
end

board(f::Function, args...; kw...) = (b = board(args...; kw...); f(b); b)

Base.push!(b::Board, parts::Part...) = (append!(b.parts, parts); b)
++(b::Board, parts...) = (foreach(part -> part isa Part ? push!(b, part) : append!(b.parts, part), parts); b)
(b::Board)(parts) = b ++ parts

part(kind::Symbol, parents...; kw...) = Part(kind, Any[parents...], Object(kw))

for kind in (
    :point, :glider, :midpoint, :intersection, :line, :segment, :arrow, :parallel, :perpendicular, :tangent, :circle,
    :circumcircle, :ellipse, :arc, :angle, :polygon, :text, :integral,
)
    # Base has an `angle`.
    kind === :angle || @eval export $kind
    @eval $kind(parents...; kw...) = part($(QuoteNode(kind)), parents...; kw...)
end

# `layout` is `[[x1, y1], [x2, y2], [least, start, most]]`.
slider(name::AbstractString, layout; kw...) = part(:slider, layout...; name, kw...)

interval(a, b) = a === nothing && b === nothing ? () :
    a === nothing || b === nothing ? throw(ArgumentError("give both ends of the interval, `a` and `b`")) : (a, b)

functiongraph(f::JSFunction; a = nothing, b = nothing, kw...) = part(:functiongraph, f, interval(a, b)...; kw...)
curve(x::JSFunction, y::JSFunction; a = 0, b = 2π, kw...) = part(:curve, x, y, a, b; kw...)

function curve(x::AbstractVector, y::AbstractVector; kw...)
    length(x) == length(y) || throw(DimensionMismatch("x has $(length(x)) values, but y has $(length(y))"))
    return part(:curve, x, y; kw...)
end

plot(f::JSFunction; kw...) = functiongraph(f; kw...)
plot(x::JSFunction, y::JSFunction; kw...) = curve(x, y; kw...)
plot(x::AbstractVector, y::AbstractVector; kw...) = curve(x, y; kw...)
plot(::Function, rest...; kw...) = throw(ArgumentError("a browser cannot run a Julia function: define it with @jsf"))

# The values that a board starts with.
val(slider::Part) = slider.kind === :slider ? slider.parents[3][2] : throw(ArgumentError("val takes a slider"))
start_of(x) = x isa JSFunction ? x() : x
valx(point::Part) = start_of(point.parents[1])
valy(point::Part) = start_of(point.parents[2])

# Lists each part once, after those that it depends on.
struct Listing
    ids::IdDict{Part,String}
    entries::Vector{Object}
end

function id!(listing::Listing, p::Part)
    haskey(listing.ids, p) && return listing.ids[p]
    parents = Any[encode!(listing, parent) for parent in p.parents]
    id = listing.ids[p] = "part$(length(listing.entries) + 1)"
    push!(listing.entries, @object(kind = p.kind, id = id, parents = parents, attributes = attribute(p.attributes)))
    return id
end

encode!(::Listing, x::Union{Real,AbstractString}) = x
encode!(listing::Listing, p::Part) = @object(part = id!(listing, p))
encode!(listing::Listing, f::JSFunction) = @object(formula = formula!(listing, f.formula))
encode!(listing::Listing, list::Union{AbstractVector,Tuple}) = Any[encode!(listing, x) for x in list]
encode!(::Listing, x) = throw(ArgumentError("a board cannot use a $(typeof(x)); define functions with @jsf"))

formula!(::Listing, x::Union{Real,String}) = x
formula!(listing::Listing, p::Part) = Any["part", id!(listing, p)]
formula!(listing::Listing, f::JSFunction) = formula!(listing, f.formula)
formula!(listing::Listing, operation::Vector{Any}) = Any[formula!(listing, x) for x in operation]
formula!(::Listing, x) = throw(ArgumentError("a function made by @jsf cannot use a $(typeof(x))"))

attribute(x) = x
attribute(c::Colorant) = "#" * hex(c)
attribute(group::Union{NamedTuple,AbstractDict}) =
    Object(Symbol(key) => attribute(value) for (key, value) in pairs(group))

const BoardMIME = MIME"application/vnd.jsxgraph+json"

function Base.show(io::IO, ::BoardMIME, b::Board)
    listing = Listing(IdDict{Part,String}(), Object[])
    foreach(p -> id!(listing, p), b.parts)
    print(io, json(@object(width = b.size[1], height = b.size[2], options = attribute(b.options),
        parts = listing.entries)))
end

Base.show(io::IO, ::MIME"text/html", b::Board) = print(io, web_page(BoardMIME(), sprint(show, BoardMIME(), b)))
Base.show(io::IO, b::Board) = print(io, "Board(", repr(b.name), ", ", length(b.parts), " parts)")
Base.show(io::IO, p::Part) = print(io, "JSXGraph.", p.kind, "(…)")

function savefig(b::Board, name::AbstractString)
    extension = lowercase(splitext(name)[2])
    extension in (".html", ".json") ||
        throw(ArgumentError("a board is saved as .html or .json, not as $(repr(extension))"))
    write(name, sprint(show, extension == ".html" ? MIME"text/html"() : BoardMIME(), b))
    return abspath(name)
end

end
