# Finding characters and strings in strings.

abstract type AbstractPattern end
Broadcast.broadcastable(pattern::AbstractPattern) = Ref(pattern)

function findnext(matches::Function, s::AbstractString, start::Integer)
    i = Int(start)
    i == ncodeunits(s) + 1 && return nothing
    check_char_index(s, i)
    while i <= ncodeunits(s)
        matches(s[i]) && return i
        i = nextind(s, i)
    end
    return nothing
end

function findprev(matches::Function, s::AbstractString, start::Integer)
    i = Int(start)
    (i == 0 || i == ncodeunits(s) + 1) && return nothing
    check_char_index(s, i)
    while i >= 1
        matches(s[i]) && return i
        i = prevind(s, i)
    end
    return nothing
end

function findnext(c::AbstractChar, s::AbstractString, start::Integer)
    s isa ByteString && c isa Char || return findnext(==(c), s, start)
    i = Int(start)
    i == ncodeunits(s) + 1 && return nothing
    check_char_index(s, i)
    return native_pure(:text_find_char, Union{Nothing,Int}, span(s), c, i)
end

findprev(c::AbstractChar, s::AbstractString, start::Integer) = findprev(==(c), s, thisind(s, start))

# The index of the first `needle` that starts at `i` or later.
function index_from(needle::AbstractString, s::ByteString, i::Int)
    return native_pure(:text_find, Union{Nothing,Int}, span(s), span(needle), i)
end

function index_from(needle::AbstractString, s::AbstractString, i::Int)
    while !startswith(between(s, i, ncodeunits(s) + 1), needle)
        i > ncodeunits(s) && return nothing
        i = nextind(s, i)
    end
    return i
end

# The index of the last `needle` that ends before `stop`.
function index_before(needle::AbstractString, s::ByteString, stop::Int)
    return native_pure(:text_find_last, Union{Nothing,Int}, span(between(s, 1, stop)), span(needle))
end

function index_before(needle::AbstractString, s::AbstractString, stop::Int)
    while !endswith(between(s, 1, stop), needle)
        stop <= 1 && return nothing
        stop = prevind(s, stop)
    end
    return prevind(s, stop, length(needle))
end

found_range(needle, s, ::Nothing) = nothing
found_range(needle::ByteString, s::ByteString, i::Int) = i:i+lastindex(needle)-1
found_range(needle, s, i::Int) = isempty(needle) ? (i:i-1) : i:nextind(s, i, length(needle) - 1)

function findnext(needle::AbstractString, s::AbstractString, start::Integer)
    1 <= start <= ncodeunits(s) + 1 || Core.throw_bounds_error(s, start)
    return found_range(needle, s, index_from(needle, s, Int(start)))
end

function findprev(needle::AbstractString, s::AbstractString, start::Integer)
    0 <= start <= ncodeunits(s) + 1 || Core.throw_bounds_error(s, start)
    start > ncodeunits(s) && return nothing
    isempty(needle) && return max(Int(start), 1):max(Int(start), 1)-1
    return found_range(needle, s, index_before(needle, s, nextind(s, Int(start))))
end

Core.@each Needle (Function, AbstractChar, AbstractString) begin
    findfirst(needle::Needle, s::AbstractString) = findnext(needle, s, 1)
    findlast(needle::Needle, s::AbstractString) = findprev(needle, s, lastindex(s))
end

findall(c::AbstractChar, s::AbstractString) = findall(==(c), s)
findall(matches::Function, s::AbstractString) = Int[i for i in eachindex(s) if matches(s[i])]

function foreach_found(f, needle, s::AbstractString, overlap::Bool)
    i = 1
    while (found = findnext(needle, s, i)) !== nothing
        f(found)
        resume = overlap || isempty(found) ? first(found) : last(found)
        resume > ncodeunits(s) && break
        i = nextind(s, resume)
    end
end

function findall(needle::Union{AbstractString,AbstractPattern}, s::AbstractString; overlap::Bool=false)
    ranges = UnitRange{Int}[]
    foreach_found(found -> push!(ranges, found), needle, s, overlap)
    return ranges
end

function count(test::Fix2{<:Union{typeof(==),typeof(isequal)},Char}, s::ByteString; init=0)
    isascii(test.x) && init isa Int || return mapfoldl_impl(test, count_one, init, s)
    return init + native_pure(:text_count_byte, Int, span(s), UInt8(test.x))
end

