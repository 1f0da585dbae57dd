# Our summary of a name of Base, or `nothing`.
function summary_of(name::AbstractString)
    for line in eachsplit(SUMMARIES, '\n'; keepempty = false)
        usage, text = split(line, " -- "; limit = 2)
        first(split(usage, r"(?<=.)[( {]"; limit = 2)) == name && return "  $usage\n\n  $text"
    end
    return nothing
end

function outline(name::AbstractString, @nospecialize(value))
    value isa Function && return "  `$name` is a function.\n\n" * sprint(show, MIME"text/plain"(), methods(value))
    value isa Module && return "  `$name` is a module. It exports:\n\n  " * join(names(value), ", ")
    value isa Type || return "  `$name` is a `$(typeof(value))`."
    body = Base.unwrap_unionall(value)
    body isa DataType || return "  `$name` is the type `$value`."
    fields = isabstracttype(body) ? "" : join("\n    $field" for field in fieldnames(body))
    return "  $body <: $(supertype(body))$fields"
end

function help_text(topic::String)
    isempty(topic) && return "  Type `?` and a name, such as `?sort`. Tab completes names, fields and `\\alpha`."
    name = last(split(topic, r"(?<=\w)\.(?=\S)"))
    found = value_at(topic)
    if found !== nothing
        value = something(found)
        is_ours = isdefined(Base, Symbol(name)) && getglobal(Base, Symbol(name)) === value
        is_ours && (text = summary_of(name)) !== nothing && return text
        written = Base.Docs.docstrings(Base.Docs.Binding(Main, Symbol(topic)))
        isempty(written) && return outline(topic, value)
        return join((replace(join(docstring.text), r"^(?=.)"m => "  ") for docstring in written), "\n\n")
    end
    text = summary_of(name)
    text === nothing || return text
    commands = [first(pair) for pair in latex_symbols() if last(pair) == topic]
    return isempty(commands) ? "  `$topic` is not defined." : "  \"$topic\" can be typed as $(commands[1])<tab>."
end

help(topic::String) = println(rstrip(help_text(topic)))
