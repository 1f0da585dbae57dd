module Printf

using Core.Intrinsics
using Base: byte_slice, span

export @printf, @sprintf
public format, Format

# A width or precision that was not given, and one that is `*`.
const ABSENT = -1
const DYNAMIC = -2

struct Spec
    conversion::UInt8
    flags::UInt8   # a bit for each of "-+ 0#"
    width::Int
    precision::Int
end

converts_as(spec::Spec, letters::String) = Base.ascii_char(spec.conversion) in letters
is_alternate(spec::Spec) = spec.flags & 0x10 != 0x00

struct InvalidFormatStringError <: Exception
    message::String
    format::String
    start_color::Int
    end_color::Int
end

function Base.showerror(io::IO, e::InvalidFormatStringError)
    println(io, "InvalidFormatStringError: ", e.message)
    println(io, "    \"", e.format, "\"")
    println(io, " "^(4 + textwidth(byte_slice(e.format, 1, e.start_color))), "-"^(e.end_color - e.start_color), "^")
end

@noinline function throw_invalid_spec(text::String, start::Int, stop::Int)
    message = stop <= ncodeunits(text) ? "'$(text[stop])' is not a valid type specifier" :
        endswith(text, '.') ? "Precision specifier is missing precision" :
        isletter(text[end]) ? "Length modifier is missing type specifier" : "Format specifier is incomplete"
    throw(InvalidFormatStringError(message, text, start, min(stop, ncodeunits(text))))
end

struct Format
    str::String
    literals::Vector{String}   # the text before each spec, then that after the last
    formats::Vector{Spec}
    numarguments::Int
end

function Format(source::AbstractString)
    text = String(source)
    literals, specs = String[], Spec[]
    literal = ""
    numarguments = 0
    i = 1
    while (percent = Base.index_from("%", text, i)) !== nothing
        literal *= byte_slice(text, i, percent - 1)
        spec, stop = native_pure(:printf_read_spec, Tuple{Spec,Int}, text, percent)
        if stop == percent + 1 && converts_as(spec, "%")
            literal *= "%"
        else
            converts_as(spec, "diuoxXeEfFgGaAcCsSpn") || throw_invalid_spec(text, percent, stop)
            push!(literals, literal)
            push!(specs, spec)
            literal = ""
            numarguments += 1 + (spec.width == DYNAMIC ? 1 : 0) + (spec.precision == DYNAMIC ? 1 : 0)
        end
        i = stop + 1
    end
    push!(literals, literal * byte_slice(text, i, ncodeunits(text)))
    return Format(text, literals, specs, numarguments)
end

Base.:(==)(a::Format, b::Format) = a.str == b.str
Base.hash(f::Format, h::UInt) = hash(f.str, h)

macro format_str(text)
    return Format(unescape_string(text))
end

# What the natives take as it is, for the usual conversions.
const Plain = Union{Int,Float64,Base.ByteString}

plain_piece(x) = x isa Float64 ? Base.unprinted_float(x) : Base.piece(x)

function formatted(spec::Spec, x)
    text = x isa Plain ? native(:printf_plain, Union{Nothing,String}, spec, plain_piece(x)) : nothing
    return text === nothing ? Core.opaque(converted)(spec, x)::String : text
end

function converted(spec::Spec, x)
    converts_as(spec, "n") && Core.throw_unsupported("%n", "use the length of what `@sprintf` gives")
    as = converts_as(spec, "sS") ? as_string : converts_as(spec, "cC") ? as_char : converts_as(spec, "p") ? as_pointer :
        converts_as(spec, "diuoxX") ? as_integer : as_float
    return Core.opaque(as)(spec, x)::String
end

padded(spec::Spec, s::AbstractString) = native(:printf_text, String, spec, span(s), textwidth(s))
as_char(spec::Spec, x) = padded(spec, string(Char(first(x))))
as_pointer(spec::Spec, x) = padded(spec, "0x" * string(UInt(x); base=16, pad=16))

function as_string(spec::Spec, x)
    text = string(x)
    is_alternate(spec) && x isa Union{AbstractString,Symbol} && (text = x isa Symbol ? ":$text" : "\"$text\"")
    return padded(spec, spec.precision < 0 ? text : rtruncate(text, spec.precision, ""))
end

toint(x) = x
toint(x::Rational) = Integer(x)
tofloat(x) = Float64(x)
tofloat(x::BigFloat) = x

function as_integer(spec::Spec, x)
    x isa AbstractFloat && return as_float(spec, x)
    n = toint(x)
    n isa Integer || throw(MethodError(ndigits, (n,)))
    return n isa Base.FitsInt ? native(:printf_int, String, spec, Int(n)) : native(:printf_bigint, String, spec, BigInt(n))
end

function as_float(spec::Spec, number)
    x = tofloat(number)
    x isa BigFloat && isfinite(x) && !iszero(x) || return native(:printf_float, String, spec, Float64(x))
    significand, power, _ = Base.decompose(x)
    return native(:printf_bigfloat, String, spec, signbit(x), significand, Int(power))
end

@noinline function throw_argument_count(wanted::Int, given::Int)
    throw(ArgumentError("Number of format specifiers and number of provided args differ: $wanted != $given"))
end

# Compiled once, whatever the arguments.
@noinline function format_list(f::Format, args::Vector{Any})
    length(args) == f.numarguments || throw_argument_count(f.numarguments, length(args))
    parts = fill(f.literals[1], 2 * length(f.formats) + 1)
    used = 0
    for k in 1:length(f.formats)
        spec = f.formats[k]
        if spec.width == DYNAMIC
            spec = Spec(spec.conversion, spec.flags, max(Core.opaque(Int)(args[used+=1])::Int, 0), spec.precision)
        end
        if spec.precision == DYNAMIC
            spec = Spec(spec.conversion, spec.flags, spec.width, max(Core.opaque(Int)(args[used+=1])::Int, ABSENT))
        end
        x = args[used+=1]
        parts[2k] = Core.opaque(formatted)(spec, x)::String
        parts[2k+1] = f.literals[k+1]
    end
    return join(parts)
end

function format(f::Format, args...)
    if args isa Tuple{Vararg{Plain}} && !(args isa Base.LongTuple) && f.numarguments == length(f.formats) == nfields(args)
        text = native(:printf_all_plain, Union{Nothing,String}, f.literals.store, f.formats.store, map(plain_piece, args)...)
        text === nothing || return text
    end
    return Core.opaque(format_list)(f, Any[args...])::String
end

format(io::IO, f::Format, args...) = (write(io, format(f, args...)); nothing)

macro printf(@nospecialize(destination), @nospecialize(args...))
    if destination isa String
        return esc(Expr(:call, format, GlobalRef(Base, :stdout), Format(destination), args...))
    end
    nfields(args) > 0 || throw(ArgumentError("No format string provided to `@printf` - use like `@printf [io] <format string> [<args...>]."))
    text = getfield(args, 1)
    text isa String || throw(ArgumentError("First argument to `@printf` after `io` must be a format string"))
    call = Expr(:call, format, destination, args...)
    call.args[3] = Format(text)
    return esc(call)
end

macro sprintf(@nospecialize(text), @nospecialize(args...))
    text isa String || throw(ArgumentError("First argument to `@sprintf` must be a format string."))
    return esc(Expr(:(::), Expr(:call, format, Format(text), args...), String))
end

end
