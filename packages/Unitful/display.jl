const PREFIXES = Tuple{String,Int}[
    ("q", -30), ("r", -27), ("y", -24), ("z", -21), ("a", -18), ("f", -15), ("p", -12), ("n", -9), ("μ", -6),
    ("m", -3), ("c", -2), ("d", -1), ("", 0), ("da", 1), ("h", 2), ("k", 3), ("M", 6), ("G", 9), ("T", 12),
    ("P", 15), ("E", 18), ("Z", 21), ("Y", 24), ("R", 27), ("Q", 30)]

const AFFINE_ABBREVIATIONS = IdDict{Any,String}()

abbr(d::Dimension) = ABBREVIATIONS[name(d)]
abbr(u::Unit) = PREFIXES[findfirst(p -> p[2] == u.tens, PREFIXES)][1] * ABBREVIATIONS[name(u)]

function exponent_text(io::IO, p::Rational{Int})
    isone(p) && return ""
    text = isinteger(p) ? string(numerator(p)) : string(numerator(p), "/", denominator(p))
    fancy = get(io, :fancy_exponent, lowercase(get(ENV, "UNITFUL_FANCY_EXPONENTS", "false")) == "true")
    fancy === true || return "^" * text
    raised = collect("⁻ᐟ⁰¹²³⁴⁵⁶⁷⁸⁹")
    return map(c -> raised[findfirst(c, "-/0123456789")], text)
end

Base.show(io::IO, factor::Union{Unit,Dimension}) = print(io, abbr(factor), exponent_text(io, factor.power))

function Base.show(io::IO, @nospecialize(u::Unitlike))
    u === NoDims && return print(io, "NoDims")
    u isa AffineUnits && return print(io, AFFINE_ABBREVIATIONS[u])
    separator = ""
    for positive in (true, false), factor in Any[parameter(u, 1)...]
        (factor.power > 0) == positive || continue
        print(io, separator, factor)
        separator = " "
    end
end

function Base.show(io::IO, x::Quantity)
    x.val isa Complex ? print(io, "(", x.val, ")") : show(io, x.val)
    u = unit(x)
    u === NoUnits || print(io, u === ° ? "" : " ", u)
    return nothing
end

function Base.alignment(io::IO, x::Quantity)
    left, _ = Base.alignment(io, x.val)
    return left, textwidth(sprint(show, x; context=io)) - left
end

Base.showerror(io::IO, e::DimensionError) = print(io, "DimensionError: ", e.x, " and ", e.y, " are not dimensionally compatible.")
Base.showerror(io::IO, e::AffineError) = print(io, "AffineError: ", e.x)
