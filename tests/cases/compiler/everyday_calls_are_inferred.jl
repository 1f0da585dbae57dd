# Speed rests on these having one result type, and so does the element type of an empty comprehension.
qualified_throw(x) = x > 0 ? x : Base.error("no: $x")
const V, M, S = Vector{Float64}, Matrix{Float64}, String
for (f, types) in Any[
    (qualified_throw, (Int,)), (nextind, (S, Int)), (prevind, (S, Int)), (getindex, (S, Int)), (getindex, (S, UnitRange{Int})),
    (SubString, (S, Int, Int)), (split, (S, S)), (split, (S,)), (strip, (S,)), (uppercase, (S,)), (lpad, (Int, Int)),
    (join, (Vector{S}, S)), (string, (Int, S, Float64)), (parse, (Type{Int}, S)), (parse, (Type{Float64}, S)),
    (replace, (S, Pair{S,S})), (occursin, (Regex, S)), (collect, (S,)), (repeat, (S, Int)), (reverse, (S,)), (*, (S, Char)),
    (getindex, (V, UnitRange{Int})), (getindex, (M, Colon, Int)), (sum, (V,)), (maximum, (V,)), (sort, (V,)), (sortperm, (V,)),
    (+, (V, V)), (*, (M, V)), (*, (M, M)), (vcat, (V, V)), (vcat, (V, Float64)), (cumsum, (V,)), (unique, (V,)), (argmax, (V,)),
    (pop!, (V,)), (popfirst!, (V,)), (zeros, (Int, Int)), (digits, (Int,)), (gcd, (Int, Int)), (^, (Int, Int)), (^, (Float64, Float64)),
    (isqrt, (Int,)), (round, (Type{Int}, Float64)), (//, (Int, Int)), (rand, (UnitRange{Int},)), (abs, (ComplexF64,)),
    (getindex, (Dict{S,Int}, S)), (get!, (Dict{Int,V}, Int, V)), (pop!, (Set{Int},)), (+, (BigInt, Int)), (hash, (Tuple{Int,S},)),
]
    println(f, types, ": ", only(Base.return_types(f, types)))
end
