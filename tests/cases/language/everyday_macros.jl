attempt(f) = try f() catch e; sprint(showerror, e) end
x = @show 1 + 1 "a"
println(x)
println(attempt(() -> @assert 1 > 2), attempt(() -> @assert false "text"), attempt(() -> @assert false "x is $x"))
println(@something(nothing, Some(nothing), error()), " ", @something(nothing, 2), " ", attempt(() -> @something nothing))

abstract type Setting end
"Options for a run."
@kwdef mutable struct Options{T<:Real} <: Setting
    "How many."
    const count::Int = 2
    scale::T = 1.5count
    name
end
println(Options(name = :a), Options{Int}(name = :b, count = 4), " ", attempt(Options))

@deprecate old_sum(a, b) new_sum(a, b)
new_sum(a, b) = a + b
println(old_sum(1, 2))

Base.@propagate_inbounds function total(a)
    @boundscheck isempty(a) && error("empty")
    s = 0.0
    @fastmath @inbounds @simd for i in eachindex(a)
        s += a[i]
    end
    return s
end
Base.@assume_effects :foldable @noinline twice(@nospecialize(x = 1)) = 2x
println(total([1, 2]), " ", attempt(() -> total([])), " ", twice(), " ", @inline twice(2))

using Base.Cartesian
A = reshape(1:6, 2, 3)
let s = 0
    @nloops 2 i A begin
        s += @nref(2, A, i) * i_2
    end
    @nextract 2 k d -> 10d
    println(s, " ", @ntuple(3, d -> d > 1 ? k_{d - 1} : 0), " ", @nall(2, d -> k_d > 10), " ", @nany(2, d -> k_d > 10), " ", @ncall(2, max, 0, k))
end
