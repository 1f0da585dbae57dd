byte(x::Real) = round(UInt8, 255clamp(Float64(x), 0, 1))

function from_bytes(bytes)
    parts = map(value -> N0f8(UInt8(value), nothing), bytes)
    return length(parts) == 3 ? RGB{N0f8}(parts[1], parts[2], parts[3]) :
        RGBA{N0f8}(parts[1], parts[2], parts[3], parts[4])
end

function from_hex(digits::String; alpha_first::Bool = false)
    count = length(digits)
    count in (3, 4, 6, 8) && all(isxdigit, digits) || return nothing
    width = count > 4 ? 2 : 1
    bytes = [parse(Int, digits[i:i+width-1], base = 16) * (width == 1 ? 17 : 1) for i in 1:width:count]
    alpha_first && length(bytes) == 4 && push!(bytes, popfirst!(bytes))
    return from_bytes(bytes)
end

function from_name(name::String)
    name == "transparent" && return RGBA{N0f8}(0, 0, 0, 0)
    digits = table_entry(color_names(), name)
    return digits === nothing ? nothing : from_hex(digits)
end

# Looks in text of the form ` name=value name=value `. Unlike a Dict, it costs nothing at start-up.
function table_entry(table::String, name::String)
    place = any(isspace, name) ? nothing : findfirst(" " * name * "=", table)
    place === nothing && return nothing
    return table[last(place)+1:prevind(table, findnext(isspace, table, last(place)))]
end

# As in `rgb(255, 0, 50%)` or `hsla(120, 100%, 25%, 0.5)`.
function from_notation(space, arguments)
    words = split(arguments, (',', ' ', '/'); keepempty = false)
    numbers = [tryparse(Float64, chopsuffix(chopsuffix(word, "%"), "deg")) for word in words]
    length(words) in (3, 4) && !any(isnothing, numbers) || return nothing
    part(i, full) = clamp(numbers[i] / (endswith(words[i], '%') ? 100 : full), 0, 1)
    c = space in ("rgb", "rgba") ? RGB{N0f8}(part(1, 255), part(2, 255), part(3, 255)) :
        space in ("hsl", "hsla") ? HSL{Float32}(mod(numbers[1], 360), part(2, 100), part(3, 100)) : return nothing
    return length(words) == 4 ? coloralpha(c, part(4, 1)) : c
end

function find_color(description::AbstractString)
    text = lowercase(String(strip(description)))
    startswith(text, '#') && return from_hex(text[2:end])
    startswith(text, "0x") && return from_hex(text[3:end]; alpha_first = true)
    endswith(text, ')') || return from_name(filter(!isspace, text))
    parts = split(chop(text), '(')
    return length(parts) == 2 ? from_notation(parts[1], parts[2]) : nothing
end

function Base.parse(::Type{C}, description::Union{AbstractString,Symbol}) where {C<:Colorant}
    c = find_color(string(description))
    return c === nothing ? throw(ArgumentError("Unknown color: $description")) : convert(C, c)
end

Base.parse(::Type{C}, c::Colorant) where {C<:Colorant} = convert(C, c)

macro colorant_str(description)
    return parse(Colorant, description)
end

function hex(c::Colorant, style::Symbol = :AUTO)
    name = uppercase(string(style))
    bytes = collect(map(byte, to_rgb(color(c))))
    if name in ("AARRGGBB", "ARGB")
        pushfirst!(bytes, byte(alpha(c)))
    elseif name in ("RRGGBBAA", "RGBA") || name in ("AUTO", "S") && c isa TransparentColor
        push!(bytes, byte(alpha(c)))
    elseif !(name in ("RRGGBB", "RGB", "AUTO", "S"))
        throw(ArgumentError("unknown style of hex notation: $(repr(style))"))
    end
    is_short = name in ("RGB", "RGBA", "ARGB") || name == "S" && all(b -> b % 17 == 0, bytes)
    digits = is_short ? join(string(round(Int, b / 17), base = 16) for b in bytes) : bytes2hex(bytes)
    return name == string(style) ? uppercase(digits) : digits
end
