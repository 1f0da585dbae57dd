print(io::IO, x) = (show(io, x); nothing)
print(io::IO, s::ByteString) = (write(io, s); nothing)
print(io::IO, x::Union{Char,Symbol}) = (write(io, x); nothing)
print(io::IO, c::AbstractChar) = print(io, Char(c))
print(io::IO, s::AbstractString) = print(io, String(s))

# Unrolled, so that each of the first parts is a static call, all in one method.
function print(io::IO, parts...)
    n = nfields(parts)
    le_int(1, n) && print(io, getfield(parts, 1))
    le_int(2, n) && print(io, getfield(parts, 2))
    le_int(3, n) && print(io, getfield(parts, 3))
    le_int(4, n) && print(io, getfield(parts, 4))
    le_int(5, n) && print(io, getfield(parts, 5))
    le_int(6, n) && print(io, getfield(parts, 6))
    le_int(7, n) && (le_int(n, 24) ? print(io, Core._slice(parts, 7, n)...) : print_from(io, parts, 7))
    return nothing
end

# Slower, but compiled only once.
@noinline function print_from(@nospecialize(io), @nospecialize(parts::Tuple), i::Int)
    while le_int(i, nfields(parts))
        Core.opaque(print)(io, getfield(parts, i))
        i = add_int(i, 1)
    end
    return nothing
end

println(io::IO, parts...) = print(io, parts..., "\n")

# The type of `stdout` can change, so there is nothing to infer beyond these calls.
print(parts...) = (Core.opaque(print)(stdout, parts...); nothing)
println(parts...) = (Core.opaque(print)(stdout, parts..., "\n"); nothing)

show(x) = show(stdout, x)

in_context(io::IO, ::Nothing) = io
in_context(io::IO, context::Union{IO,Pair}) = IOContext(io, context)
in_context(io::IO, context::Tuple) = IOContext(io, context...)

function sprint(f, args...; context=nothing, sizehint::Integer=0)
    buffer = empty_buffer()
    f(in_context(buffer, context), args...)
    return take_string!(buffer)
end

repr(x; context=nothing) = sprint(show, x; context)
