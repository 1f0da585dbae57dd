module Unicode

using Base.Unicode: graphemes, normalize

export graphemes, isequal_normalized

isassigned(c) = Base.Unicode.isassigned(c)

const PARSER_EQUIVALENTS = ('\ub5' => 'μ', '\ub7' => '⋅', '\u25b' => 'ε', '\u387' => '⋅', '\u210f' => 'ħ', '\u2212' => '-')

function julia_chartransform(code)
    for (from, to) in PARSER_EQUIVALENTS
        Char(code) == from && return oftype(code, to)
    end
    return code
end

function isequal_normalized(a::AbstractString, b::AbstractString; casefold::Bool=false, stripmark::Bool=false, chartransform=identity)
    canonical(s) = normalize(s; decompose=true, casefold, stripmark, chartransform)
    return canonical(a) == canonical(b)
end

end
