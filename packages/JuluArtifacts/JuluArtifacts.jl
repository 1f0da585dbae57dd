# What Plots and JSXGraph share: JSON, and the web pages that draw it.
module JuluArtifacts

using Core: native

export Object, @object, json, web_page

const Object = Dict{Symbol,Any}

@noinline with!(object::Object, key::Symbol, @nospecialize(value)) = (object[key] = value; object)

# `@object(a = 1, b = "x")`, which compiles nothing for the types of its values.
macro object(entries...)
    return foldl((object, entry) -> :(with!($object, $(QuoteNode(entry.args[1])), $(esc(entry.args[2])))),
        entries; init = :(Object()))
end

# A tree in prefix order, which one native call writes out. Each step is a kind and a count.
struct Tape
    steps::Vector{Int}
    numbers::Vector{Float64}
    texts::Vector{String}
end

const NULL, BOOLEAN, NUMBER, TEXT, NUMBERS, LIST, OBJECT = 0:6

step!(tape::Tape, kind::Int, count::Int = 0) = (push!(tape.steps, kind); push!(tape.steps, count); nothing)

record!(tape::Tape, ::Union{Nothing,Missing}) = step!(tape, NULL)
record!(tape::Tape, x::Bool) = step!(tape, BOOLEAN, Int(x))
record!(tape::Tape, x::Real) = (push!(tape.numbers, x); step!(tape, NUMBER))
record!(tape::Tape, x::Union{AbstractString,Symbol}) = (push!(tape.texts, String(x)); step!(tape, TEXT))
record!(tape::Tape, x::Vector{Float64}) = (append!(tape.numbers, x); step!(tape, NUMBERS, length(x)))
record!(tape::Tape, x::Matrix{Float64}) = record!(tape, Any[x[i, :] for i in axes(x, 1)])
record!(tape::Tape, x::NamedTuple) = record!(tape, Object(pairs(x)))
record!(::Tape, x) = throw(ArgumentError("a value of type $(typeof(x)) cannot be part of a figure"))

function record!(tape::Tape, list::Union{AbstractVector,Tuple})
    step!(tape, LIST, length(list))
    for element in list
        Core.opaque(record!)(tape, element)
    end
end

function record!(tape::Tape, object::AbstractDict)
    step!(tape, OBJECT, length(object))
    for (key, value) in object
        push!(tape.texts, String(key))
        Core.opaque(record!)(tape, value)
    end
end

function json(tree)
    tape = Tape(Int[], Float64[], String[])
    record!(tape, tree)
    return native(:graphics_json, String, tape.steps.store, tape.numbers.store, tape.texts.store)
end

# A page that holds the library that draws the artifact.
web_page(mime::MIME, artifact::String) = native(:graphics_page, String, string(mime), artifact)

end
