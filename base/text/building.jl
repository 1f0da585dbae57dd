# Making strings from pieces.

# What `print` writes for `x`. The common types need no buffer.
printed(x) = sprint(print, x)
printed(s::String) = s
printed(s::Union{SubString{String},Symbol}) = String(s)
printed(x::Union{Int,Bool,Char}) = string(x)

printed(x::Float64) = prints_as_usual(x) ? string(x) : sprint(print, x)

# Programs do redefine `show` for floats, and interpolation must follow.
function prints_as_usual(::T) where {T}
    is_ours(f) = getfield(Core._chosen_method(Tuple{typeof(f),IOBuffer,T}), 1) === Base
    return is_ours(print) && is_ours(show)
end

string() = ""
string(s::AbstractString) = s
string(s::ByteString) = String(s)
string(name::Symbol) = relabel(String, name)

const ASCII_STRINGS = store_mapped(String, code -> native_pure(:char_text, String, ascii_char(code)), 0:127, 128)

@inline function string(c::Char)
    code = fld_int(convert_int(Int, c), 16777216)
    isascii(c) && ascii_char(code) === c && return store_get(ASCII_STRINGS, add_int(code, 1))
    return native_pure(:char_text, String, c)
end

# How natives take a part of a text: as a span, or as a number between an empty string and a mark of its
# type. Neither needs a string of its own on its way into another.
piece(x) = printed_span(x)
piece(n::Int) = ("", n, -1)
unprinted_float(x::Float64) = ("", x, -2)
float_piece(x) = x isa Float64 && prints_as_usual(x) ? unprinted_float(x) : piece(x)
is_unprinted(x) = x isa Union{Int,Float64,SubString{String}}
concat_pieces(pieces...) = native(:text_concat, String, pieces...)
print_piece(io::IO, part) = (write(io, concat_pieces(part)); nothing)

# Unrolled, so that a short interpolation is one concatenation in one method.
function string(parts...)
    n = nfields(parts)
    parts isa LongTuple && return join(getfield(parts, i) for i in 1:n)
    lt_int(1, n) && !all_true(map(!is_unprinted, parts)) && return concat_pieces(map(float_piece, parts)...)
    lt_int(6, n) && return string_concat(map(printed, parts)...)
    a = printed(getfield(parts, 1))
    n === 1 && return a
    b = printed(getfield(parts, 2))
    n === 2 && return string_concat(a, b)
    c = printed(getfield(parts, 3))
    n === 3 && return string_concat(a, b, c)
    d = printed(getfield(parts, 4))
    n === 4 && return string_concat(a, b, c, d)
    e = printed(getfield(parts, 5))
    n === 5 && return string_concat(a, b, c, d, e)
    return string_concat(a, b, c, d, e, printed(getfield(parts, 6)))
end

const TextPiece = Union{AbstractString,AbstractChar}

*(a::String, b::String) = string_concat(a, b)
*(text::TextPiece, others::TextPiece...) = string(text, others...)
^(text::TextPiece, n::Integer) = repeat(text, n)

function repeat(text::TextPiece, n::Integer)
    n < 0 && throw(ArgumentError("can't repeat a $(text isa AbstractChar ? "character" : "string") $n times"))
    return native(:text_repeat, String, span(text), Int(n))
end

function pieces_of(items)
    pieces = store_new(Tuple{String,Int,Int}, items isa Union{Array,Tuple,Generator{<:Union{Array,UnitRange{Int}}}} ? length(items) : 0)
    n = 0
    for item in items
        n = assume_length(n) + 1
        part = item isa String ? span(item) : item isa SubString{String} ? span(item) : item isa Int ? piece(item) :
            item isa Char ? span(item) : span(printed(item)::String)
        store_set!(pieces, n, part)
    end
    return pieces
end

printed_span(x) = x isa Union{ByteString,Char} ? span(x) : span(printed(x)::String)

function join(items, delimiter="", last=delimiter)
    gap, last_gap = printed_span(delimiter), printed_span(last)
    if items isa Vector{String}
        return native(:text_join, String, getfield(items, :store), getfield(items, :offset), gap, last_gap)
    elseif items isa Vector{Char} && getfield(gap, 3) == getfield(last_gap, 3) == 0
        return native(:text_from_chars, String, getfield(items, :store), getfield(items, :offset))
    elseif items isa Vector{SubString{String}}
        return native(:text_join_pieces, String, getfield(items, :store), getfield(items, :offset), gap, last_gap)
    end
    return native(:text_join_pieces, String, pieces_of(items), 0, gap, last_gap)
end

function join(io::IO, items, delimiter="")
    is_first = true
    for item in items
        is_first || print(io, delimiter)
        is_first = false
        print(io, item)
    end
    return nothing
end

function join(io::IO, items, delimiter, last)
    next = iterate(items)
    is_first = true
    while next !== nothing
        item, state = next
        next = iterate(items, state)
        is_first || print(io, next === nothing ? last : delimiter)
        is_first = false
        print(io, item)
    end
    return nothing
end

# A string that is built when it is first read.
mutable struct LazyString <: AbstractString
    const parts::Tuple
    str::Union{Nothing,String}
    LazyString(@nospecialize(parts...)) = new(parts, nothing)
end

function String(lazy::LazyString)
    lazy.str === nothing && (lazy.str = join(lazy.parts))
    return lazy.str::String
end

span(lazy::LazyString) = span(String(lazy))
ncodeunits(lazy::LazyString) = ncodeunits(String(lazy))
codeunit(::LazyString) = UInt8
codeunit(lazy::LazyString, i::Int) = codeunit(String(lazy), i)
isvalid(lazy::LazyString, i::Int) = isvalid(String(lazy), i)
iterate(lazy::LazyString, i::Int) = iterate(String(lazy), i)

macro lazy_str(text)
    parts = Any[]
    start = 1
    while (dollar = findnext('$', text, start)) !== nothing
        start < dollar && push!(parts, byte_slice(text, start, dollar - 1))
        part, start = Meta.parseatom(text, dollar + 1; filename=string(__source__.file))
        push!(parts, esc(part))
    end
    start <= ncodeunits(text) && push!(parts, text[start:end])
    return :(LazyString($(parts...)))
end
