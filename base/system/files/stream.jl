# Open files. At any time a stream holds bytes read ahead or bytes yet to be written, never both.

const FILE_BUFFER_SIZE = 32768

mutable struct IOStream <: BufferedInput
    const handle::Handle
    const name::String
    const buffer::IOBuffer
    const unwritten::IOBuffer
    const readable::Bool
    const writable::Bool
    is_open::Bool
    is_writing::Bool
    mark::Int
end

# The streams that are writing, which are flushed when the program ends.
const UNFLUSHED_FILES = IOStream[]

check_errno(action::String, errno::Int) = errno == 0 ? nothing : throw(SystemError(action, errno))
checked_result(action::String, (errno, result)::Tuple) = (check_errno(action, errno); result)

# Gives an error number, and a stream that is usable if that is 0.
function try_open(
    path::AbstractString, read::Bool, write::Bool, append::Bool, create::Bool, truncate::Bool, private::Bool,
)
    errno, handle = native(:file_open, Tuple{Int,Handle}, host_text(path), read, write, append, create, truncate,
        private)
    return errno, IOStream(handle, "<file $path>", pipe_buffer(), empty_buffer(), read, write, errno == 0, false, -1)
end

function open_file(path::AbstractString, read::Bool, write::Bool, append::Bool, create::Bool, truncate::Bool)
    errno, io = try_open(path, read, write, append, create, truncate, false)
    errno == 0 || throw_unopened(String(path), errno)
    # A pipe or a terminal has no end to go to.
    append && native(:file_seek, Tuple{Int,Int}, io.handle, :end, 0)
    return io
end

function open(
    path::AbstractString; lock = true, read = nothing, write = nothing, create = nothing, truncate = nothing,
    append = nothing,
)
    write === true && read !== true && append !== true && (truncate = something(truncate, true))
    changes = truncate === true || append === true
    writes = something(write, changes)
    return open_file(path, something(read, !writes), writes, append === true, something(create, changes),
        truncate === true)
end

function open(path::AbstractString, mode::AbstractString; lock = true)
    mode in ("r", "r+", "w", "w+", "a", "a+") || throw(ArgumentError("invalid open mode: $mode"))
    kind, is_both = mode[1], ncodeunits(mode) == 2
    return open_file(path, is_both || kind == 'r', is_both || kind != 'r', kind == 'a', kind != 'r', kind == 'w')
end

function open(f::Function, args...; options...)
    io = open(args...; options...)
    try
        return f(io)
    finally
        close(io)
    end
end

show(io::IO, stream::IOStream) = print(io, "IOStream(", stream.name, ")")
isopen(io::IOStream) = io.is_open
isreadable(io::IOStream) = io.readable
iswritable(io::IOStream) = io.writable

function close(io::IOStream)
    io.is_open || return
    try
        flush(io)
    finally
        io.is_open = false
        drop_read_ahead!(io)
        check_errno("close", native(:file_close, Int, io.handle))
    end
    return
end

function refill!(io::IOStream)
    io.is_open && io.readable || return false
    flush(io)
    errno, text = native(:file_read, Tuple{Int,String}, io.handle, max(FILE_BUFFER_SIZE, bytesavailable(io.buffer)))
    errno == Libc.EISDIR || check_errno("read", errno)
    return write(io.buffer, text) > 0
end

drop_read_ahead!(io::IOStream) = (count = bytesavailable(io.buffer); io.buffer.ptr += count; count)
peek(io::IOStream, ::Type{T}) where {T} = peek(wait_for_bytes(io, sizeof(T)), T)
peek(io::IOStream, ::Type{UInt8}) = peek(wait_for_bytes(io, 1), UInt8)

Core.@each T (String, UInt8) begin
    function write(io::IOStream, data::T)
        io.is_writing || begin_writing!(io) || return 0
        count = write(io.unwritten, data)
        io.unwritten.size < FILE_BUFFER_SIZE || flush(io)
        return count
    end
end

