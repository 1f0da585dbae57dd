# Parses formulas, balances reactions exactly and finds the limiting reagent.
module Chemistry

using LinearAlgebra
export Compound, Reaction, @c_str, molar_mass, balance, composition

const MASSES = (H=1.008, C=12.011, N=14.007, O=15.999, Na=22.990, Al=26.982, P=30.974, S=32.06, Cl=35.45,
                K=39.098, Ca=40.078, Mn=54.938, Fe=55.845, Cu=63.546)

struct FormulaError <: Exception
    formula::String
    position::Int
end
Base.showerror(io::IO, e::FormulaError) = print(io, "cannot read ", repr(e.formula), " at character ", e.position)

struct Compound
    formula::String
    atoms::Dict{Symbol,Int}
end

function Base.parse(::Type{Compound}, text::AbstractString)
    stack = [Dict{Symbol,Int}()]
    position = firstindex(text)
    while position <= lastindex(text)
        m = match(r"\G(?:(?<element>[A-Z][a-z]?)|(?<open>[(\[])|[)\]])(?<count>\d*)", text, position)
        isnothing(m) && throw(FormulaError(text, position))
        n = something(tryparse(Int, m[:count]), 1)
        if m[:open] !== nothing
            push!(stack, empty(stack[end]))
        else
            group = isnothing(m["element"]) ? pop!(stack) : Dict(Symbol(m[:element]) => 1)
            map!(k -> k * n, values(group))
            mergewith!(+, last(stack), group)
        end
        position += ncodeunits(m.match)
    end
    Compound(text, only(stack))
end

macro c_str(text)
    parse(Compound, text)
end

subscript(digit::Char) = '₀' + (digit - '0')
Base.show(io::IO, c::Compound) = print(io, map(ch -> isdigit(ch) ? subscript(ch) : ch, c.formula))
Base.broadcastable(c::Compound) = Ref(c)
Base.getindex(c::Compound, element::Symbol) = get(c.atoms, element, 0)
elements(c::Compound) = sort!(collect(keys(c.atoms)))
molar_mass(c::Compound) = sum(MASSES[e] * c[e] for e in elements(c))
composition(c) = (; (e => round(100MASSES[e] * c[e] / molar_mass(c), digits=2) for e in elements(c))...)

struct Reaction
    left::Vector{Pair{Int,Compound}}
    right::Vector{Pair{Int,Compound}}
end

function Base.show(io::IO, r::Reaction)
    side(terms) = join(("$(n == 1 ? "" : n)$c" for (n, c) in terms), " + ")
    print(io, side(r.left), " ⟶ ", side(r.right))
end

function balance(equation)
    left, right = (parse.(Compound, strip.(split(side, '+'))) for side in split(equation, r"\s*(->|=)\s*"))
    present = mapreduce(elements, union, [left; right])
    A = Rational.([getindex.(permutedims(left), present) -getindex.(permutedims(right), present)])
    B, b = A[:, 1:end-1], -A[:, end]
    x = [(B'B) \ (B'b); 1]
    iszero(A * x) || throw(DomainError(equation, "no balance exists"))
    whole = Int.(x * lcm(denominator.(x)))
    Reaction(whole[eachindex(left)] .=> left, last(whole, length(right)) .=> right)
end

end # module

using .Chemistry
import Printf

for c in (c"H2O", c"C6H12O6", c"Ca3(PO4)2", c"K4[Fe(CN)6]")
    println(rpad(string(c), 12), lpad(round(molar_mass(c), digits=3), 9), " g/mol  ", composition(c))
end
display([c"NaCl" c"CO2"; c"Al2(SO4)3" c"O3"])

equations = """
    C3H8 + O2 -> CO2 + H2O
    KMnO4 + HCl = KCl + MnCl2 + H2O + Cl2
    Cu + HNO3 -> Cu(NO3)2 + NO + H2O
    H2O -> CO2
    Fe + o2 -> Fe2O3
    H2 + O2 -> H2O + H2O2
    Xe + O2 -> XeO4)
    """
for line in eachline(IOBuffer(equations))
    try
        println(balance(line))
    catch err
        println("✗ ", line, ": ", sprint(showerror, err))
    end
end

thermite = balance("Al + Fe2O3 -> Al2O3 + Fe")
grams = [54.0, 120.0]
extent, limiting = findmin(i -> grams[i] / molar_mass(thermite.left[i][2]) / thermite.left[i][1], eachindex(grams))
println(thermite, "; limited by ", thermite.left[limiting].second)
row = Printf.Format("%10s %8.3f g\n")
foreach(((n, c),) -> Printf.format(stdout, row, c, n * extent * molar_mass(c)), thermite.right)
try
    molar_mass(c"XeO4")
catch err
    println(typeof(err))
end
