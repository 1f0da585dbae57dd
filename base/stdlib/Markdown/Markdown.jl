module Markdown

export html, @doc_str, @md_str
public MD, parse

include("nodes.jl")
include("inline.jl")
include("blocks.jl")
include("plain.jl")
include("html.jl")
include("terminal.jl")

parse(text::AbstractString; flavor=:julia) = MD(parse_blocks(split(replace(text, "\r\n" => '\n'), '\n'); is_interpolated=flavor === :julia))
parse(io::IO; options...) = parse(read(io, String); options...)
parse_file(path::AbstractString; options...) = parse(read(path, String); options...)

# The code that rebuilds a node, with the values of its `$` expressions.
building(x::Union{Expr,Symbol}) = esc(x)
building(x::Vector{Symbol}) = x
building(nodes::Vector) = Expr(:ref, eltype(nodes), map(building, nodes)...)
building(node::Node) = Expr(:call, typeof(node), (building(getfield(node, i)) for i in 1:nfields(node))...)
building(x) = x

macro md_str(text, flavor="julia")
    return :(MD($(building(parse(text; flavor=Symbol(flavor)).content))))
end

const var"@doc_str" = var"@md_str"

Base.show(io::IO, md::MD) = plain(io, md)
Base.show(io::IO, ::MIME"text/markdown", md::MD) = plain(io, md)
Base.show(io::IO, ::MIME"text/plain", md::MD) = term(io, md)
Base.show(io::IO, ::MIME"text/html", md::MD) = (print(io, "<div class=\"markdown\">"); html(io, md); print(io, "</div>"))

end
