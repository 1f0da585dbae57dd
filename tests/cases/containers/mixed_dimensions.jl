using Statistics

arrays = (
    Union{Int8,Int}[Int8(1) 2; 3 Int8(4)],
    Union{Int,Float64}[1 2.5; 3.5 4],
    Union{Missing,Int}[1 missing; 3 4],
    Real[1 2.5; 3.5 4],
    Any[1 2.5; 3.5 4],
    Any[1 2; 3 4],
)
for A in arrays, f in (sum, prod, maximum, minimum, mean, cumsum), dims in 1:2
    f === mean && any(ismissing, A) && continue
    println(f, " ", dims, " ", repr(f(A; dims)))
end
for A in arrays[[1, 2, 4, 5, 6]]
    println(extrema(A; dims=1))
end
println(hcat(Any[1, 2], Any[3, 4]), hcat(Real[1, 2], Real[3.5, 4]), hcat(Any[1, 2], [3, 4]), hcat(Any[1, "a"], Any[3, 4]))
for A in (Real[1 2.5; 3.5 4], Integer[1 2; true 4], Union{Int,Float64}[1 2.5; 3.5 4]), f in (x -> x / 2, x -> x > 2)
    println(sum(f, A; dims=1), " ", maximum(f, A; dims=1))
end
for A in (Real[1 2.5; 3 4], Integer[1 2; big(3) 4])
    calls = 0
    println(sum(x -> (calls += 1; x / 2), A; dims=1), " ", calls)
end
