const KEYWORDS = """
abstract baremodule begin break catch const continue do else elseif end export false finally for function global if
import let local macro module mutable primitive quote return struct true try using where while"""

# Each `\name` with its character.
latex_symbols() = (Pair(split(line, ' '; limit = 2)...) for line in eachsplit(LATEX_SYMBOLS, '\n'; keepempty = false))

function latex_completions(name::AbstractString)
    matches = [pair for pair in latex_symbols() if startswith(first(pair), name)]
    exact = findfirst(pair -> first(pair) == name, matches)
    exact === nothing || return [String(last(matches[exact]))]
    return length(matches) == 1 ? [String(last(matches[1]))] : String[first(pair) for pair in matches]
end

# The value of a path such as `a.b.c`, read without calling anything but `getproperty`.
function value_at(path::AbstractString)
    value = Main
    for name in Iterators.map(Symbol, eachsplit(path, '.'))
        (value isa Module ? isdefined(value, name) : hasproperty(value, name)) || return nothing
        value = getproperty(value, name)
    end
    return Some(value)
end

function names_in(path::AbstractString)
    isempty(path) && return [string.(names(Main; all = true, imported = true, usings = true)); split(KEYWORDS)]
    found = value_at(path)
    found === nothing && return String[]
    value = something(found)
    return String[string(name) for name in (value isa Module ? names(value; all = true) : propertynames(value))]
end

# What may replace the end of `text`, and the index at which that end starts.
function completions(text::String)
    latex = match(r"\\[^\s\\]*$", text)
    if latex !== nothing
        found = latex_completions(latex.match)
        isempty(found) || return found, latex.offset
    end
    word = match(r"((?:[\w!]+\.)*)(@?[\w!]*)$", text)
    path, start = chopsuffix(word[1], "."), word[2]
    found = String[name for name in names_in(path) if startswith(name, start) && !occursin('#', name)]
    return sort!(unique!(found)), word.offsets[2]
end

# As the line editor reads it: the offset from 0, then each completion.
function completion_lines(text::String)
    found, start = completions(text)
    return join([string(start - 1); found], '\n')
end