function count(needle::Union{AbstractChar,AbstractString,AbstractPattern}, s::AbstractString; overlap::Bool=false)
    if needle isa Union{Char,ByteString} && s isa ByteString && !overlap && ncodeunits(needle) > 0
        return native_pure(:text_count, Int, span(s), span(needle))
    end
    n = Ref(0)
    foreach_found(_ -> n[] += 1, needle, s, overlap)
    return n[]
end

in(c::AbstractChar, s::AbstractString) = native_pure(:text_has_char, Bool, span(s), Char(c))

# A short literal becomes a comparison for each of its characters.
@inline @constprop :aggressive function in(c::Char, s::String)
    is_constant(s) && is_ascii_from(s, 1) && return has_ascii_from(c, s, 1)
    return native_pure(:text_has_char, Bool, span(s), c)
end

const LONGEST_UNROLLED_TEXT = 10

@inline @constprop :aggressive function is_ascii_from(s::String, i::Int)
    is_constant(i) && le_int(string_length(s), LONGEST_UNROLLED_TEXT) || return false
    return lt_int(string_length(s), i) || lt_int(string_byte(s, i), 0x80) && is_ascii_from(s, add_int(i, 1))
end

@inline @constprop :aggressive function has_ascii_from(c::Char, s::String, i::Int)
    is_constant(i) || return native_pure(:text_has_char, Bool, span(s), c)
    return le_int(i, string_length(s)) && (c === ascii_char(string_byte(s, i)) || has_ascii_from(c, s, add_int(i, 1)))
end

in(::AbstractString, ::AbstractString) = error("use occursin(needle, haystack) for string containment")
occursin(c::AbstractChar, s::AbstractString) = c in s
occursin(needle::AbstractString, s::AbstractString) = index_from(needle, s, 1) !== nothing
occursin(haystack) = Fix2(occursin, haystack)
contains(haystack::AbstractString, needle) = occursin(needle, haystack)
contains(needle) = Fix2(contains, needle)

const Chars = Union{AbstractChar,Tuple{Vararg{AbstractChar}},AbstractVector{<:AbstractChar},AbstractSet{<:AbstractChar}}

startswith(s::AbstractString, prefix::AbstractString) = native_pure(:text_starts_with, Bool, span(s), span(prefix))
endswith(s::AbstractString, suffix::AbstractString) = native_pure(:text_ends_with, Bool, span(s), span(suffix))
startswith(s::AbstractString, chars::Chars) = !isempty(s) && s[1] in chars
endswith(s::AbstractString, chars::Chars) = !isempty(s) && s[lastindex(s)] in chars
startswith(prefix) = Fix2(startswith, prefix)
endswith(suffix) = Fix2(endswith, suffix)

function startswith(io::IO, prefix::TextPiece)
    text = String(string(prefix))
    mark(io)
    found = read_text(io, ncodeunits(text))
    reset(io)
    return found == text
end

# Runs of bytes in vectors of bytes.

const ByteVector = AbstractVector{<:Union{Int8,UInt8}}

bytes_match_at(needle, bytes, i) = all(k -> bytes[i+k-firstindex(needle)] == needle[k], eachindex(needle))

function first_run_among(starts, needle::ByteVector, bytes::ByteVector)
    for i in starts
        bytes_match_at(needle, bytes, i) && return i:i+length(needle)-1
    end
    return nothing
end

function findnext(needle::ByteVector, bytes::ByteVector, start::Integer)
    firstindex(bytes) <= start <= lastindex(bytes) + 1 || throw(BoundsError(bytes, start))
    return first_run_among(Int(start):lastindex(bytes)-length(needle)+1, needle, bytes)
end

function findprev(needle::ByteVector, bytes::ByteVector, start::Integer)
    return first_run_among(min(Int(start), lastindex(bytes))-length(needle)+1:-1:firstindex(bytes), needle, bytes)
end

findfirst(needle::ByteVector, bytes::ByteVector) = findnext(needle, bytes, firstindex(bytes))
findlast(needle::ByteVector, bytes::ByteVector) = findprev(needle, bytes, lastindex(bytes))

function findall(needle::ByteVector, bytes::ByteVector; overlap::Bool=false)
    ranges, start = UnitRange{Int}[], firstindex(bytes)
    while start <= lastindex(bytes) + 1 && (found = findnext(needle, bytes, start)) !== nothing
        push!(ranges, found)
        start = overlap || isempty(found) ? first(found) + 1 : last(found) + 1
    end
    return ranges
end
