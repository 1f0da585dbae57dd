function replace(s::AbstractString, rules::Pair...; count::Integer=typemax(Int))
    count < 0 && throw(DomainError(count, "`count` must be non-negative."))
    return replaced(String(s), Int(min(count, typemax(Int))), rules...)
end

function replace(io::IO, s::AbstractString, rules::Pair...; count::Integer=typemax(Int))
    return (write(io, replace(s, rules...; count)); io)
end

const LiteralRule = Pair{<:Union{Char,ByteString},<:Union{Char,ByteString}}
const MOST_NATIVE_RULES = 8

replaced(s::String, count::Int) = s

function replaced(s::String, count::Int, rules::Pair...)
    rules isa Tuple{Vararg{LiteralRule}} && nfields(rules) <= MOST_NATIVE_RULES || return replaced_in_turn(s, count, rules)
    if nfields(rules) > 1 && !all_true(map(rule -> ncodeunits(rule.first) > 0, rules))
        return Core.opaque(replaced_in_turn)(s, count, rules)::String
    end
    return native(:text_replace, String, span(s), count, map(rule -> (span(rule.first), span(rule.second)), rules)...)
end

# Where a rule next applies: from `start` to just before `stop`. A `start` past the end means nowhere.
function next_occurrence(pattern, s::String, from::Int)
    found = findnext(searchable(pattern), s, from)
    return found === nothing ? (typemax(Int), 0) : (Int(first(found)), index_after(s, found))
end

# Of the rules that apply earliest, the first is taken.
function replaced_in_turn(s::String, count::Int, rules::Tuple)
    out = empty_buffer()
    upcoming = [next_occurrence(rule.first, s, 1) for rule in rules]
    copied = from = 1
    for _ in 1:count
        chosen = 1
        for k in 2:length(rules)
            upcoming[k][1] < upcoming[chosen][1] && (chosen = k)
        end
        start, stop = upcoming[chosen]
        start == typemax(Int) && break
        # An empty match directly after another match is not replaced.
        if copied == 1 || copied < stop
            write(out, byte_slice(s, copied, start - 1))
            write_replacement(out, rules[chosen].second, rules[chosen].first, s, start, stop, from)
        end
        copied = stop
        start > ncodeunits(s) && break
        from = start == stop ? nextind(s, stop) : stop
        for k in 1:length(rules)
            upcoming[k][1] < from && (upcoming[k] = next_occurrence(rules[k].first, s, from))
        end
    end
    write(out, byte_slice(s, copied, ncodeunits(s)))
    return take_string!(out)
end

# The search that found this occurrence started at `from`.
function write_replacement(out::IOBuffer, replacement, pattern, s::String, start::Int, stop::Int, from::Int)
    print(out, replacement)
end

function write_replacement(out::IOBuffer, f::Function, pattern, s::String, start::Int, stop::Int, from::Int)
    print(out, f(pattern isa Union{Function,Chars} ? s[start] : between(s, start, stop)))
end
