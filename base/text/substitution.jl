# Replacements that refer to the groups of a match.

struct SubstitutionString{T<:AbstractString} <: AbstractString
    string::T
end

ncodeunits(s::SubstitutionString) = ncodeunits(s.string)
codeunit(s::SubstitutionString) = codeunit(s.string)
codeunit(s::SubstitutionString, i::Int) = codeunit(s.string, i)
isvalid(s::SubstitutionString, i::Int) = isvalid(s.string, i)
iterate(s::SubstitutionString, i::Int) = iterate(s.string, i)
show(io::IO, s::SubstitutionString) = print(io, "s\"", escape_raw_string(s.string), "\"")

macro s_str(text)
    return SubstitutionString(text)
end

function next_occurrence(r::Regex, s::String, from::Int)
    ends = match_ends(r, s, from)
    return ends === nothing ? (typemax(Int), 0) : ends
end

function write_replacement(out::IOBuffer, template::SubstitutionString, r::Regex, s::String, start::Int, stop::Int, from::Int)
    ends = group_ends(r, s, from)::Store{Int}
    write(out, native(:regex_substitute, String, span(template.string), span(s), ends, compiled(r)))
end

function write_replacement(out::IOBuffer, template::SubstitutionString, pattern, s::String, start::Int, stop::Int, from::Int)
    write(out, native(:regex_substitute, String, span(template.string), span(s), getfield([start, stop], :store), false))
end
