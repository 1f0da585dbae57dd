mutable struct IOBuffer <: IO
    bytes::Bytes
    size::Int
    ptr::Int       # the position of the next byte, from 1
    room::Int      # a write at `ptr` that ends within this needs no other check
    readable::Bool
    writable::Bool
    seekable::Bool
    append::Bool
    maxsize::Int
    mark::Int
    source::Union{Nothing,AbstractVector{UInt8}}   # the caller's vector, which sees every write

    function IOBuffer(bytes::Bytes, readable::Bool, writable::Bool, append::Bool, maxsize::Int)
        return new(bytes, 0, 1, -1, readable, writable, true, append, maxsize, -1, nothing)
    end
end

const GenericIOBuffer = IOBuffer
const NO_LIMIT = 9223372036854775807

new_bytes(n::Int) = native(:bytes_new, Bytes, n)

const FIRST_ROOM = 64

function empty_buffer()
    io = IOBuffer(new_bytes(FIRST_ROOM), true, true, false, NO_LIMIT)
    io.room = FIRST_ROOM
    return io
end

function IOBuffer(; read=true, write=true, append=nothing, truncate=true, maxsize::Integer=NO_LIMIT, sizehint=nothing)
    maxsize < 0 && throw(ArgumentError("negative maxsize"))
    return IOBuffer(new_bytes(0), read !== false, write !== false, append === true, Int(maxsize))
end

function IOBuffer(s::ByteString)
    io = IOBuffer(native(:bytes_from_string, Bytes, String(s)), true, false, false, NO_LIMIT)
    io.size = ncodeunits(s)
    return io
end

function IOBuffer(
    data::AbstractVector{UInt8};
    read=nothing, write=nothing, append=nothing, truncate=nothing, maxsize::Integer=NO_LIMIT, sizehint=nothing,
)
    maxsize < 0 && throw(ArgumentError("negative maxsize"))
    io = IOBuffer(string_of_bytes(data))
    io.append = append === true
    io.writable = something(write, truncate === true || io.append)
    io.readable = something(read, !io.writable)
    io.maxsize = maxsize
    io.size = something(truncate, write === true && read !== true && !io.append) ? 0 : min(io.size, maxsize)
    io.writable && (io.source = data)
    return io
end

function PipeBuffer(data::AbstractVector{UInt8}=UInt8[]; maxsize::Integer=NO_LIMIT)
    io = IOBuffer(data; read=true, write=true, append=true, maxsize)
    io.seekable = false
    io.source = nothing
    return io
end

function copy(io::IOBuffer)
    other = IOBuffer(native(:bytes_resize, Bytes, io.bytes, io.size), io.readable, io.writable, io.append, io.maxsize)
    other.size, other.ptr, other.seekable, other.mark = io.size, io.ptr, io.seekable, io.mark
    return other
end

function show(io::IO, b::IOBuffer)
    print(io, "IOBuffer(data=UInt8[...], readable=", b.readable, ", writable=", b.writable, ", seekable=", b.seekable)
    print(io, ", append=", b.append, ", size=", b.size, ", maxsize=", b.maxsize == NO_LIMIT ? "Inf" : b.maxsize)
    print(io, ", ptr=", b.ptr, ", mark=", b.mark, ")")
end

@noinline function throw_buffer_refusal(action::String, quality::String)
    throw(ArgumentError("$action failed, IOBuffer is not $quality"))
end

# Writing

@inline function write(io::IOBuffer, s::String)
    n = string_length(s)
    at = sub_int(assume_length(getfield(io, :ptr)), 1)
    stop = add_int(at, n)
    le_int(stop, getfield(io, :room)) || return write_checked(io, s)
    bytes = getfield(io, :bytes)
    n === 1 ? bytes_set!(bytes, at, string_byte(s, 1)) : native(:bytes_write_string, Nothing, bytes, at, s, 0, n)
    advance_to!(io, stop)
    return n
end

@inline function write(io::IOBuffer, byte::UInt8)
    stop = assume_length(getfield(io, :ptr))
    le_int(stop, getfield(io, :room)) || return write_checked(io, string(ascii_char(byte)))
    bytes_set!(getfield(io, :bytes), sub_int(stop, 1), byte)
    advance_to!(io, stop)
    return 1
end

write(io::IOBuffer, c::Char) = isascii(c) ? write(io, convert_int(UInt8, codepoint(c))) : write(io, string(c))

function print_piece(io::IOBuffer, part)
    at = sub_int(assume_length(getfield(io, :ptr)), 1)
    stop = native(:bytes_write_piece, Union{Nothing,Int}, getfield(io, :bytes), at, getfield(io, :room), part)
    stop === nothing ? write_checked(io, concat_pieces(part)) : advance_to!(io, assume_length(stop))
    return nothing
end

write(io::IOBuffer, s::SubString{String}) = (print_piece(io, span(s)); ncodeunits(s))

@inline function advance_to!(io::IOBuffer, stop::Int)
    setfield!(io, :ptr, add_int(stop, 1))
    lt_int(assume_length(getfield(io, :size)), stop) && setfield!(io, :size, stop)
    return nothing
end

@noinline function write_checked(io::IOBuffer, s::String)
    io.writable || throw_buffer_refusal("ensureroom", "writeable")
    io.seekable || Core.opaque(discard_read!)(io, string_length(s))
    at = io.append ? io.size : io.ptr - 1
    n = max(0, min(string_length(s), io.maxsize - at))
    reserve!(io, at + n)
    native(:bytes_write_string, Nothing, io.bytes, at, s, 0, n)
    io.append ? (io.size = at + n) : advance_to!(io, at + n)
    io.source === nothing || Core.opaque(write_through!)(io.source, at, s, n)
    return n
