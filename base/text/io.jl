# What any stream can do, given `write(io, ::UInt8)`, `read(io, UInt8)` and `eof(io)`.
# For speed a stream adds `write(io, ::String)`, `read_text` and `read_through`.

struct EOFError <: Exception end

function close end
function eof end
function isopen end
function position end
function seek end
function seekend end
function skip end
function bytesavailable end
function closewrite end

flush(::IO) = nothing
reseteof(::IO) = nothing
seekstart(io::IO) = seek(io, 0)
isreadable(io::IO) = isopen(io)
iswritable(io::IO) = isopen(io)
isreadonly(io::IO) = isreadable(io) && !iswritable(io)
lock(::IO) = nothing
unlock(::IO) = nothing

# Writing

write(io::IO, ::UInt8) = error(typeof(io), " does not support byte I/O")
write(io::IO, c::Char) = write(io, string(c))
write(io::IO, name::Symbol) = write(io, String(name))
write(io::IO, s::AbstractString) = write(io, String(s))
write(io::IO, x::Union{Bool,Int8}) = write(io, convert_int(UInt8, x))
write(io::IO, z::Complex) = write(io, real(z), imag(z))
write(io::IO, x::Rational) = write(io, numerator(x), denominator(x))
write(io::IO, x::Ref) = write(io, [x[]])
write(io::IO, from::IO) = write(io, read(from, String))
write(io::IO, x) = throw(MethodError(write, (io, x)))
write(io::IO, x, others...) = write(io, x)::Int + sum(other -> write(io, other)::Int, others)

function write(io::IO, s::ByteString)
    s isa String || return write(io, String(s))
    written = 0
    for i in 1:ncodeunits(s)
        written += write(io, codeunit(s, i))::Int
    end
    return written
end

const WideScalar = Union{Int16,UInt16,Int32,UInt32,Int64,UInt64,Int128,UInt128,Float16,Float32,Float64}

# The bytes of a bits value as they lie in memory, with zeros for padding.
function memory_text(x::T) where {T}
    if isprimitivetype(T)
        sizeof(T) == 16 && return memory_text((raw_bits(x) % UInt64, (raw_bits(x) >> 64) % UInt64))
        return native_pure(:word_to_bytes, String, convert_int(Int, raw_bits(x)), sizeof(T))
    end
    text = ""
    for i in 1:fieldcount(T)
        text = string(text, '\0'^(Int(fieldoffset(T, i)) - sizeof(text)), memory_text(getfield(x, i)))
    end
    return text * '\0'^(sizeof(T) - sizeof(text))
end

function from_memory_text(::Type{T}, text::String, offset::Int) where {T}
    if isprimitivetype(T)
        low = native_pure(:word_from_bytes, UInt64, (text, offset, min(sizeof(T), 8)))
        sizeof(T) == 16 || return from_raw_bits(T, low)::T
        return from_raw_bits(T, UInt128(from_memory_text(UInt64, text, offset + 8)) << 64 | low)::T
    end
    fields = ntuple(i -> from_memory_text(fieldtype(T, i), text, offset + Int(fieldoffset(T, i))), fieldcount(T))
    return (T <: Tuple ? fields : _splat_new(T, fields))::T
end

write(io::IO, x::WideScalar) = write(io, memory_text(x))

function write(io::IO, A::AbstractArray{T}) where {T}
    T === UInt8 && return write(io, string_of_bytes(A))
    isbitstype(T) || error("`write` is not supported on non-isbits arrays")
    return write(io, join(memory_text(x) for x in A))
end

# Reading

read(io::IO, ::Type{UInt8}) = error(typeof(io), " does not support byte I/O")

# At most `limit` bytes.
function read_text(io::IO, limit::Int)
    out = empty_buffer()
    while out.size < limit && !eof(io)
        write(out, read(io, UInt8))
    end
    return take_string!(out)
end

function read_exactly(io::IO, n::Int)
    out = empty_buffer()
    for _ in 1:n
        write(out, read(io, UInt8))
    end
    return take_string!(out)
end

read(io::IO, ::Type{String}) = read_text(io, typemax(Int))
read(io::IO, limit::Integer=typemax(Int)) = bytes_of_string(read_text(io, Int(limit)))
read(io::IO, ::Type{Int8}) = read(io, UInt8) % Int8
read(io::IO, ::Type{Bool}) = read(io, UInt8) != 0
read(io::IO, ::Type{T}) where {T<:WideScalar} = from_memory_text(T, read_exactly(io, sizeof(T)), 0)
read(io::IO, ::Type{Complex{T}}) where {T<:Real} = Complex{T}(read(io, T), read(io, T))
read(io::IO, ::Type{Rational{T}}) where {T<:Integer} = read(io, T) // read(io, T)
read(::IO, T::Type) = error("The IO stream does not support reading objects of type $T.")
readchomp(source) = chomp(read(source, String))
readavailable(io::IO) = eof(io) ? UInt8[] : read(io, bytesavailable(io))

