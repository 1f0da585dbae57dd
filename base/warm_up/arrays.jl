# The part of base/warm_up.jl for indexing, views, broadcasts and reductions.

function use_vector_parts(v)
    v[[1, 2]], v[1:2:end], v[end:-1:1], v[v .> 0], v[:], view(v, 1:2), sum(@view v[2:end]), [v; v[1]], [v[1]; v], [v v]
    v[1:2] = v[1:2]
    v[1:2] .= v[1]
    v .= v
    v .+= v
    v .- v, v ./ 2, v .* 2, 2 .* v, 0.5 .* v, v ./ sum(v), v .== v[1], abs.(v), exp.(v), float.(v), round.(v; digits = 2), -v, v - v
    0.5v, v * 2, v ≈ v, copy(v), similar(v), zero(v), fill!(copy(v), v[1]), diff(v), findmax(v), findmin(v), argmin(v), sortperm(v)
    sum(abs2, v), sum(abs, v), maximum(abs, v), sum(v; init = zero(v[1])), findall(v .> 0), findall(>(0), v), count(>(0), v)
    all(>(0), v), any(iszero, v), issorted(v), searchsortedfirst(v, v[1]), reduce(+, v), repeat(v, 2), circshift(v, 1)
    w = copy(v)
    return pushfirst!(w, v[1]), popfirst!(w), insert!(w, 1, v[1]), deleteat!(w, 1), resize!(w, 1), reverse!(w), empty!(w)
end

function use_matrix(m)
    v = m[:, 1]
    m[1:2, 1:2], m[1:2, :], m[:, 1:2], m[2:end, 1], m[1, 2:end], m[:, [1, 2]], m[[1, 2], :], m[end, end], m[m .> 0], vec(m)
    m[:, 1], m[1, :], m[1:2, 1:2] = v, v, m
    m[:, 1] .= v[1]
    m[1, :] .= v
    m .= m
    @views m[1:2, 1:2] .= m[1:2, 1:2] .+ m[1:2, 1:2]
    @views sum(m[:, 1]), sum(m[1, :])
    m + m, m - m, 2m, 0.5m, m / 2, -m, m .* m, m .+ 1, m .- m, m .^ 2, m .- v, m ./ v', v .+ v', abs.(m), round.(m; digits = 2)
    sum(m; dims = 1), sum(m; dims = 2), maximum(m), minimum(m), maximum(abs.(m .- m)), count(m .> 0), argmax(m), m == m, m ≈ m
    copy(m), similar(m), zero(m), [m m], [m; m], [m v], reshape(v, 1, 2), permutedims(m), collect(m'), m' * m, m * m', m' * v, v' * v, v * v'
    for row in eachrow(m), column in eachcol(m), i in axes(m, 1), I in CartesianIndices(m)
        m[I] = sum(row) + column[i]
    end
    return reduce(hcat, [v, v]), join(m[1, :], " ")
end

foreach(use_vector_parts, Any[[2, 1], [2.5, 1.5]])
foreach(use_matrix, Any[[1 2; 3 4], [1.5 2.5; 3.5 4.5]])

@both_ways begin
    r = range(0, 1; length = 3)
    r[2], length(r), step(r), collect(r), sin.(r), r .^ 2, 2 .* r, r .+ 1, (0:2) ./ 2, (0:2) .* 0.5, collect(1:2:5), reverse(1:3)
    for x in r, y in 0:0.5:1, k in 3:-1:1
        x + y + k
    end
    zeros(Int, 2, 2), ones(2, 2), fill(0.0, 2, 2), fill('.', 2, 2), falses(2, 2), zeros(Bool, 2), zeros(2, 2, 2)
    Vector{Int}(undef, 2), Vector{Float64}(undef, 2), Matrix{Float64}(undef, 2, 2), [Int[] for _ in 1:2], [zeros(2) for _ in 1:2]
    flags = trues(3)
    flags[1] = false
    count(flags), sum(flags), findall(flags), any(flags), all(flags), flags[2]
end
