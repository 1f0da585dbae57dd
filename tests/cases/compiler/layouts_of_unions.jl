# Optional and tagged values in variables, fields, tuples and arrays.
struct Flagged
    on::Union{Nothing,Bool}
    n::Union{Missing,Int}
end
mutable struct Cell
    a::Union{Nothing,Flagged}
    b::Union{Int,Float64,String}
    c::Union{Nothing,Missing}
    d::Tuple{Any,Int}
    e::Union{Nothing,Tuple{Bool,Any}}
    Cell() = new()
    Cell(a, b, c, d, e) = new(a, b, c, d, e)
end
function cycle(n)
    c = Cell(nothing, 1, nothing, (1, 2), nothing)
    for i in 1:n
        c.a = i % 3 == 0 ? nothing : Flagged(i % 2 == 0 ? nothing : i == 1, i > 3 ? missing : i)
        c.b = i % 3 == 0 ? i : i % 3 == 1 ? i / 2 : "s$i"
        c.c = iseven(i) ? missing : nothing
        c.d = (c.b, i)
        c.e = iseven(i) ? nothing : (false, c.a)
        println(c, " ", typeof(c.d), " ", c.a === Flagged(true, 1), " ", c.e === (false, nothing))
    end
end
cycle(6)
println([isdefined(Cell(), f) for f in (:d, :e)])
function fill_each(::Type{T}, values) where {T}
    v = T[]
    for x in values
        push!(v, x)
    end
    reverse!(v)
    println(v, " ", [x === y for (x, y) in zip(v, values)], " ", pop!(v), " ", length(v))
end
fill_each(Union{Nothing,Bool}, (nothing, false, true))
fill_each(Union{Nothing,String}, (nothing, "a", nothing))
fill_each(Union{Int,Float64}, (1, 1.0, 1))
fill_each(Tuple{Bool,String}, ((false, "a"), (true, "b")))
fill_each(Nothing, (nothing, nothing))
fill_each(Flagged, (Flagged(nothing, missing), Flagged(false, 0)))
fill_each(DataType, (Int, Vector{Int}, Int))
fill_each(Type, (Union{}, Vector, Union{Int,String}))
fill_each(Tuple{DataType,Int}, ((Int, 1), (String, 2)))
fill_each(NTuple{12,Int}, (ntuple(identity, 12), ntuple(i -> 0, 12)))
fill_each(Tuple{Real,Real}, ((1, 2.0), (1.0, 2)))
println(isassigned(Vector{Tuple{Bool,String}}(undef, 1), 1), isassigned(Vector{Union{Nothing,String}}(undef, 1), 1))
pick(t, i) = t[i]
println([pick((1, "a", 2.5, nothing, Int), i) for i in 1:5], pick(ntuple(i -> (i, -i), 20), 17))
println([try pick(t, i) catch e; typeof(e) end for t in ((), (1,), (nothing, nothing), (1, 2, 3)), i in (0, 2, 2^62)])
