# Printing and parsing.

leading_place(x) = iszero(x) ? 0 : 1 + floor(Int, log10(abs(x)))

# The uncertainty keeps two digits. The value is rounded at the same place, but keeps at least two.
function rounded_parts(io::IO, x::Measurement)
    digits = get(io, :error_digits, 2)::Int
    digits >= 0 || throw(ArgumentError("`error_digits` must be non-negative"))
    (digits == 0 || iszero(x.err) || !isfinite(x.err)) && return x.val, x.err
    place = digits - leading_place(x.err)
    return (isfinite(x.val) ? round(x.val; digits=max(place, 2 - leading_place(x.val))) : x.val), round(x.err; sigdigits=digits)
end

show_parts(io::IO, x::Measurement, sign::String) = ((val, err) = rounded_parts(io, x); print(io, val, sign, err))

Base.show(io::IO, x::Measurement) = show_parts(io, x, get(io, :compact, false) ? "±" : " ± ")
Base.show(io::IO, ::MIME"text/latex", x::Measurement) = (print(io, '$'); show_parts(io, x, " \\pm "); print(io, '$'))

function Base.show(io::IO, z::Complex{<:Measurement})
    sign, gap = signbit(imag(z)) && !isnan(imag(z)) ? "-" : "+", get(io, :compact, false) ? "" : " "
    print(io, "(", real(z), ")", gap, sign, gap, "(", abs(imag(z)), ")im")
end

function Base.alignment(io::IO, x::Measurement)
    before, after = split(sprint(show, x; context=io), '±')
    return textwidth(before), textwidth(after) + 1
end

const DECIMAL = raw"(?:\d+\.?\d*|\.\d+)"
const POWER = raw"(?:[eE][+-]?\d+)"
const PLUS_MINUS = raw"\s*(?:±|\+/?-)\s*"

function Base.tryparse(::Type{Measurement{T}}, text::AbstractString) where {T}
    number(parts...) = parse(T, join(part for part in parts if part !== nothing))
    matched(pattern) = match(Regex("^\\s*" * pattern * "\\s*\$"), text)
    m = matched("([+-]?$DECIMAL)\\(($DECIMAL)\\)($POWER)?")
    if m !== nothing
        # Digits in parentheses stand for the value's last ones, unless they have their own point.
        places = occursin('.', m[2]) ? 0 : length(get(split(m[1], '.'), 2, ""))
        power = m[3] === nothing ? 0 : parse(Int, m[3][2:end])
        return measurement(number(m[1], m[3]), number(m[2], "e", power - places))
    end
    m = matched("\\(\\s*([+-]?$DECIMAL)$PLUS_MINUS($DECIMAL)\\s*\\)($POWER)?")
    m === nothing || return measurement(number(m[1], m[3]), number(m[2], m[3]))
    m = matched("([+-]?$DECIMAL$POWER?)(?:$PLUS_MINUS($DECIMAL$POWER?))?")
    return m === nothing ? nothing : measurement(number(m[1]), number(something(m[2], "0")))
end

function Base.parse(::Type{M}, text::AbstractString) where {M<:Measurement}
    x = tryparse(M, text)
    return x === nothing ? throw(ArgumentError("cannot parse $(repr(text)) as $M")) : x
end

measurement(text::AbstractString) = parse(Measurement{Float64}, text)
