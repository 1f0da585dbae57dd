module Base64

export Base64DecodePipe, Base64EncodePipe, base64decode, base64encode, stringmime

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

# Each pipe holds the `count` bits that do not yet fill a digit or a byte.

mutable struct Base64EncodePipe <: IO
    const io::IO
    bits::Int
    count::Int
    Base64EncodePipe(io::IO) = new(io, 0, 0)
end

function Base.write(pipe::Base64EncodePipe, bytes::String)
    digits = IOBuffer()
    bits, count = pipe.bits, pipe.count
    for byte in codeunits(bytes)
        bits = (bits & 0xff) << 8 | byte
        count += 8
        while count >= 6
            count -= 6
            write(digits, codeunit(ALPHABET, bits >> count & 63 + 1))
        end
    end
    pipe.bits, pipe.count = bits, count
    write(pipe.io, Base.take_string!(digits))
    return ncodeunits(bytes)
end

Base.write(pipe::Base64EncodePipe, byte::UInt8) = write(pipe, String([byte]))
Base.isreadable(::Base64EncodePipe) = false
Base.iswritable(pipe::Base64EncodePipe) = iswritable(pipe.io)

function Base.close(pipe::Base64EncodePipe)
    lacking = 6 - pipe.count
    lacking < 6 && write(pipe.io, ALPHABET[pipe.bits<<lacking&63+1] * "="^(lacking ÷ 2))
    pipe.count = 0
    return nothing
end

mutable struct Base64DecodePipe{T<:IO} <: IO
    const io::T
    bits::Int
    count::Int
    Base64DecodePipe(io::T) where {T<:IO} = new{T}(io, 0, 0)
end

# Characters outside the alphabet are skipped. Padding ends a group of digits.
function Base.eof(pipe::Base64DecodePipe)
    while pipe.count < 8
        at_end = eof(pipe.io)
        c = at_end ? '=' : Char(read(pipe.io, UInt8))
        digit = findfirst(c, ALPHABET)
        if digit !== nothing
            pipe.bits = (pipe.bits & 0xff) << 6 | (digit - 1)
            pipe.count += 6
        elseif c == '='
            pipe.count == 6 && throw(ArgumentError("malformed base64 sequence"))
            pipe.count = 0
            at_end && return true
        end
    end
    return false
end

function Base.read(pipe::Base64DecodePipe, ::Type{UInt8})
    eof(pipe) && throw(EOFError())
    pipe.count -= 8
    return (pipe.bits >> pipe.count) % UInt8
end

Base.isreadable(pipe::Base64DecodePipe) = pipe.count >= 8 || isreadable(pipe.io)
Base.iswritable(::Base64DecodePipe) = false
Base.close(::Base64DecodePipe) = nothing

function base64encode(writer::Function, args...; context=nothing)
    return sprint() do io
        pipe = Base64EncodePipe(io)
        write(pipe, sprint(writer, args...; context))
        close(pipe)
    end
end

base64encode(args...; context=nothing) = base64encode(write, args...; context)
base64decode(text) = read(Base64DecodePipe(IOBuffer(text)))

stringmime(mime::AbstractString, x; context=nothing) = stringmime(MIME(mime), x; context)

function stringmime(mime::MIME, x; context=nothing)
    istextmime(mime) && return repr(mime, x; context)
    return x isa Vector{UInt8} ? base64encode(x) : base64encode(show, mime, x; context)
end

end
