abstract type AbstractMatch end

# PCRE's option bits. The flag `a` takes its bits away; the others add theirs.
const DEFAULT_COMPILER_OPTS = 0x040a0002
const DEFAULT_MATCH_OPTS = 0x40000000
const ASCII_FLAG = 0x040a0000
const REGEX_FLAGS = (('i', 0x00000008), ('m', 0x00000400), ('s', 0x00000020), ('x', 0x00000080))

# Where a match must lie.
const MATCH_ANYWHERE = 0
const MATCH_AT_START = 1
const MATCH_AT_START_NOT_EMPTY = 2
const MATCH_AT_END = 3

mutable struct Regex <: AbstractPattern
    pattern::String
    compile_options::UInt32
    match_options::UInt32
    regex::Union{Nothing,Handle}
    # ASCII is searched faster. The answer is kept, so that many searches of one string scan it once.
    last_subject::String
    last_is_ascii::Bool

    function Regex(pattern::AbstractString, compile_options::Integer, match_options::Integer)
        return compile(new(String(pattern), compile_options, match_options, nothing, "", true))
    end
end

Regex(pattern::AbstractString) = Regex(pattern, DEFAULT_COMPILER_OPTS, DEFAULT_MATCH_OPTS)

function Regex(pattern::AbstractString, flags::AbstractString)
    options = DEFAULT_COMPILER_OPTS
    for flag in flags
        options = flag == 'a' ? options & ~ASCII_FLAG : options | flag_option(flag)
    end
    return Regex(pattern, options, DEFAULT_MATCH_OPTS)
end

function flag_option(flag::AbstractChar)
    for (letter, option) in REGEX_FLAGS
        letter == flag && return option
    end
    throw(ArgumentError("unknown regex flag: $flag"))
end

flag_letters(options::UInt32) = join(letter for (letter, option) in REGEX_FLAGS if options & option != 0)

function compiled(r::Regex)
    r.regex === nothing && (r.regex = native(:regex_compile, Handle, r.pattern, r.compile_options))
    return r.regex::Handle
end

compile(r::Regex) = (compiled(r); r)

macro r_str(pattern, flags...)
    r = Regex(pattern, flags...)
    r.regex = nothing   # an image cannot hold a handle
    return r
end

function show(io::IO, r::Regex)
    print(io, "r\"", escape_raw_string(r.pattern), "\"", flag_letters(r.compile_options))
    r.compile_options & ASCII_FLAG == 0 && print(io, "a")
    return nothing
end

function ==(a::Regex, b::Regex)
    return a.pattern == b.pattern && a.compile_options == b.compile_options && a.match_options == b.match_options
end
hash(r::Regex, h::UInt) = hash(r.pattern, hash(r.compile_options, h))

function *(first_part::Union{Regex,TextPiece}, others::Union{Regex,TextPiece}...)
    parts = (first_part, others...)
    options = UInt32[part.compile_options for part in parts if part isa Regex]
    shared = reduce(&, options)
    if any(own -> (own ⊻ shared) & ASCII_FLAG != 0, options)
        throw(ArgumentError("cannot multiply regexes: incompatible options"))
    end
    return Regex(join(subpattern(part, shared) for part in parts), shared, DEFAULT_MATCH_OPTS)
end

*(r::Regex) = r
^(r::Regex, n::Integer) = Regex("(?:$(r.pattern)){$n}", r.compile_options, r.match_options)
subpattern(r::Regex, shared::UInt32) = "(?$(flag_letters(r.compile_options & ~shared)):$(r.pattern))"
subpattern(text::TextPiece, shared::UInt32) = string("\\Q", replace(string(text), "\\E" => "\\\\E\\QE"), "\\E")

# Searching

# The natives look at a short subject themselves.
is_ascii_subject(r::Regex, s::ByteString) = ncodeunits(s) > 4096 && is_long_ascii_subject(r, s)

@noinline function is_long_ascii_subject(r::Regex, s::ByteString)
    whole = getfield(span(s), 1)
    if r.last_subject !== whole
        r.last_subject = whole
        r.last_is_ascii = isascii(whole)
    end
    return r.last_is_ascii
end

# The index of the first match from `i` on, and the index after it.
function match_ends(r::Regex, s::ByteString, i::Int, placement::Int=MATCH_ANYWHERE)
    return native(:regex_find, Union{Nothing,Tuple{Int,Int}}, compiled(r), span(s), is_ascii_subject(r, s), i, placement)
end

# The same for the match and then for each group; zeros for a group that took no part.
function group_ends(r::Regex, s::ByteString, i::Int)
    return native(:regex_captures, Union{Nothing,Store{Int}}, compiled(r), span(s), is_ascii_subject(r, s), i, MATCH_ANYWHERE)
end

byte_string(s::ByteString) = s
byte_string(s::AbstractString) = String(s)

