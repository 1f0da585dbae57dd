# LaTeX as Unicode text with raised and lowered parts, which needs no typesetter.

# `level` is 1 for a superscript and -1 for a subscript. A line break is a run of its own.
struct Run
    text::String
    level::Int
end

latex_symbols() = "
    alpha=α beta=β gamma=γ delta=δ epsilon=ϵ varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ iota=ι kappa=κ lambda=λ mu=μ
    nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ
    Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ Psi=Ψ Omega=Ω infty=∞ partial=∂ nabla=∇ sum=∑ prod=∏ int=∫ oint=∮ pm=± mp=∓
    times=× cdot=· div=÷ ast=∗ star=⋆ circ=∘ degree=° le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ ll=≪ gg=≫ approx=≈ sim=∼
    simeq=≃ equiv=≡ propto=∝ in=∈ notin=∉ subset=⊂ cup=∪ cap=∩ to=→ rightarrow=→ leftarrow=← Rightarrow=⇒
    leftrightarrow=↔ uparrow=↑ downarrow=↓ mapsto=↦ langle=⟨ rangle=⟩ hbar=ℏ ell=ℓ Re=ℜ Im=ℑ forall=∀ exists=∃ dots=…
    ldots=… cdots=⋯ prime=′ dagger=† perp=⊥ parallel=∥ mid=| vert=| Vert=‖ |=‖ odot=⊙ oplus=⊕ otimes=⊗ AA=Å
"

const LATEX_ACCENTS =
    Dict("hat" => '\u302', "tilde" => '\u303', "bar" => '\u304', "overline" => '\u305', "dot" => '\u307',
    "ddot" => '\u308', "vec" => '\u20d7')
const LATEX_SPACES = (",", ";", ":", " ", "quad", "qquad")
const LATEX_STYLES =
    ("mathrm", "mathbf", "mathit", "mathcal", "mathbb", "mathsf", "mathtt", "boldsymbol", "text", "textrm",
    "textbf", "textit", "operatorname", "rm", "bf", "it", "left", "right", "big", "Big", "displaystyle", "!")
const LATEX_FUNCTIONS = ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "arcsin", "arccos", "arctan",
    "exp", "log", "ln", "lim", "min", "max", "sup", "inf", "det", "arg")

function read_command!(input::Vector{Char})
    name = Char[popfirst!(input)]
    while isletter(name[1]) && !isempty(input) && isascii(input[1]) && isletter(input[1])
        push!(name, popfirst!(input))
    end
    return String(name)
end

function bracketed(runs::Vector{Run}, level::Int)
    is_simple = all(run -> run.level != level || !any(in("+-−/ "), run.text), runs)
    return is_simple ? runs : [Run("(", level); runs; Run(")", level)]
end

function read_command_runs!(input::Vector{Char}, level::Int)
    name = read_command!(input)
    argument() = bracketed(read_atom!(input, level), level)
    name in ("frac", "dfrac", "tfrac") && return [argument(); Run("/", level); argument()]
    name == "sqrt" && return [Run("√", level); argument()]
    haskey(LATEX_ACCENTS, name) && return [read_atom!(input, level); Run(string(LATEX_ACCENTS[name]), level)]
    name in LATEX_STYLES && return Run[]
    name in LATEX_SPACES && return [Run(" ", level)]
    is_literal = name in LATEX_FUNCTIONS || !isletter(name[1])
    return [Run(something(Colors.table_entry(latex_symbols(), name), is_literal ? name : "\\" * name), level)]
end

function read_atom!(input::Vector{Char}, level::Int)::Vector{Run}
    isempty(input) && return Run[]
    c = popfirst!(input)
    c == '{' && return read_group!(input, level, '}')
    c == '^' && return read_atom!(input, 1)
    c == '_' && return read_atom!(input, -1)
    c == '\\' && !isempty(input) && return read_command_runs!(input, level)
    return [Run(c == '-' ? "−" : c == '~' ? " " : string(c), level)]
end

function read_group!(input::Vector{Char}, level::Int, closer::Char)
    runs = Run[]
    while !isempty(input) && input[1] != closer
        append!(runs, read_atom!(input, level))
    end
    isempty(input) || popfirst!(input)
    return runs
end

function latex_runs(source::String)
    input, runs = collect(source), Run[]
    while !isempty(input)
        c = popfirst!(input)
        c == '\\' && !isempty(input) && input[1] in "\$%&#_" &&
            (push!(runs, Run(string(popfirst!(input)), 0)); continue)
        c == '$' ? append!(runs, read_group!(input, 0, '$')) : push!(runs, Run(string(c), 0))
    end
    return joined(runs)
end

function joined(runs::Vector{Run})
    result = Run[]
    for run in runs
        continues = !isempty(result) && result[end].level == run.level && result[end].text != "\n" && run.text != "\n"
        continues ? (result[end] = Run(result[end].text * run.text, run.level)) : push!(result, run)
    end
    return result
end
