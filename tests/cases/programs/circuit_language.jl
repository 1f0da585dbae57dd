# Electronics: a little language for logic circuits, compiled by macros, and analogue nodal analysis.
using LinearAlgebra, Printf

primitive type Logic 8 end
Logic(code::UInt8) = reinterpret(Logic, code)
const LOW, HIGH, UNKNOWN = Logic.(0x00:0x02)
Base.convert(::Type{Logic}, b::Bool) = b ? HIGH : LOW
Base.show(io::IO, x::Logic) = print(io, "01X"[reinterpret(UInt8, x)+1])
Base.:!(a::Logic) = a === UNKNOWN ? a : a === LOW ? HIGH : LOW
Base.:&(a::Logic, b::Logic) = LOW in (a, b) ? LOW : UNKNOWN in (a, b) ? UNKNOWN : HIGH
Base.:|(a::Logic, b::Logic) = !(!a & !b)
Base.xor(a::Logic, b::Logic) = (a & !b) | (!a & b)

const NETLISTS = Dict{Symbol,Expr}()

walk(f, x) = f(x)
walk(f, x::Expr) = f(Expr(x.head, map(a -> walk(f, a), x.args)...))

macro circuit(signature, body)
    name, inputs... = signature.args
    Base.remove_linenums!(body)
    wires = [line.args[1] for line in body.args]
    allunique(wires) || error("a wire of $name is driven twice")
    outputs = filter(w -> isuppercase(first(string(w))), wires)
    NETLISTS[name] = body
    esc(:(function $name($(inputs...))
        $body
        return (; $(outputs...))
    end))
end

@circuit full_adder(a, b, c) begin
    half = a ⊻ b
    Sum = half ⊻ c
    Carry = a & b | half & c
end

@circuit multiplexer(select, a, b) begin
    Out = !select & a | select & b
end

function flatten(netlist, wire)
    drivers = Dict(line.args[1] => line.args[2] for line in netlist.args)
    expand(x) = x isa Symbol && haskey(drivers, x) ? walk(expand, drivers[x]) : x
    expand(wire)
end

delay(x) = x isa Expr ? 1 + maximum(delay, x.args[2:end]) : 0

@generated function ripple(a::NTuple{N,T}, b::NTuple{N,T}, carry::T) where {N,T}
    sums = [Symbol(:s, i) for i in 1:N]
    stages = [:(($(sums[i]), carry) = full_adder(a[$i], b[$i], carry)) for i in 1:N]
    Expr(:block, stages..., :(($(sums...), carry)))
end

println(NETLISTS[:full_adder])
carry = flatten(NETLISTS[:full_adder], :Carry)
println(carry, " has delay ", delay(carry))
Meta.show_sexpr(flatten(NETLISTS[:multiplexer], :Out)); println()
dump(:(!a & b))
for inputs in Iterators.product(fill((false, true), 3)...)
    sum(inputs) == 2 && println(Int.(inputs), " → ", full_adder(inputs...))
end
levels = [LOW, HIGH, UNKNOWN]
display([multiplexer(s, a, HIGH).Out for s in levels, a in levels])
bits(n) = ntuple(i -> isodd(n >> (i - 1)), 4)
println("4-bit adder is right: ", all(evalpoly(2, ripple(bits(x), bits(y), false)) == x + y for x in 0:15, y in 0:15))
println(ripple(convert(NTuple{4,Logic}, bits(5)), (UNKNOWN, LOW, LOW, HIGH), LOW))
nand_only = walk(x -> Meta.isexpr(x, :call, 3) && x.args[1] == :& ? :(!($(x.args[2]) ⊼ $(x.args[3]))) : x, carry)
rebuilt = eval(:((a, b, c) -> $nand_only))
println(nand_only, " agrees: ", all(n -> rebuilt(bits(n)[1:3]...) == full_adder(bits(n)[1:3]...).Carry, 0:7))
try
    @eval @circuit broken(a) begin X = a; X = !a end
catch e
    println(typeof(e), ": ", e.error.msg)
end

const PREFIXES = Dict('k' => 1e3, 'm' => 1e-3, 'µ' => 1e-6, 'n' => 1e-9)
quantity(s) = haskey(PREFIXES, s[end]) ? parse(Float64, chop(s)) * PREFIXES[s[end]] : parse(Float64, s)
admittance(::Val{'R'}, R, ω) = 1 / R
admittance(::Val{'C'}, C, ω) = im * ω * C
admittance(::Val{'L'}, L, ω) = 1 / (im * ω * L)

function voltages(netlist, ω)
    parts = [(kind=name[1], nodes=parse.(Int, [a, b]) .+ 1, value=quantity(v)) for (name, a, b, v) in split.(netlist)]
    Y = zeros(ComplexF64, ntuple(Returns(maximum(p -> maximum(p.nodes), parts)), 2))
    for (; kind, nodes, value) in parts
        Y[nodes, nodes] += admittance(Val(kind), value, ω) * [1 -1; -1 1]
    end
    [1; -Y[3:end, 3:end] \ Y[3:end, 2]]
end

bandpass = ["L1 1 2 10m", "C1 2 3 2.2µ", "R1 3 0 47", "R2 3 0 1k"]
for f in (100, 500, 1073, 2e3, 1e4)
    out = last(voltages(bandpass, 2π * f))
    @printf("%8g Hz  %-20s %6.1f dB %s\n", f, round(out, digits=3), 20log10(abs(out)), repeat('▇', round(Int, 20abs(out))))
end
sweep = 10 .^ range(2, 4, 81)
gain = [abs(voltages(bandpass, 2π * f)[end]) for f in sweep]
passband = sweep[gain .≥ maximum(gain) / √2]
println("passes ", round.(Int, extrema(passband)), " Hz around ", round(sweep[argmax(gain)], sigdigits=3))
