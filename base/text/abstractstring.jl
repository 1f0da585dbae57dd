# What any string can do, given `ncodeunits`, `codeunit`, `isvalid(s, i)` and `iterate(s, i)`.

struct StringIndexError <: Exception
    string::AbstractString
    index::Int
end

@noinline string_index_err(s::AbstractString, i::Integer) = throw(StringIndexError(s, Int(i)))
@noinline throw_negative_count(n) = throw(ArgumentError("n cannot be negative: $n"))

# Each of these must have a method for `Int` or `Integer`.
Core.@each f (codeunit, isvalid, iterate) begin
    f(s::AbstractString, i::Integer) = i isa Int ? throw(MethodError(f, (s, i))) : f(s, Int(i))
end

iterate(s::AbstractString) = iterate(s, firstindex(s))
eltype(::Type{<:AbstractString}) = Char
sizeof(s::AbstractString) = ncodeunits(s) * sizeof(codeunit(s))
firstindex(::AbstractString) = 1
lastindex(s::AbstractString) = thisind(s, ncodeunits(s))
isempty(s::AbstractString) = ncodeunits(s) == 0
one(::Union{T,Type{T}}) where {T<:AbstractString} = convert(T, "")
convert(::Type{T}, s::AbstractString) where {T<:AbstractString} = s isa T ? s : T(s)::T

checkbounds(::Type{Bool}, s::AbstractString, i::Integer) = 1 <= i <= ncodeunits(s)
function checkbounds(::Type{Bool}, s::AbstractString, r::AbstractRange{<:Integer})
    return isempty(r) || checkbounds(Bool, s, first(r)) && checkbounds(Bool, s, last(r))
end
function checkbounds(::Type{Bool}, s::AbstractString, indices::AbstractArray{<:Real})
    return all(i -> checkbounds(Bool, s, i), indices)
end
checkbounds(s::AbstractString, i) = checkbounds(Bool, s, i) ? nothing : Core.throw_bounds_error(s, i)

check_char_index(s::AbstractString, i::Integer) = isvalid(s, i) ? nothing : throw_bad_index(s, i)
@noinline throw_bad_index(s, i) = checkbounds(Bool, s, i) ? string_index_err(s, i) : Core.throw_bounds_error(s, i)

# Both ends of a range that is not empty must start characters.
function check_char_range(s::AbstractString, i::Int, j::Int)
    isvalid(s, i) && isvalid(s, j) || throw_bad_range(s, i, j)
    return nothing
end

@noinline function throw_bad_range(s, i, j)
    checkbounds(s, i:j)
    string_index_err(s, isvalid(s, i) ? j : i)
end

function getindex(s::AbstractString, i::Integer)
    check_char_index(s, i)
    return (iterate(s, i)::Tuple)[1]
end

getindex(s::AbstractString, ::Colon) = s
getindex(s::AbstractString, r::AbstractUnitRange{<:Integer}) = SubString(s, r)
getindex(::AbstractString, ::AbstractVector{Bool}) = throw(ArgumentError("logical indexing not supported for strings"))

function getindex(s::AbstractString, indices::AbstractVector{<:Integer})
    s isa ByteString || return join(s[i] for i in indices)
    if indices isa StepRange{Int,Int}
        steps = (first(indices), step(indices), last(indices))
        picked = native_pure(:text_ascii_steps, Union{Nothing,String}, span(s), steps)
        picked === nothing || return picked
    end
    return Core.opaque(picked_characters)(s, indices)::String
end

picked_characters(s::AbstractString, indices) = String(Char[s[i] for i in indices])

get(s::AbstractString, i::Integer, default) = checkbounds(Bool, s, i) ? s[i] : default

function length(s::AbstractString)
    n = 0
    for i in 1:ncodeunits(s)
        n += isvalid(s, i)
    end
    return n
end

function length(s::AbstractString, i::Integer, j::Integer)
    0 < i <= ncodeunits(s) + 1 || throw(BoundsError(s, i))
    0 <= j <= ncodeunits(s) || throw(BoundsError(s, j))
    return count(k -> isvalid(s, k), Int(i):Int(j))
end

function thisind(s::AbstractString, index::Integer)
    i = Int(index)
    i == ncodeunits(s) + 1 && return i
    0 <= i <= ncodeunits(s) || throw(BoundsError(s, i))
    while i > 1 && !isvalid(s, i)
        i -= 1
    end
    return i
