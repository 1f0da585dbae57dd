# Printing and plotting.

const SUPERSCRIPTS = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹']

superscript(n::Int) = map(c -> c == '-' ? '⁻' : SUPERSCRIPTS[c-'0'+1], string(n))

function power_text(name, n::Int, mime, is_raised::Bool)
    n in (0, 1) && return n == 0 ? "" : string(name)
    mime isa MIME"text/latex" && return "$name^{$n}"
    mime isa MIME"text/html" && return "$name<sup>$n</sup>"
    return is_raised ? string(name, superscript(n)) : "$name^$n"
end

is_negative(c) = c isa Complex ? is_negative(iszero(real(c)) ? imag(c) : real(c)) : c isa Real && (c < 0) === true

function coefficient_text(io::IO, c, mime)
    c isa Rational && mime isa MIME"text/latex" && return isinteger(c) ? string(numerator(c)) : "\\frac{$(numerator(c))}{$(denominator(c))}"
    c isa Complex || return sprint(show, c; context=io)
    re, size = coefficient_text(io, real(c), mime), abs(imag(c))
    im = size isa Integer && isone(size) ? "im" : coefficient_text(io, size, mime) * (size isa Rational ? "*im" : "im")
    return iszero(imag(c)) ? re : iszero(real(c)) ? im : string(re, is_negative(imag(c)) ? " - " : " + ", im)
end

function term_text(io::IO, c, power::String, mime, times::String)
    text = coefficient_text(io, c, mime)
    is_compound = occursin(' ', text)
    isempty(power) && return is_compound ? "($text)" : text
    real(c) isa Union{Integer,Rational} && isone(c) && return power
    return is_compound ? string("(", text, ")", c isa Complex ? "" : times, power) : text * times * power
end

# `entries` are coefficients, each with the text of a basis polynomial.
function print_sum(text, io::IO, entries)
    isempty(entries) && return print(io, "0")
    for (k, (c, power)) in enumerate(entries)
        print(io, is_negative(c) ? (k == 1 ? "-" : " - ") : k == 1 ? "" : " + ", text(is_negative(c) ? -c : c, power))
    end
end

"Prints the terms of `p`, as plain text, LaTeX or HTML."
function printpoly(io::IO, p::AbstractPolynomial, mime=MIME"text/plain"(); descending_powers::Bool=false, offset::Int=0,
                   var=indeterminate(p), compact::Bool=false, mulsymbol=mime isa MIME"text/latex" ? "\\cdot " : mime isa MIME"text/html" ? "&#8729;" : "*")
    context, found = compact ? IOContext(io, :compact => true) : io, nonzero_terms(p)
    isempty(found) && return show(context, zero(eltype(p)))
    descending_powers && reverse!(found)
    if p isa ChebyshevT
        return print_sum((c, n) -> string(coefficient_text(context, c, mime), "⋅T_", n, "(", var, ")"), io, [(c, n) for (n, c) in found])
    end
    entries = [(c, power_text(var, n + offset, mime, p isa LaurentPolynomial)) for (n, c) in found]
    return print_sum((c, power) -> term_text(context, c, power, mime, String(mulsymbol)), io, entries)
end

function printpoly(io::IO, p::FactoredPolynomial, mime=MIME"text/plain"())
    factor(root, n) = (iszero(root) ? "$(indeterminate(p))" : string("(", indeterminate(p), is_negative(root) ? " + " : " - ",
        term_text(io, is_negative(root) ? -root : root, "", mime, "*"), ")")) * (n == 1 ? "" : superscript(n))
    factors = String[factor(root, n) for (root, n) in p.coeffs]
    join(io, isone(p.c) && !isempty(factors) ? factors : pushfirst!(factors, term_text(io, p.c, "", mime, "*")), " * ")
end

Base.print(io::IO, p::AbstractPolynomial) = printpoly(io, p)
Base.show(io::IO, p::AbstractPolynomial) = (print(io, nameof(kind(p)), "("); printpoly(io, p); print(io, ")"))
Base.show(io::IO, mime::MIME"text/latex", p::AbstractPolynomial) = (print(io, '$'); printpoly(io, p, mime); print(io, '$'))
Base.show(io::IO, mime::MIME"text/html", p::AbstractPolynomial) = printpoly(io, p, mime)
Base.show(io::IO, r::RationalFunction) = print(io, "(", r.num, ") // (", r.den, ")")

function curve(attributes, f, xs)
    RecipesBase.suggest!(attributes, :label, string(f))
    return [RecipesBase.RecipeData(attributes, (xs, [f(x) for x in xs]))]
end

const Plottable = Union{AbstractPolynomial,RationalFunction}

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, f::Plottable)
    limits = get(attributes, :xlims, nothing)
    limits isa Tuple || (limits = interesting_range(f isa RationalFunction ? f.num * f.den : f))
    return RecipesBase.apply_recipe(attributes, f, limits...)
end
RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, f::Plottable, a::Real, b::Real) = curve(attributes, f, range(a, b; length=251))
RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, f::Plottable, xs::AbstractVector) = curve(attributes, f, xs)
RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, xs::AbstractVector, f::Plottable) = curve(attributes, f, xs)