@noinline function begin_writing!(io::IOStream)
    io.writable || throw(ArgumentError("write failed, IOStream is not writeable"))
    io.is_open || return false
    bytesavailable(io.buffer) > 0 && skip(io, 0)
    push!(UNFLUSHED_FILES, io)
    note_exit_work()
    return io.is_writing = true
end

@noinline function flush(io::IOStream)
    io.is_writing || return
    io.is_writing = false
    deleteat!(UNFLUSHED_FILES, findlast(other -> other === io, UNFLUSHED_FILES)::Int)
    note_exit_work()
    return check_errno("flush", native(:file_write, Int, io.handle, take_string!(io.unwritten)))
end

flush_last_file() = flush(UNFLUSHED_FILES[end])

move_file(io::IOStream, action::String, from::Symbol, offset::Int) =
    checked_result(action, native(:file_seek, Tuple{Int,Int}, io.handle, from, offset))

function reposition!(io::IOStream, action::String, from::Symbol, offset::Int)
    flush(io)
    move_file(io, action, from, from === :current ? offset - bytesavailable(io.buffer) : offset)
    drop_read_ahead!(io)
    return io
end

seek(io::IOStream, position::Integer) = reposition!(io, "seek", :start, Int(position))
seekend(io::IOStream) = reposition!(io, "seekend", :end, 0)
skip(io::IOStream, n::Integer) =
    0 < n <= bytesavailable(io.buffer) ? (io.buffer.ptr += n; io) : reposition!(io, "skip", :current, Int(n))
position(io::IOStream) = io.is_open ?
    move_file(io, "position", :current, 0) - bytesavailable(io.buffer) + io.unwritten.size : 0

function truncate(io::IOStream, n::Integer)
    at = position(io)
    flush(io)
    check_errno("truncate", n < 0 ? Int(Libc.EINVAL) : native(:file_truncate, Int, io.handle, Int(n)))
    return seek(io, min(at, n))
end

# A file is marked by position, not in its buffer.
Core.@each f (mark, unmark, reset, ismarked) begin
    f(io::IOStream) = invoke(f, Tuple{IO}, io)
end

# One read of a file gives all that there is, so `all` changes nothing.
# A large file is read in one piece, as growing the buffer would copy it several times.
function read(io::IOStream, ::Type{String})
    is_large = !eof(io) && bytesavailable(io.buffer) >= FILE_BUFFER_SIZE
    return is_large ? Core.opaque(read_in_one_piece)(io)::String : read_text(io, typemax(Int))
end

function read_in_one_piece(io::IOStream)
    errno, reached = native(:file_seek, Tuple{Int,Int}, io.handle, :current, 0)
    start = reached - bytesavailable(io.buffer)
    errno == 0 && start >= 0 || return read_text(io, typemax(Int))
    count = clamp(move_file(io, "read", :end, 0) - start, 0, 1 << 30)
    seek(io, start)
    text = checked_result("read", native(:file_read, Tuple{Int,String}, io.handle, count))
    return eof(io) ? text : text * read_text(io, typemax(Int))
end

read(io::IOStream, limit::Integer; all::Bool = true) = bytes_of_string(read_text(io, Int(limit)))
readbytes!(io::IOStream, bytes::AbstractArray{UInt8}, limit::Integer = length(bytes); all::Bool = true) =
    invoke(readbytes!, Tuple{IO,AbstractArray{UInt8},Integer}, io, bytes, limit)

read(path::AbstractString, args...) = open(io -> read(io, args...), path)
read(path::AbstractString, ::Type{T}) where {T} = open(io -> read(io, T), path)
write(path::AbstractString, first, others...) = open(io -> write(io, first, others...), path, "w")
read!(path::AbstractString, target) = open(io -> read!(io, target), path)

Core.@each f (readuntil, readline, readlines, countlines) begin
    f(path::AbstractString, args...; options...) = open(io -> f(io, args...; options...), path)
end

Core.@each f (copyuntil, copyline) begin
    f(out::IO, path::AbstractString, args...; options...) = open(io -> f(out, io, args...; options...), path)
end

function eachline(path::AbstractString; keep::Bool = false)
    io = open(path)
    return EachLine(io; ondone = () -> close(io), keep)
end
