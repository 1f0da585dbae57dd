struct SplitIterator{S<:AbstractString,F}
    str::S
    splitter::F
    limit::Int
    keepempty::Bool
end

struct RSplitIterator{S<:AbstractString,F}
    str::S
    splitter::F
    limit::Int
    keepempty::Bool
end

# What `findnext` takes for a pattern.
searchable(pattern) = pattern
searchable(c::AbstractChar) = c
searchable(chars::Chars) = in(chars)

# The index just after a character or range that was found.
index_after(s::AbstractString, found) = isempty(found) ? first(found) : nextind(s, last(found))

Core.@each (each, Iterator) ((eachsplit, SplitIterator), (eachrsplit, RSplitIterator)) begin
    function each(s::AbstractString, splitter; limit::Integer=0, keepempty::Bool=true)
        return Iterator(s, searchable(splitter), Int(limit), keepempty)
    end
    each(s::AbstractString; limit::Integer=0, keepempty::Bool=false) = each(s, isspace; limit, keepempty)
    eltype(::Type{<:Iterator{S}}) where {S} = S <: SubString ? S : SubString{S}
    IteratorSize(::Type{<:Iterator}) = SizeUnknown()
end

# The state is where the next piece starts (0 after the last), and how many came before it.
function iterate(pieces::SplitIterator, (start, n)::Tuple{Int,Int}=(1, 0))
    start == 0 && return nothing
    s = pieces.str
    from = start
    while n != pieces.limit - 1 && from <= ncodeunits(s)
        found = findnext(pieces.splitter, s, from)
        (found === nothing || first(found) > ncodeunits(s)) && break
        stop, after = first(found), index_after(s, found)
        if after == start
            from = nextind(s, from)   # an empty match splits nothing off the front
        elseif pieces.keepempty || start < stop
            return between(s, start, stop), (after, n + 1)
        else
            from = start = after
        end
    end
    return pieces.keepempty || start <= ncodeunits(s) ? (from_index(s, start), (0, n + 1)) : nothing
end

# The state is the index after the next piece (0 after the last), and how many came before it.
function iterate(pieces::RSplitIterator, (stop, n)::Tuple{Int,Int}=(ncodeunits(pieces.str) + 1, 0))
    stop == 0 && return nothing
    s = pieces.str
    from = prevind(s, stop)
    while n != pieces.limit - 1 && from >= 1
        found = findprev(pieces.splitter, s, from)
        found === nothing && break
        before, start = first(found), index_after(s, found)
        if start == 1
            break   # an empty match at the front splits nothing off
        elseif pieces.keepempty || start < stop
            return between(s, start, stop), (before, n + 1)
        else
            stop = before
            from = prevind(s, stop)
        end
    end
    return pieces.keepempty || stop > 1 ? (between(s, 1, stop), (0, n + 1)) : nothing
end

function split(s::AbstractString, splitter; limit::Integer=0, keepempty::Bool=true)
    return split_all(s, splitter, Int(limit), keepempty)
end
split(s::AbstractString; limit::Integer=0, keepempty::Bool=false) = split_all(s, isspace, Int(limit), keepempty)
rsplit(s::AbstractString, splitter...; options...) = reverse!(collect(eachrsplit(s, splitter...; options...)))

split_all(s, splitter, limit::Int, keepempty::Bool) = collect(eachsplit(s, splitter; limit, keepempty))

function split_all(s::ByteString, splitter::Union{Char,ByteString}, limit::Int, keepempty::Bool)
    return vector_of(native(:text_split, Store{SubString{String}}, span(s), span(splitter), limit, keepempty))
end

function split_all(s::ByteString, ::typeof(isspace), limit::Int, keepempty::Bool)
    return vector_of(native(:text_split_spaces, Store{SubString{String}}, span(s), limit, keepempty))
end
