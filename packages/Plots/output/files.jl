const PlotlyMIME = MIME"application/vnd.plotly+json"

pixel_scale(p::Plot) = Float64(p[:dpi]) / 100

plotly_figure(p::Plot) = plotly_figure(Scene(p))

contents(::PlotlyMIME, figure) = json(plotly_figure(figure))
contents(::MIME"text/html", figure) = web_page(PlotlyMIME(), contents(PlotlyMIME(), figure))
contents(::MIME"image/svg+xml", p::Plot) = svg(Scene(p))
contents(::MIME"image/png", p::Plot) =
    native(:graphics_png, String, svg(Scene(p); outlines_text = true), pixel_scale(p))

const InteractiveMIME = Union{PlotlyMIME,MIME"text/html"}

Base.show(io::IO, mime::Union{InteractiveMIME,MIME"image/svg+xml",MIME"image/png"}, p::Plot) =
    (write(io, contents(mime, p)); nothing)

const FORMATS = Dict{String,MIME}(
    ".png" => MIME"image/png"(), ".svg" => MIME"image/svg+xml"(), ".html" => MIME"text/html"(), ".json" => PlotlyMIME(),
)

function savefig(p::Plot, name::AbstractString)
    path = abspath(expanduser(name))
    extension = lowercase(splitext(path)[2])
    # What follows the dot in `run_0.5` is no extension.
    is_named = length(extension) > 1 && isletter(extension[nextind(extension, 1)])
    is_named && !haskey(FORMATS, extension) &&
        throw(ArgumentError("savefig writes .png, .svg, .html and .json files, not $extension"))
    return is_named ? save(path, FORMATS[extension], p) : save(path * ".png", FORMATS[".png"], p)
end

# A figure that cannot be drawn leaves an existing file alone.
function save(path::String, @nospecialize(mime), @nospecialize(figure))
    write(path, Core.opaque(contents)(mime, figure)::String)
    return path
end

savefig(name::AbstractString) = savefig(current(), name)
savefig(name::AbstractString, p::Plot) = savefig(p, name)

for format in (:png, :svg, :html)
    extension = ".$format"
    @eval $format(p::Plot, name::AbstractString) = savefig(p, endswith(name, $extension) ? name : name * $extension)
    @eval $format(name::AbstractString) = $format(current(), name)
end

gui(p::Plot = current()) = display(p)
