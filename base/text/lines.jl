# Reading a stream up to a delimiter, and line by line.

# Up to and including `delimiter`, or to the end.
function read_through(io::IO, delimiter::UInt8)
    out = empty_buffer()
    while !eof(io)
        byte = read(io, UInt8)
        write(out, byte)
        byte == delimiter && break
    end
    return take_string!(out)
end

read_through(io::AbstractPipe, delimiter::UInt8) = read_through(pipe_reader(io), delimiter)

function read_until(io::IO, delimiter::String, keep::Bool)
    isempty(delimiter) && return ""
    final = codeunit(delimiter, ncodeunits(delimiter))
    out = empty_buffer()
    while !eof(io)
        write(out, read_through(io, final))
        start = out.size - ncodeunits(delimiter)
        if start >= 0 && buffer_text(out, start, ncodeunits(delimiter)) == delimiter
            return buffer_text(out, 0, keep ? out.size : start)
        end
    end
    return take_string!(out)
end

readuntil(io::IO, delimiter::TextPiece; keep::Bool=false) = read_until(io, String(string(delimiter)), keep)
readuntil(io::IO, delimiter::UInt8; keep::Bool=false) = readuntil(io, [delimiter]; keep)

function readuntil(io::IO, delimiter::AbstractVector{T}; keep::Bool=false) where {T}
    T === UInt8 && return bytes_of_string(read_until(io, string_of_bytes(delimiter), keep))
    items = T[]
    n = length(delimiter)
    while n > 0 && !eof(io)
        push!(items, read(io, T))
        length(items) >= n && last(items, n) == delimiter && return keep ? items : resize!(items, length(items) - n)
    end
    return items
end

readuntil(io::IO, delimiter::Number; keep::Bool=false) = readuntil(io, [delimiter]; keep)

function readline(io::IO=stdin; keep::Bool=false)
    line = read_through(io, 0x0a)::String
    return keep ? line : String(chomp(line))
end

readlines(io::IO=stdin; keep::Bool=false) = collect(eachline(io; keep))
copyuntil(out::IO, io::IO, delimiter; keep::Bool=false) = (write(out, readuntil(io, delimiter; keep)); out)
copyline(out::IO, io::IO; keep::Bool=false) = (write(out, readline(io; keep)); out)

struct EachLine{IOT<:IO}
    stream::IOT
    ondone::Function
    keep::Bool
    function EachLine(stream::IO=stdin; ondone::Function=Returns(nothing), keep::Bool=false)
        return new{typeof(stream)}(stream, ondone, keep)
    end
end

eachline(io::IO=stdin; keep::Bool=false) = EachLine(io; keep)
eltype(::Type{<:EachLine}) = String
IteratorSize(::Type{<:EachLine}) = SizeUnknown()
isdone(lines::EachLine, state...) = eof(lines.stream)

function iterate(lines::EachLine, state=nothing)
    eof(lines.stream) || return (readline(lines.stream; keep=lines.keep), nothing)
    lines.ondone()
    return nothing
end

function iterate(r::Iterators.Reverse{<:EachLine}, unread::Vector{String}=collect(r.itr))
    return isempty(unread) ? nothing : (pop!(unread), unread)
end

last(lines::EachLine) = first(Iterators.reverse(lines))

function countlines(io::IO; eol::AbstractChar='\n')
    isascii(eol) || throw(ArgumentError("only ASCII line terminators are supported"))
    n = 0
    while !eof(io)
        read_through(io, UInt8(eol))
        n += 1
    end
    return n
end
