# Graphemes

using .Unicode: GraphemeIterator

Unicode.graphemes(s::AbstractString) = GraphemeIterator(s)

function Unicode.graphemes(s::AbstractString, range::AbstractUnitRange{<:Integer})
    m, n = Int(first(range)), Int(last(range))
    m > 0 || throw(ArgumentError("starting index $m is not ≥ 1"))
    n < m && return SubString(s, 1, 0)
    start = stop = 1
    for k in 1:n
        stop > ncodeunits(s) && throw(BoundsError(s, stop))
        k == m && (start = stop)
        stop = grapheme_end(s, stop)
    end
    return between(s, start, stop)
end

grapheme_end(s::ByteString, i::Int) = native_pure(:text_grapheme_end, Int, span(s), i)
grapheme_end(s::AbstractString, i::Int) = nextind(s, i, length(first(Unicode.graphemes(String(from_index(s, i))))))

function iterate(g::GraphemeIterator, i::Int=1)
    i > ncodeunits(g.s) && return nothing
    stop = grapheme_end(g.s, i)
    return between(g.s, i, stop), stop
end

eltype(::Type{GraphemeIterator{S}}) where {S} = S <: SubString ? S : SubString{S}
length(g::GraphemeIterator) = count(Returns(true), g)
==(a::GraphemeIterator, b::GraphemeIterator) = a.s == b.s
hash(g::GraphemeIterator, h::UInt) = hash(g.s, h)
isless(a::GraphemeIterator, b::GraphemeIterator) = isless(a.s, b.s)
function show(io::IO, g::GraphemeIterator{S}) where {S}
    print(io, "length-", length(g), " GraphemeIterator{", S, "} for \"", g.s, "\"")
end

# Normalisation

const LOOKALIKES = (
    "\u2018\u2019\u2bc\u2c8" => '\'', "\u2212" => '-', "\u2044\u2215" => '/', "\u2236" => ':', "\u2039\u2329\u3008" => '<',
    "\u203a\u232a\u3009" => '>', "\u2216" => '\\', "\u2c4\u2c6\u2038\u2303" => '^', "\u2cd" => '_', "\u2cb" => '`',
    "\u2223" => '|', "\u223c" => '~',
)

function lumped(c::Char)
    category = Unicode.category_abbrev(c)
    category == "Zs" && return ' '
    category == "Pd" && return '-'
    category == "Pc" && return '_'
    for (lookalikes, plain) in LOOKALIKES
        c in lookalikes && return plain
    end
    return c
end

is_ignorable(c::Char) = Unicode.isassigned(c) && occursin(Regex("\\p{Default_Ignorable_Code_Point}"), string(c))
is_mark(c::Char) = in_categories(c, 6, 8)
decomposed(text::String, compat::Bool) = native(:text_decompose, String, text, compat)

function Unicode.normalize(s::AbstractString, form::Symbol)
    form in (:NFC, :NFD, :NFKC, :NFKD) || throw(ArgumentError(":$form is not one of :NFC, :NFD, :NFKC, :NFKD"))
    return Unicode.normalize(s; decompose=form in (:NFD, :NFKD), compat=form in (:NFKC, :NFKD))
end

# `stable` changes nothing: no character that is excluded from composition is ever composed.
function Unicode.normalize(
    s::AbstractString;
    stable::Bool=false, compat::Bool=false, compose::Bool=true, decompose::Bool=false, stripignore::Bool=false,
    rejectna::Bool=false, newline2ls::Bool=false, newline2ps::Bool=false, newline2lf::Bool=false, stripcc::Bool=false,
    casefold::Bool=false, lump::Bool=false, stripmark::Bool=false, chartransform=identity,
)
    if (compat || stripmark) && !(compose || decompose)
        throw(ArgumentError("compat=true or stripmark=true require compose=true or decompose=true"))
    end
    newline2ls + newline2ps + newline2lf > 1 && throw(ArgumentError("only one newline conversion may be specified"))
    text = String(s)
    isvalid(text) || error("Invalid UTF-8 string")
    chartransform === identity || (text = map(c -> Char(chartransform(UInt32(c))), text))
    rejectna && !all(Unicode.isassigned, text) && error("Unassigned Unicode code point found in UTF-8 string.")
    (compose || decompose) && (text = decomposed(text, compat))
    stripignore && (text = filter(!is_ignorable, text))
    lump && (text = map(lumped, text))
    stripmark && (text = filter(!is_mark, text))
    casefold && (text = native(:text_fold_case, String, text))
    newline = newline2lf ? "\n" : newline2ls ? "\u2028" : newline2ps ? "\u2029" : stripcc ? " " : nothing
    newline === nothing || (text = replace(text, "\r\n" => newline, ('\r', '\n', '\u85') => newline))
    stripcc && (text = replace(text, ('\v', '\f') => newline, '\t' => ' ', (c -> iscntrl(c) && c != '\n') => ""))
    return decompose ? decomposed(text, compat) : compose ? native(:text_compose, String, text) : text
end