function read(io::IO, ::Type{Char})
    lead = read(io, UInt8)
    bits = UInt32(lead) << 24
    0xc0 <= lead < 0xf8 || return convert_int(Char, bits)
    for following in 1:leading_ones(lead)-1
        !eof(io) && is_continuation(peek(io, UInt8)) || break
        bits |= UInt32(read(io, UInt8)) << (24 - 8 * following)
    end
    return convert_int(Char, bits)
end

function read!(io::IO, A::AbstractArray{T}) where {T}
    text = isbitstype(T) ? read_exactly(io, length(A) * sizeof(T)) : ""
    for (k, i) in enumerate(eachindex(A))
        A[i] = isbitstype(T) ? from_memory_text(T, text, (k - 1) * sizeof(T)) : read(io, T)
    end
    return A
end

read!(io::IO, x::Ref{T}) where {T} = (x[] = from_memory_text(T, read_exactly(io, sizeof(T)), 0); x)

function readbytes!(io::IO, bytes::AbstractArray{UInt8}, limit::Integer=length(bytes))
    got = read(io, limit)
    length(got) > length(bytes) && resize!(bytes, length(got))
    copyto!(bytes, got)
    return length(got)
end

peek(io::IO) = peek(io, UInt8)

function peek(io::IO, ::Type{T}) where {T}
    mark(io)
    try
        return read(io, T)::T
    finally
        reset(io)
    end
end

# A stream that can be marked has a field `mark`, which is -1 when it is not.
mark(io::IO) = io.mark = position(io)
ismarked(io::IO) = io.mark >= 0

function unmark(io::IO)
    was_marked = ismarked(io)
    io.mark = -1
    return was_marked
end

function reset(io::IO)
    ismarked(io) || throw(ArgumentError("$(typeof(io)) not marked"))
    marked = io.mark
    seek(io, marked)
    io.mark = -1
    return marked
end

function skipchars(predicate, io::IO; linecomment=nothing)
    while !eof(io)
        c = peek(io, Char)
        c === linecomment ? readline(io) : predicate(c) ? read(io, Char) : break
    end
    return io
end

struct ReadEachIterator{T,IOT<:IO}
    stream::IOT
end

readeach(io::IO, ::Type{T}) where {T} = ReadEachIterator{T,typeof(io)}(io)
function iterate(each::ReadEachIterator{T}, state=nothing) where {T}
    return eof(each.stream) ? nothing : (read(each.stream, T), nothing)
end
IteratorSize(::Type{<:ReadEachIterator}) = SizeUnknown()
isdone(each::ReadEachIterator, state...) = eof(each.stream)

# A stream that passes its work to `pipe_reader(io)` and `pipe_writer(io)`.
abstract type AbstractPipe <: IO end

function pipe_reader end
function pipe_writer end

write(io::AbstractPipe, byte::UInt8) = write(pipe_writer(io), byte)
write(io::AbstractPipe, s::String) = write(pipe_writer(io), s)
read(io::AbstractPipe, ::Type{UInt8}) = read(pipe_reader(io), UInt8)
peek(io::AbstractPipe, ::Type{T}) where {T} = peek(pipe_reader(io), T)
read_text(io::AbstractPipe, limit::Int) = read_text(pipe_reader(io), limit)
isopen(io::AbstractPipe) = isopen(pipe_writer(io)) || isopen(pipe_reader(io))
close(io::AbstractPipe) = (close(pipe_writer(io)); close(pipe_reader(io)))

Core.@each f (flush, iswritable, closewrite) begin
    f(io::AbstractPipe) = f(pipe_writer(io))
end

Core.@each f (eof, isreadable, bytesavailable, mark, unmark, reset, ismarked) begin
    f(io::AbstractPipe) = f(pipe_reader(io))
end

# On a stream, the bits fill whole 64-bit words.
function write(io::IO, B::BitArray)
    bytes = zeros(UInt8, 8 * cld(length(B), 64))
    for (i, bit) in enumerate(B)
        bytes[cld(i, 8)] |= UInt8(bit) << mod(i - 1, 8)
    end
    return write(io, bytes)
end

function read!(io::IO, B::BitArray)
    bytes = read!(io, zeros(UInt8, 8 * cld(length(B), 64)))
    foreach(i -> B[i] = isodd(bytes[cld(i, 8)] >> mod(i - 1, 8)), 1:length(B))
    return B
end