end

function reserve!(io::IOBuffer, size::Int)
    if bytes_length(io.bytes) < size
        io.bytes = native(:bytes_grow, Bytes, io.bytes, size)
    end
    io.room = io.append || io.source !== nothing ? -1 : min(bytes_length(io.bytes), io.maxsize)
    return nothing
end

function write_through!(source::AbstractVector{UInt8}, at::Int, s::String, n::Int)
    length(source) < at + n && source isa Vector && resize!(source, at + n)
    copyto!(source, at + 1, codeunits(s), 1, min(n, length(source) - at))
end

# A pipe forgets what has been read, once that is half of it or stands in the way of `wanted` more bytes.
function discard_read!(io::IOBuffer, wanted::Int)
    spent = ismarked(io) ? min(io.mark, io.ptr - 1) : io.ptr - 1
    spent > 0 && (2 * spent >= io.size || wanted > io.maxsize - io.size) || return
    native(:bytes_move, Nothing, io.bytes, 0, io.bytes, spent, io.size - spent)
    io.size -= spent
    io.ptr -= spent
    ismarked(io) && (io.mark -= spent)
    return
end

function truncate(io::IOBuffer, n::Integer)
    io.writable || throw_buffer_refusal("truncate", "writeable")
    io.seekable || throw_buffer_refusal("truncate", "seekable")
    n < 0 && throw(ArgumentError("truncate failed, n bytes must be ≥ 0, got $n"))
    n > io.maxsize && throw(ArgumentError("truncate failed, $n bytes is exceeds IOBuffer maxsize $(io.maxsize)"))
    reserve!(io, Int(n))
    n > io.size && native(:bytes_fill, Nothing, io.bytes, io.size, Int(n) - io.size, 0x00)
    io.size = n
    io.ptr = min(io.ptr, io.size + 1)
    io.mark > n && unmark(io)
    return io
end

# Reading

buffer_text(io::IOBuffer, start::Int, n::Int) = native(:bytes_to_string, String, io.bytes, start, n)

function take_string!(io::IOBuffer)
    start = io.seekable ? 0 : io.ptr - 1
    text = buffer_text(io, start, io.size - start)
    io.mark = -1
    if io.writable
        io.size = 0
        io.ptr = 1
        io.source = nothing
    end
    return text
end

take!(io::IOBuffer) = bytes_of_string(take_string!(io))
check_readable(io::IOBuffer) = io.readable ? nothing : throw_buffer_refusal("read", "readable")

function peek(io::IOBuffer, ::Type{UInt8})
    check_readable(io)
    eof(io) && throw(EOFError())
    return bytes_get(io.bytes, assume_length(io.ptr) - 1)
end

function read(io::IOBuffer, ::Type{UInt8})
    byte = peek(io, UInt8)
    io.ptr = assume_length(io.ptr) + 1
    return byte
end

function peek(io::IOBuffer, ::Type{T}) where {T}
    start = io.ptr
    x = read(io, T)
    io.ptr = start
    return x
end

function read_text(io::IOBuffer, limit::Int)
    check_readable(io)
    n = clamp(limit, 0, bytesavailable(io))
    text = buffer_text(io, io.ptr - 1, n)
    io.ptr += n
    return text
end

function read_exactly(io::IOBuffer, n::Int)
    check_readable(io)
    return n <= bytesavailable(io) ? read_text(io, n) : throw(EOFError())
end

function read_through(io::IOBuffer, delimiter::UInt8)
    return read_text(io, native(:bytes_count_through, Int, io.bytes, io.ptr - 1, bytesavailable(io), delimiter))
end

# State

eof(io::IOBuffer) = assume_length(io.ptr) > assume_length(io.size)
bytesavailable(io::IOBuffer) = io.size - io.ptr + 1
position(io::IOBuffer) = io.ptr - 1
filesize(io::IOBuffer) = io.seekable ? io.size : bytesavailable(io)
isreadable(io::IOBuffer) = io.readable
iswritable(io::IOBuffer) = io.writable
isopen(io::IOBuffer) = io.readable || io.writable || io.seekable || !eof(io)
seekend(io::IOBuffer) = (io.ptr = io.size + 1; io)

function seek(io::IOBuffer, n::Integer)
    if !io.seekable
        ismarked(io) || throw_buffer_refusal("seek", "seekable and is not marked")
        n == io.mark || throw_buffer_refusal("seek", "seekable and n != mark")
    end
    io.ptr = clamp(n, 0, io.size) + 1
    return io
end

function skip(io::IOBuffer, n::Integer)
    n < 0 && return seek(io, position(io) + n)
    io.ptr += min(n, bytesavailable(io))
    return io
end

function closewrite(io::IOBuffer)
    io.writable = false
    io.room = -1
    return nothing
end

function close(io::IOBuffer)
    closewrite(io)
    io.readable = io.seekable = false
    io.bytes = new_bytes(0)
    io.size = io.maxsize = 0
    io.ptr = 1
    io.mark = -1
    return nothing
end

# Julia's buffer keeps its bytes in a field `data`, which packages read.
struct BufferData <: DenseVector{UInt8}
    io::IOBuffer
end

size(data::BufferData) = (data.io.size,)
getindex(data::BufferData, i::Int) = (checkbounds(data, i); bytes_get(data.io.bytes, i - 1))
setindex!(data::BufferData, byte, i::Int) = (checkbounds(data, i); bytes_set!(data.io.bytes, i - 1, convert(UInt8, byte)); data)
getproperty(io::IOBuffer, name::Symbol) = name === :data ? BufferData(io) : getfield(io, name)
