# The standard streams, pipes within the process, and redirection.

struct IOError <: Exception
    msg::String
    code::Int32
end

struct DevNull <: IO end
const devnull = DevNull()

write(::DevNull, ::UInt8) = 1
write(::DevNull, s::String) = string_length(s)
read(::DevNull, ::Type{UInt8}) = throw(EOFError())
eof(::DevNull) = true
isopen(::DevNull) = true
isreadable(::DevNull) = false
bytesavailable(::DevNull) = 0
close(::DevNull) = nothing

# Julu's standard streams are never terminals, but programs ask.
abstract type TTY <: IO end

struct StandardOutput <: IO
    fd::Int
end

write(io::StandardOutput, s::String) = (print_piece(io, span(s)); string_length(s))
print_piece(io::StandardOutput, part) = native(:write_stream, Nothing, getfield(io, :fd), part)
write(io::StandardOutput, byte::UInt8) = write(io, string(ascii_char(byte)))
flush(io::StandardOutput) = native(:flush_stream, Nothing, io.fd)
close(io::StandardOutput) = flush(io)
isopen(::StandardOutput) = true
isreadable(::StandardOutput) = false

# A stream that is read through its field `buffer`, a `PipeBuffer`.
# `refill!(io)` waits for more to arrive there, and gives `false` if no more will.
abstract type BufferedInput <: IO end

function eof(io::BufferedInput)
    while eof(io.buffer)
        refill!(io) || return eof(io.buffer)
    end
    return false
end

function wait_for_bytes(io::BufferedInput, n::Int)
    while bytesavailable(io.buffer) < n && refill!(io)
    end
    return io.buffer
end

read(io::BufferedInput, ::Type{UInt8}) = read(wait_for_bytes(io, 1), UInt8)
peek(io::BufferedInput, ::Type{UInt8}) = peek(wait_for_bytes(io, 1), UInt8)
read_text(io::BufferedInput, limit::Int) = read_text(wait_for_bytes(io, limit), limit)
read_exactly(io::BufferedInput, n::Int) = read_exactly(wait_for_bytes(io, n), n)
skip(io::BufferedInput, n::Integer) = (skip(wait_for_bytes(io, Int(n)), n); io)

function read_through(io::BufferedInput, delimiter::UInt8)
    is_whole(piece) = !isempty(piece) && codeunit(piece, ncodeunits(piece)) == delimiter
    piece = read_through(io.buffer, delimiter)
    is_whole(piece) && return piece
    pieces = [piece]
    while !is_whole(pieces[end]) && !eof(io)
        push!(pieces, read_through(io.buffer, delimiter))
    end
    return join(pieces)
end

Core.@each f (bytesavailable, mark, unmark, reset, ismarked) begin
    f(io::BufferedInput) = f(io.buffer)
end

function pipe_buffer()
    buffer = IOBuffer(new_bytes(0), true, true, true, NO_LIMIT)
    buffer.seekable = false
    return buffer
end

struct StandardInput <: BufferedInput
    buffer::IOBuffer
end

refill!(io::StandardInput) = write(io.buffer, native(:read_input, String)) > 0
isopen(::StandardInput) = true
iswritable(::StandardInput) = false
close(::StandardInput) = nothing

# What one task writes, another can wait to read.
mutable struct BufferStream <: BufferedInput
    const buffer::IOBuffer
    const arrival::Any
    is_open::Bool
    BufferStream() = new(pipe_buffer(), Condition(), true)
end

function write(io::BufferStream, s::String)
    io.is_open || throw(IOError("stream is closed or unusable", 0))
    n = write(io.buffer, s)
    notify(io.arrival)
    return n
end

write(io::BufferStream, byte::UInt8) = write(io, string(ascii_char(byte)))
refill!(io::BufferStream) = io.is_open && (wait(io.arrival); true)
isopen(io::BufferStream) = io.is_open
isreadable(io::BufferStream) = io.is_open || !eof(io.buffer)
close(io::BufferStream) = (io.is_open = false; notify(io.arrival); nothing)
closewrite(io::BufferStream) = close(io)
function show(io::IO, stream::BufferStream)
    print(io, "BufferStream(bytes waiting=", bytesavailable(stream), ", isopen=", isopen(stream), ")")
end

const PipeEndpoint = BufferStream

struct Pipe <: AbstractPipe
    in::BufferStream
    out::BufferStream
    Pipe() = (stream = BufferStream(); new(stream, stream))
end

pipe_reader(pipe::Pipe) = pipe.out
pipe_writer(pipe::Pipe) = pipe.in
link_pipe!(pipe::Pipe; reader_supports_async=false, writer_supports_async=false) = pipe
iterate(pipe::Pipe, i::Int=1) = i > 2 ? nothing : (i == 1 ? pipe.out : pipe.in, i + 1)

global stdin::IO = StandardInput(pipe_buffer())
global stdout::IO = StandardOutput(1)
global stderr::IO = StandardOutput(2)

struct RedirectStdStream <: Function
    name::Symbol
end

const redirect_stdin = RedirectStdStream(:stdin)
const redirect_stdout = RedirectStdStream(:stdout)
const redirect_stderr = RedirectStdStream(:stderr)

(redirect::RedirectStdStream)() = redirect(Pipe())

function (redirect::RedirectStdStream)(io::IO)
    # As in Julia, where the stream must have a file descriptor.
    io isa IOBuffer && throw(MethodError(redirect, (io,)))
    setglobal!(Base, redirect.name, io isa Pipe ? pipe_writer(io) : io)
    return io
end

function (redirect::RedirectStdStream)(f::Function, io)
    previous = getglobal(Base, redirect.name)
    redirect(io)
    try
        return f()
    finally
        redirect(previous)
    end
end

function redirect_stdio(; stdin=nothing, stdout=nothing, stderr=nothing)
    stdin === nothing || redirect_stdin(stdin)
    stdout === nothing || redirect_stdout(stdout)
    stderr === nothing || redirect_stderr(stderr)
    return nothing
end

function redirect_stdio(f; stdin=nothing, stdout=nothing, stderr=nothing)
    if stdin isa AbstractString
        stdin in (stdout, stderr) && throw(ArgumentError("stdin and $(stdin == stdout ? "stdout" : "stderr") cannot be the same path"))
        return open(io -> redirect_stdio(f; stdin=io, stdout, stderr), stdin)
    elseif stdout isa AbstractString
        return open(io -> redirect_stdio(f; stdin, stdout=io, stderr=stderr == stdout ? io : stderr), stdout, "w")
    elseif stderr isa AbstractString
        return open(io -> redirect_stdio(f; stdin, stdout, stderr=io), stderr, "w")
    end
    previous = (stdin=Base.stdin, stdout=Base.stdout, stderr=Base.stderr)
    try
        redirect_stdio(; stdin, stdout, stderr)
        return f()
    finally
        redirect_stdio(; previous...)
    end
end
