using StaticArrays, LinearAlgebra, ForwardDiff

struct Point{T} <: FieldVector{2,T}; x::T; y::T; end
p = Point(1, 2)
println(p + p isa Point{Int}, " ", p / 2 isa Point{Float64}, " ", (2p).y == 4, " ", Point(1, 2.5) == [1, 2.5])
println(SVector{2,Float64}(1, 2) === SA[1.0, 2.0], " ", SMatrix{2}(1, 2, 3, 4) === SA[1 3; 2 4], " ", SA_F32[1] isa SVector{1,Float32})
println(@SMatrix([i + 2j for i in 1:2, j in 1:3]) == [3 5 7; 4 6 8], " ", SVector{3}(i^2 for i in 1:3) === SA[1, 4, 9])
println(@SVector(rand(3)) isa SVector{3,Float64}, " ", rand(SMatrix{2,2}) isa SMatrix{2,2,Float64}, " ", @SArray(ones(Int, 2, 2, 2))[:, 1, :] === SA[1 1; 1 1])
println(SizedVector{2}([1, 2]) + SA[1, 1] == [2, 3], " ", similar(SA[1, 2]) isa MVector{2,Int}, " ", Scalar(2)[] == 2, " ", isempty(SVector{0,Int}()))
println(SVector{2,Float64}[(1, 2), [3, 4]][2] === SA[3.0, 4.0], " ", sum([SA[1, 2], SA[3, 4]]) === SA[4, 6], " ", zeros(SVector{2,Int}, 2) == [[0, 0], [0, 0]])
println(SA[1, 2] .+ [1, 2] isa Vector{Int}, " ", SA[1, 2] + [1, 2] === SA[2, 4], " ", SA[1 2; 3 4] .* SA[1, 2] === SA[1 2; 6 8], " ", (SA[1, 2] .> 1) === SA[false, true])
println(insert(SA[1, 3], 2, 2) === SA[1, 2, 3], " ", setindex(SA[1 2; 3 4], 0, 1, 2) === SA[1 0; 3 4], " ", SA[1, 2, 3][2:3] == [2, 3], " ", collect(SA[1 2]) isa Matrix{Int})
println(ForwardDiff.gradient(v -> v[1] * v[2], SA[1.0, 2.0]) === SA[2.0, 1.0], " ", ForwardDiff.hessian(v -> v[1]^2 * v[2], SA[1.0, 2.0]) === SA[4.0 2.0; 2.0 0.0])
m = MMatrix{2,2}(1, 2, 3, 4); n = copy(m); m[:, 1] .= 0; m .*= 2; println(m == [0 6; 0 8], " ", n == [1 3; 2 4], " ", hash(n) == hash([1 3; 2 4]))
println(Base.return_types((a, v) -> a * v .+ 2 .* v - a[:, 1] / norm(v), (SMatrix{3,3,Float64,9}, SVector{3,Float64})) == [SVector{3,Float64}])