group_names(r::Regex) = vector_of(native(:regex_names, Store{String}, compiled(r)))
group_number(r::Regex, name) = isempty(string(name)) ? nothing : findfirst(==(string(name)), group_names(r))

function occursin(r::Regex, s::AbstractString; offset::Integer=0)
    return match_ends(r, byte_string(s), Int(offset) + 1) !== nothing
end

startswith(s::AbstractString, r::Regex) = match_ends(r, byte_string(s), 1, MATCH_AT_START) !== nothing
endswith(s::AbstractString, r::Regex) = match_ends(r, byte_string(s), 1, MATCH_AT_END) !== nothing
findfirst(r::Regex, s::AbstractString) = findnext(r, s, 1)

function findnext(r::Regex, s::ByteString, start::Integer)
    start > ncodeunits(s) + 1 && throw(BoundsError())
    ends = match_ends(r, s, Int(start))
    return ends === nothing ? nothing : ends[1]:prevind(s, ends[2])
end

function chopprefix(text::AbstractString, r::Regex)
    s = byte_string(text)
    ends = match_ends(r, s, 1, MATCH_AT_START)
    return from_index(s, ends === nothing ? 1 : ends[2])
end

function chopsuffix(text::AbstractString, r::Regex)
    s = byte_string(text)
    ends = match_ends(r, s, 1, MATCH_AT_END)
    return ends === nothing ? SubString(s) : between(s, 1, ends[1])
end

# Matches

struct RegexMatch{S<:AbstractString} <: AbstractMatch
    match::SubString{S}
    captures::Vector{Union{Nothing,SubString{S}}}
    offset::Int
    offsets::Vector{Int}
    regex::Regex
end

const EMPTY_CAPTURE = tagged(SubString{String}(undef, "", 0, 0))

function placed_match(r::Regex, s::ByteString, i::Int, placement::Int)
    Found = Tuple{Int,Int,Store{Union{Nothing,SubString{String}}},Store{Int}}
    found = native(:regex_match, Union{Nothing,Found}, compiled(r), span(s), is_ascii_subject(r, s), i, placement,
        tagged(nothing), EMPTY_CAPTURE)
    found === nothing && return nothing
    start, stop = assume_length(found[1]), assume_length(found[2])
    return RegexMatch{String}(between(s, start, stop), vector_of(found[3]), start, vector_of(found[4]), r)
end

match(r::Regex, s::ByteString, start::Integer=1) = placed_match(r, s, Int(start), MATCH_ANYWHERE)

function match(::Regex, ::AbstractString, start::Integer=1)
    throw(ArgumentError("regex matching is only available for the String and AnnotatedString types; use String(s) to convert"))
end

keys(m::RegexMatch) = [isempty(name) ? k : name for (k, name) in enumerate(group_names(m.regex))]
getindex(m::RegexMatch, k::Integer) = m.captures[k]
haskey(m::RegexMatch, k::Integer) = k in eachindex(m.captures)
haskey(m::RegexMatch, name::Union{AbstractString,Symbol}) = group_number(m.regex, name) !== nothing
length(m::RegexMatch) = length(m.captures)
eltype(m::RegexMatch) = eltype(m.captures)
iterate(m::RegexMatch, state...) = iterate(m.captures, state...)
NamedTuple(m::RegexMatch) = NamedTuple{Tuple(Symbol(key) for key in keys(m))}(Tuple(m.captures))
Dict(m::RegexMatch) = Dict(pairs(m))

function getindex(m::RegexMatch, name::Union{AbstractString,Symbol})
    k = group_number(m.regex, name)
    return k === nothing ? error("no capture group named $name found in regex") : m[k]
end

function show(io::IO, m::RegexMatch)
    print(io, "RegexMatch(")
    show(io, m.match)
    for (key, capture) in zip(keys(m), m.captures)
        print(io, ", ", key, "=")
        show(io, capture)
    end
    print(io, ")")
end

struct RegexMatchIterator{S<:AbstractString}
    regex::Regex
    string::S
    overlap::Bool
end

eachmatch(r::Regex, s::AbstractString; overlap::Bool=false) = RegexMatchIterator(r, String(s), overlap)
eltype(::Type{<:RegexMatchIterator}) = RegexMatch
IteratorSize(::Type{<:RegexMatchIterator}) = SizeUnknown()

# After an empty match, the next must be longer or start later.
function iterate(matches::RegexMatchIterator, (from, was_empty)::Tuple{Int,Bool}=(1, false))
    r, s = matches.regex, matches.string
    m = was_empty ? placed_match(r, s, from, MATCH_AT_START_NOT_EMPTY) : nothing
    if m === nothing
        was_empty && from > ncodeunits(s) && return nothing
        m = placed_match(r, s, was_empty ? nextind(s, from) : from, MATCH_ANYWHERE)
        m === nothing && return nothing
    end
    is_empty = isempty(m.match)
    return m, (matches.overlap && !is_empty ? nextind(s, m.offset) : m.offset + ncodeunits(m.match), is_empty)
end
