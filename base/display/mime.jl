# Media types, and the stack of displays.

struct MIME{mime} end

MIME(name) = MIME{Symbol(name)}()

macro MIME_str(name)
    return MIME{relabel(Symbol, name)}
end

const PlainText = MIME"text/plain"

print(io::IO, ::MIME{mime}) where {mime} = print(io, mime)
show(io::IO, mime::MIME) = print(io, "MIME type ", mime)

@cold show(io::IO, ::PlainText, x) = @lazily show(io, x)
@cold show(io::IO, mime::AbstractString, x) = @lazily show(io, MIME(mime), x)
@cold show_plain(io, x) = (@lazily show(io, PlainText(), x); nothing)

showable(::MIME{mime}, @nospecialize(x)) where {mime} = hasmethod(show, Tuple{IO,MIME{mime},typeof(x)})
showable(mime::AbstractString, @nospecialize(x)) = showable(MIME(mime), x)

const TEXT_APPLICATIONS = (
    "atom+xml", "ecmascript", "javascript", "julia", "json", "postscript", "rdf+xml", "rss+xml", "x-latex",
    "xhtml+xml", "xml", "xml-dtd",
)
const TEXT_MEDIA = ("image/svg+xml", "model/vrml", "model/x3d+vrml", "model/x3d+xml")

istextmime(mime::AbstractString) = istextmime(MIME(mime))

function istextmime(mime::MIME)
    name = string(mime)
    startswith(name, "application/") && return chopprefix(name, "application/") in TEXT_APPLICATIONS
    return startswith(name, "text/") || name in TEXT_MEDIA
end

repr(mime::AbstractString, x; context = nothing) = repr(MIME(mime), x; context)
repr(mime::PlainText, x; context = nothing) = sprint(show, mime, x; context)

function repr(mime::MIME, x; context = nothing)
    is_text = istextmime(mime)
    x isa (is_text ? String : Vector{UInt8}) && return x
    text = sprint(show, mime, x; context)
    return is_text ? text : Vector{UInt8}(text)
end

abstract type AbstractDisplay end

struct TextDisplay <: AbstractDisplay
    io::IO
end

close(d::TextDisplay) = close(d.io)
flush(d::TextDisplay) = flush(d.io)

@cold display(d::TextDisplay, x) = display(d, PlainText(), x)
@cold display(d::TextDisplay, ::PlainText, x) = (show_plain(d.io, x); put(d.io, "\n"))
@cold display(d::AbstractDisplay, mime::AbstractString, x) = display(d, MIME(mime), x)
@cold display(mime::AbstractString, x) = display(MIME(mime), x)

@cold function display(d::TextDisplay, mime::MIME, x)
    displayable(d, mime) || throw(MethodError(display, (d, mime, x)))
    show(d.io, mime, x)
    put(d.io, "\n")
end

displayable(d::TextDisplay, mime::MIME) = istextmime(mime)
displayable(d::AbstractDisplay, mime::MIME) = hasmethod(display, Tuple{typeof(d),typeof(mime),Any})
displayable(d::AbstractDisplay, mime::AbstractString) = displayable(d, MIME(mime))
displayable(mime::AbstractString) = displayable(MIME(mime))
displayable(mime::MIME) = istextmime(mime) || any(d -> displayable(d, mime), AbstractDisplay[displays; HostDisplay()])

# The program that embeds Julu, which takes plots, pictures and rich text as artifacts.
struct HostDisplay <: AbstractDisplay end

artifact_types() = name_list(native(:artifact_types, String))
displayable(::HostDisplay, mime::MIME) = string(mime) in artifact_types()

@cold can_show(mime, x) = (@lazily showable(mime, x))::Bool

# The best of the host's types that `x` can be shown in.
@cold function artifact_type(x)
    for name in artifact_types()
        mime = MIME(name)
        # A `show` method that takes every type is meant for text.
        can_show(mime, x) && return can_show(MIME{Symbol("application/x-unheard-of")}(), x) ? nothing : mime
    end
    return nothing
end

@cold function display(d::HostDisplay, x)
    mime = artifact_type(x)
    return mime === nothing ? throw(MethodError(display, (d, x))) : display(d, mime, x)
end

@cold function display(d::HostDisplay, mime::MIME, x)
    displayable(d, mime) || throw(MethodError(display, (d, mime, x)))
    flush(stdout)
    return native(:artifact, Nothing, string(mime), x isa String ? x : String(repr(mime, x))::String)
end

# The host and standard output lie below all of these.
const displays = AbstractDisplay[]

pushdisplay(d::AbstractDisplay) = push!(displays, d)
popdisplay() = pop!(displays)

function popdisplay(d::AbstractDisplay)
    i = findlast(==(d), displays)
    return i === nothing ? throw(KeyError(d)) : popat!(displays, i)
end

@cold function display(x)
    isempty(displays) && artifact_type(x) === nothing || return @lazily offer_to_displays(display, x)
    return display(TextDisplay(stdout), x)
end

@cold display(mime::MIME, x) = offer_to_displays(display, mime, x)
@cold redisplay(x) = offer_to_displays(redisplay, x)
@cold redisplay(mime::Union{MIME,AbstractString}, x) = offer_to_displays(redisplay, mime, x)
@cold redisplay(d::AbstractDisplay, x) = display(d, x)
@cold redisplay(d::AbstractDisplay, mime::Union{MIME,AbstractString}, x) = display(d, mime, x)

@cold function offer_to_displays(f, args...)
    for d in AbstractDisplay[reverse(displays); HostDisplay(); TextDisplay(stdout)]
        try
            return f(d, args...)
        catch e
            e isa MethodError && e.f in (display, redisplay, show) || rethrow()
        end
    end
    throw(MethodError(f, args))
end

module Multimedia
using Base: AbstractDisplay, MIME, TextDisplay, display, displayable, displays, istextmime, popdisplay, pushdisplay,
    redisplay, showable, @MIME_str
end
