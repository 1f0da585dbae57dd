"LaTeX for expressions, numbers and arrays of them."
module Latexify

using LaTeXStrings
using JuluInterop: AbstractSymbolic
import Printf

export latexify, latexraw, @latexify, @L_str

struct Style
    cdot::Bool
    fmt::Any
end

const GREEK_LETTERS = "αβγδεϵζηθικλμνξπρστυφϕχψωΓΔΘΛΞΠΣΦΨΩ∞"
const GREEK_NAMES = "alpha beta gamma delta varepsilon epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon " *
    "varphi phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega infty"

function letters(name::AbstractString)
    spelled = map(collect(name)) do c
        i = findfirst(==(c), collect(GREEK_LETTERS))
        i === nothing ? (c in "_%&#\$" ? "\\$c" : string(c)) : "\\" * split(GREEK_NAMES)[i]
    end
    return length(spelled) == 1 ? spelled[1] : join(startswith(s, '\\') ? "{$s}" : s for s in spelled)
end

function latex(name::Symbol, style::Style)
    m = match(r"^([^_]+?)(?:_([^_]+)|([₀-₉]+))$", String(name))
    m === nothing && return letters(String(name))
    return string(letters(m[1]), "_{", m[2] === nothing ? map(c -> '0' + (c - '₀'), m[3]) : letters(m[2]), "}")
end

function latex(x::Union{AbstractFloat,Integer}, style::Style)
    isinf(x) && return x < 0 ? "-\\infty" : "\\infty"
    text = style.fmt === nothing ? string(x) : style.fmt isa AbstractString ? Printf.format(Printf.Format(style.fmt), x) : string(style.fmt(x))
    return replace(text, r"e\+?(-?)0*(\d+)$" => s" \\cdot 10^{\1\2}", "±" => "\\pm")
end

latex(x::Complex, style::Style) = string(latex(real(x), style), imag(x) < 0 ? "-" : "+", latex(abs(imag(x)), style), "\\mathit{i}")
latex(::Missing, style::Style) = "\\textrm{NA}"
latex(text::LaTeXString, style::Style) = String(strip(text.s, '$'))
latex(x::Union{AbstractArray,Tuple}, style::Style) = array(x isa Tuple ? collect(x) : x, style)

# Anything else is read back from how it prints, which for symbolic expressions, equations and polynomials is Julia.
function latex(x, style::Style)
    ex = Meta.parse(string(x); raise=false)
    Meta.isexpr(ex, (:error, :incomplete)) && throw(ArgumentError("latexify cannot read $(repr(x)) as an expression"))
    return latex(ex, style)
end

is_call(ex, operators...) = Meta.isexpr(ex, :call) && ex.args[1] in operators
is_signed(ex) = is_call(ex, :+, :-) || ex isa Real && ex < 0
bracketed(text::String) = "\\left( $text \\right)"
grouped(ex, style::Style, is_needed::Bool) = is_needed ? bracketed(latex(ex, style)) : latex(ex, style)

function relation(op)
    op in (:(=), :(==), :~) && return "="
    return op in (:<=, :≤, :≲) ? "\\leq" : op in (:>=, :≥, :≳) ? "\\geq" : op in (:!=, :≠) ? "\\neq" : op in (:<, :>) ? String(op) : nothing
end

function latex(ex::Expr, style::Style)
    parts(args, separator=", ") = join((latex(a, style) for a in args), separator)
    ex.head === :block && return parts(filter(a -> !(a isa LineNumberNode), ex.args), " \\\\\n")
    ex.head === :(=) && return parts(ex.args, " = ")
    ex.head === :ref && return string(latex(ex.args[1], style), "\\left[", parts(ex.args[2:end]), "\\right]")
    ex.head === :comparison && return join((isodd(i) ? latex(a, style) : relation(a) for (i, a) in enumerate(ex.args)), " ")
    ex.head === :vect && return array(ex.args, style)
    ex.head === :call || throw(ArgumentError("latexify does not support the expression $ex"))
    f, args = ex.args[1], ex.args[2:end]
    relation(f) === nothing || return parts(args, " $(relation(f)) ")
    f === :+ && return replace(parts(args, " + "), "+ -" => "- ")
    f === :- && return (length(args) == 1 ? "-" : latex(args[1], style) * " - ") * grouped(args[end], style, is_signed(args[end]))
    f === :* && return product(args, style)
    f in (:/, ://) && return string("\\frac{", parts(args, "}{"), "}")
    f === :^ && return string(grouped(args[1], style, is_call(args[1], :*, :/, ://, :^, :exp) || is_signed(args[1])), "^{", latex(args[2], style), "}")
    f in (:sqrt, :√) && return "\\sqrt{$(parts(args))}"
    f === :exp && return "e^{$(parts(args))}"
    f === :abs && return "\\left|$(parts(args))\\right|"
    is_call(f, :Differential) && return "\\frac{\\mathrm{d}}{\\mathrm{d}$(latex(f.args[2], style))} " * grouped(args[1], style, is_signed(args[1]))
    return function_name(f, style) * bracketed(parts(args))
end

function product(args::Vector{Any}, style::Style)
    texts = [grouped(a, style, is_signed(a) && (i > 1 || a isa Expr && length(a.args) > 2)) for (i, a) in enumerate(args)]
    return foldl((left, right) -> left * (style.cdot || isdigit(right[1]) ? " \\cdot " : " ") * right, texts)
end

function function_name(f, style::Style)
    f in (:sin, :cos, :tan, :sec, :csc, :cot, :sinh, :cosh, :tanh, :coth, :log, :min, :max, :det) && return "\\$f"
    f in (:asin, :acos, :atan) && return "\\arc" * String(f)[2:end]
    return f isa Symbol && length(String(f)) > 1 ? "\\mathrm{$(letters(String(f)))}" : latex(f, style)
end

function array(A::AbstractArray, style::Style)
    ndims(A) <= 2 || throw(ArgumentError("latexify cannot lay out an array of $(ndims(A)) dimensions"))
    rows = [join((latex(A[i, j], style) for j in axes(A, 2)), " & ") * " \\\\\n" for i in axes(A, 1)]
    return string("\\left[\n\\begin{array}{", "c"^size(A, 2), "}\n", rows..., "\\end{array}\n\\right]")
end

is_symbolic(x) = x isa AbstractSymbolic || x isa AbstractArray && any(is_symbolic, x) || hasproperty(x, :lhs)

"""
    latexify(x; env, cdot, fmt)

`x` as a `LaTeXString`. `env` is `:inline`, `:equation` or `:raw`. `fmt` is a `Printf` format or a function for numbers.
"""
function latexify(x; env::Symbol=is_symbolic(x) || x isa Union{AbstractArray,Tuple} ? :equation : :inline, cdot::Bool=!is_symbolic(x), fmt=nothing)
    body = latex(x, Style(cdot, fmt))
    env in (:eq, :equation) && return LaTeXString("\\begin{equation}\n$body\n\\end{equation}\n")
    env in (:inline, :raw) || throw(ArgumentError("latexify does not support env=:$env"))
    return LaTeXString(env === :raw ? body : "\$$body\$")
end

latexraw(x; options...) = latexify(x; env=:raw, options...)

macro latexify(ex, options...)
    return Expr(:call, latexify, esc(Expr(:quote, ex)), (Expr(:kw, option.args[1], esc(option.args[2])) for option in options)...)
end

end
