module LaTeXStrings

export LaTeXString, latexstring, @L_str

struct LaTeXString <: AbstractString
    s::String
end

function has_math(text::String)
    previous = ' '
    for c in text
        c == '$' && previous != '\\' && return true
        previous = c
    end
    return false
end

# Text with no equation in it is taken to be one.
function latexstring(parts...)
    text = String(string(parts...))
    return LaTeXString(has_math(text) ? text : string('$', text, '$'))
end

# `%$x` interpolates, as `$` is taken.
macro L_str(text, flags...)
    parts = Any[]
    while (marker = findfirst("%\$", text)) !== nothing
        push!(parts, text[1:prevind(text, first(marker))])
        value, next = Meta.parseatom(text, last(marker) + 1)
        push!(parts, esc(value))
        text = text[next:end]
    end
    return :(latexstring($(parts...), $text))
end

Base.String(s::LaTeXString) = s.s
Base.convert(::Type{LaTeXString}, s::AbstractString) = LaTeXString(String(s))
Base.ncodeunits(s::LaTeXString) = ncodeunits(s.s)
Base.codeunit(s::LaTeXString) = codeunit(s.s)
Base.codeunit(s::LaTeXString, i::Integer) = codeunit(s.s, i)
Base.isvalid(s::LaTeXString, i::Integer) = isvalid(s.s, i)
Base.iterate(s::LaTeXString, i::Integer = 1) = iterate(s.s, i)
Base.getindex(s::LaTeXString, range::UnitRange{Int}) = s.s[range]

Base.show(io::IO, s::LaTeXString) = print(io, "L\"", Base.escape_raw_string(s.s), '"')
Base.show(io::IO, ::MIME"text/plain", s::LaTeXString) = show(io, s)
Base.show(io::IO, ::Union{MIME"text/latex",MIME"application/x-latex"}, s::LaTeXString) = print(io, s.s)

end