end

function nextind(s::AbstractString, index::Integer)
    i = Int(index)
    0 <= i <= ncodeunits(s) || throw(BoundsError(s, i))
    i += 1
    while i <= ncodeunits(s) && !isvalid(s, i)
        i += 1
    end
    return i
end

function prevind(s::AbstractString, i::Integer)
    0 < i <= ncodeunits(s) + 1 || Core.throw_bounds_error(s, i)
    return thisind(s, Int(i) - 1)
end

# Past either end, each step is one code unit.
function nextind(s::AbstractString, index::Integer, steps::Integer)
    i, n = Int(index), Int(steps)
    n < 0 && throw_negative_count(n)
    0 <= i <= ncodeunits(s) || Core.throw_bounds_error(s, i)
    n == 0 && thisind(s, i) != i && string_index_err(s, i)
    while n > 0 && i <= ncodeunits(s)
        i = nextind(s, i)
        n -= 1
    end
    return i + n
end

function prevind(s::AbstractString, index::Integer, steps::Integer)
    i, n = Int(index), Int(steps)
    n < 0 && throw_negative_count(n)
    0 < i <= ncodeunits(s) + 1 || Core.throw_bounds_error(s, i)
    n == 0 && thisind(s, i) != i && string_index_err(s, i)
    while n > 0 && i > 0
        i = prevind(s, i)
        n -= 1
    end
    return i - n
end

first(s::AbstractString) = s[1]
first(s::AbstractString, n::Integer) = s[1:min(lastindex(s), nextind(s, 0, n))]
function last(s::AbstractString, n::Integer)
    return s[max(1, prevind(s, ncodeunits(s) + 1, n)):lastindex(s)]
end

reverseind(s::AbstractString, i::Integer) = thisind(s, ncodeunits(s) - i + 1)

struct EachStringIndex{T<:AbstractString}
    s::T
end

keys(s::AbstractString) = EachStringIndex(s)
eltype(::Type{<:EachStringIndex}) = Int
length(indices::EachStringIndex) = length(indices.s)
first(::EachStringIndex) = 1
last(indices::EachStringIndex) = lastindex(indices.s)
iterate(indices::EachStringIndex, i::Int=1) = i > ncodeunits(indices.s) ? nothing : (i, nextind(indices.s, i))

function iterate(r::Iterators.Reverse{<:AbstractString}, i::Int=lastindex(r.itr))
    return i < 1 ? nothing : (r.itr[i], prevind(r.itr, i))
end
function iterate(r::Iterators.Reverse{<:EachStringIndex}, i::Int=lastindex(r.itr.s))
    return i < 1 ? nothing : (i, prevind(r.itr.s, i))
end

function cmp(a::AbstractString, b::AbstractString)
    next_a, next_b = iterate(a), iterate(b)
    while next_a !== nothing && next_b !== nothing
        next_a[1] == next_b[1] || return cmp(next_a[1], next_b[1])
        next_a, next_b = iterate(a, next_a[2]), iterate(b, next_b[2])
    end
    return (next_a !== nothing) - (next_b !== nothing)
end

==(a::AbstractString, b::AbstractString) = cmp(a, b) == 0
isless(a::AbstractString, b::AbstractString) = cmp(a, b) < 0

# Up to this many bytes, a vector of the characters is quicker to work on than a buffer.
const MOST_LISTED_BYTES = 65536

is_listable(s::AbstractString) = s isa ByteString && ncodeunits(s) <= MOST_LISTED_BYTES

function mapped_char(f, c::AbstractChar)
    mapped = f(c)
    mapped isa AbstractChar || throw(ArgumentError(
        "map(f, s::AbstractString) requires f to return AbstractChar; try map(f, collect(s)) or a comprehension instead"))
    return Char(mapped)
end

function map(f, s::AbstractString)
    is_listable(s) || return Core.opaque(written_chars)(mapped_char(f, c) for c in s)::String
    chars = collect(s)
    for i in eachindex(chars)
        chars[i] = mapped_char(f, chars[i])
    end
    return String(chars)
end

function written_chars(chars)
    out = empty_buffer()
    for c in chars
        write(out, Char(c))
    end
    return take_string!(out)
end

function filter(keep, s::AbstractString)
    return is_listable(s) ? String(filter(keep, collect(s))) : Core.opaque(written_chars)(Filter(keep, s))::String
end
