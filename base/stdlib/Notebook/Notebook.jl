# The Julia half of the Jupyter kernel.
module Notebook

using Base64: base64encode
using Embedding: HostFunction
using REPL: REPL

# `publish` takes whether a bundle is the value of its cell, and the bundle.
struct NotebookDisplay <: AbstractDisplay
    publish::HostFunction
end

const PICTURES = (MIME"image/svg+xml"(), MIME"image/png"(), MIME"image/jpeg"(), MIME"image/gif"())
const RICH_TEXTS = (MIME"text/html"(), MIME"text/markdown"(), MIME"text/latex"())

function start(publisher::Int)
    REPL.start()
    global NOTEBOOK = NotebookDisplay(HostFunction(:publish, publisher))
    pushdisplay(NOTEBOOK)
    return nothing
end

is_text(mime::MIME) = istextmime(mime) || endswith(string(mime), "+json")

function contents(mime::MIME, @nospecialize(x))
    is_raw = mime != MIME"text/plain"() && x isa (is_text(mime) ? String : Vector{UInt8})
    data = is_raw ? x : sprint(show, mime, x; context = (:limit => true, :module => Main))
    is_text(mime) || return base64encode(data)
    return mime == MIME"text/html"() && startswith(data, "<!DOCTYPE") ? framed(data) : data
end

# A whole page has a frame of its own, so that the names in several do not clash.
function framed(page::String)
    escaped = replace(page, '&' => "&amp;", '"' => "&quot;")
    return "<iframe style=\"width: 100%; height: 540px; border: 0\" srcdoc=\"$escaped\"></iframe>"
end

# Media types and their contents in turn.
function bundle(@nospecialize(x))
    parts = ["text/plain", contents(MIME"text/plain"(), x)]
    # A `show` method that takes every type is meant for text.
    showable("application/x-unheard-of", x) && return parts
    for group in (PICTURES, RICH_TEXTS)
        for mime in group
            showable(mime, x) && push!(parts, string(mime), contents(mime, x))
        end
        # A plot's page holds megabytes of JavaScript, which would be saved with each cell.
        length(parts) > 2 && break
    end
    return parts
end

Base.display(d::NotebookDisplay, @nospecialize(x)) = d.publish(false, bundle(x))
Base.display(d::NotebookDisplay, mime::MIME, @nospecialize(x)) = d.publish(false, [string(mime), contents(mime, x)])

function show_answer(@nospecialize(value))
    REPL.keep_answer(value)
    value === nothing || NOTEBOOK.publish(true, bundle(value))
    return nothing
end

# Help on the name at a cursor, or on the function whose parenthesis has just been opened.
function help_at(before::String, after::String)
    start = match(r"[\w!@.]*(?=\($|$)", before).match
    name = String(strip(start * (endswith(before, '(') ? "" : match(r"^[\w!]*", after).match), '.'))
    return isempty(name) || REPL.value_at(name) === nothing ? nothing : REPL.help_text(name)
end

end
