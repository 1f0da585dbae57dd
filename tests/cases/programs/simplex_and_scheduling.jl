# Optimisation course: an exact simplex method, branch and bound, assignment and annealing.
using LinearAlgebra, Random, Printf

const Q = Rational{Int}

@enum Status optimal unbounded infeasible

struct Solution{T}
    status::Status
    x::Vector{T}
    value::T
end

function pivot!(tableau, basis, row, column)
    tableau[row, :] ./= tableau[row, column]
    for r in axes(tableau, 1)
        r == row || (tableau[r, :] -= tableau[r, column] * tableau[row, :])
    end
    basis[row] = column
end

function simplex(c, A, b; verbose=false)
    m, n = size(A)
    tableau = Q.([A I b; -c' zeros(Int, 1, m + 1)])
    basis = collect(n .+ (1:m))
    @label again
    if (row = findfirst(<(0), tableau[1:m, end])) !== nothing
        column = findfirst(<(0), tableau[row, 1:end-1])
        column === nothing && return Solution(infeasible, Q[], -1//0)
    else
        column = findfirst(signbit, tableau[end, 1:end-1])
        isnothing(column) && @goto finished
        ratios = [a > 0 ? rhs / a : typemax(Q) for (a, rhs) in zip(tableau[1:m, column], tableau[:, end])]
        all(isinf, ratios) && return Solution(unbounded, Q[], 1//0)
        row = argmin(ratios)
    end
    pivot!(tableau, basis, row, column)
    @goto again
    @label finished
    verbose && display(tableau)
    x = zeros(Q, n + m)
    x[basis] = tableau[1:m, end]
    Solution(optimal, resize!(x, n), last(tableau))
end

function branch_and_bound(c, A, b)
    best, visited = Solution(infeasible, Q[], -1//0), 0
    function explore(A, b)
        visited += 1
        relaxed = simplex(c, A, b)
        relaxed.value > best.value || return
        k = findfirst(!isinteger, relaxed.x)
        k === nothing && return best = relaxed
        unit = (eachindex(c) .== k)'
        explore([A; unit], [b; floor(Int, relaxed.x[k])])
        explore([A; -unit], [b; -ceil(Int, relaxed.x[k])])
    end
    explore(A, b)
    best, visited
end

profit, usage, stock = [7, 9, 4], [3 5 2; 4 3 3; 1 4 1], [37, 41, 23]
relaxed = simplex(profit, usage, stock; verbose=true)
println(relaxed, " ≈ ", float(relaxed.value))
dual = simplex(-stock, -usage', -profit)
println("shadow prices ", dual.x, ", strong duality: ", -dual.value == relaxed.value)
whole, visited = branch_and_bound(profit, usage, stock)
println("whole numbers: ", Int.(whole.x), " earns ", Integer(whole.value), " after $visited nodes; slack ", stock - usage * whole.x)
println(simplex([1, 1], [1 -1], [2]).status, " ", simplex([1], [1; -1;;], [1, -2]).status)

function assign(cost)
    n = size(cost, 1)
    best = fill((typemax(Int) ÷ 2, Int[]), 1 << n)
    best[1] = (0, [])
    for used in 0:(1<<n)-2, job in 1:n
        used >> (job - 1) & 1 == 1 && continue
        total, jobs = best[used+1]
        target = (used | 1 << (job - 1)) + 1
        best[target] = min(best[target], (total + cost[count_ones(used)+1, job], [jobs; job]))
    end
    best[end]
end

rng = Xoshiro(1947)
cost = rand(rng, 10:99, 6, 6)
total, jobs = assign(cost)
display(cost)
println(total, " by ", jobs, ": ", cost[CartesianIndex.(1:6, jobs)], ", bound ", sum(minimum(cost; dims=2)))

cities = [Complex(rand(rng, 2)...) for _ in 1:16]
tour_length(tour) = sum(abs, cities[tour] - cities[circshift(tour, 1)])

function anneal(rng, tour; temperatures=exp.(range(log(0.5), log(0.005), 1500)))
    current = tour_length(tour)
    for T in temperatures
        candidate = reverse(tour, minmax(rand(rng, eachindex(tour), 2)...)...)
        Δ = tour_length(candidate) - current
        if rand(rng) < exp(-Δ / T)
            tour, current = candidate, current + Δ
        end
    end
    tour
end

starts = ["shuffled" => shuffle(rng, 1:16), "cyclic" => randcycle(rng, 16), "by angle" => sortperm(cities .- (0.5 + 0.5im), by=angle)]
for (name, tour) in starts
    @printf("%-9s %.4f → %.4f\n", name, tour_length(tour), tour_length(anneal(rng, tour)))
end
