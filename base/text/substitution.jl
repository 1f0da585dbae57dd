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

throw_bad_replacement(detail) = error("Bad replacement string: $detail")

# The group that the reference after a backslash at `i - 1` stands for, and the index after it.
function group_reference(template::String, i::Int, pattern)
    if isdigit(template[i])
        stop = something(findnext(!isdigit, template, i), ncodeunits(template) + 1)
        return parse(Int, between(template, i, stop)), stop
    end
    closer = startswith(from_index(template, i), "g<") ? findnext('>', template, i) : nothing
    closer === nothing && throw_bad_replacement(template)
    name = between(template, i + 2, closer)
    group = all(isdigit, name) ? tryparse(Int, name) : pattern isa Regex ? group_number(pattern, name) : nothing
    group === nothing && throw_bad_replacement("Group $name not found in regex $pattern")
    return group, closer + 1
end

function write_replacement(out::IOBuffer, replacement::SubstitutionString, pattern, s::String, start::Int, stop::Int, from::Int)
    template = unescape_string(replacement.string, "\\g0123456789")
    ends = pattern isa Regex ? vector_of(group_ends(pattern, s, from)::Store{Int}) : [start, stop]
    i = 1
    while (backslash = findnext('\\', template, i)) !== nothing
        write(out, between(template, i, backslash))
        backslash == ncodeunits(template) && throw_bad_replacement(template)
        if template[backslash+1] == '\\'
            write(out, "\\")
            i = backslash + 2
        else
            group, i = group_reference(template, backslash + 1, pattern)
            group < length(ends) ÷ 2 || error(pattern isa Regex ? "PCRE error: unknown substring" : "group is too large")
            ends[2group+1] == 0 || write(out, between(s, ends[2group+1], ends[2group+2]))
        end
    end
    write(out, from_index(template, i))
    return nothing
end
