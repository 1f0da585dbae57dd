# An age-structured SEIR model: the reproduction number, interventions and a stochastic check.
using LinearAlgebra, Printf, Random, Statistics, Dates

const GROUPS = ["children", "adults", "seniors"]

Base.@kwdef struct Parameters{T<:Real}
    β::T = 0.035
    σ::T = 1 / 4
    γ::T = 1 / 6
    contacts::Matrix{T} = [9.0 4.0 0.8; 2.0 8.0 1.2; 0.7 2.4 3.0]
    population::Vector{T} = [2e5, 6e5, 2e5]
end

function next_generation(p::Parameters)
    (; β, γ, contacts, population) = p
    return β / γ * Diagonal(population) * contacts / Diagonal(population)
end

R₀(p) = maximum(abs, eigvals(next_generation(p)))

function derivative!(du, u, p, t)
    S, E, I, R = eachcol(u)
    λ = p.β .* (p.contacts * (I ./ p.population))
    @views begin
        @. du[:, 1] = -λ * S
        @. du[:, 2] = λ * S - p.σ * E
        @. du[:, 3] = p.σ * E - p.γ * I
        @. du[:, 4] = p.γ * I
    end
    nothing
end

function integrate(f!, u₀, p, days; dt=0.5, policy=(p, t) -> p)
    u = copy(u₀)
    k = [similar(u) for _ in 1:4]
    history = [copy(u)]
    for t in range(0, days - dt; step=dt)
        q = policy(p, t)
        f!(k[1], u, q, t)
        f!(k[2], u + dt / 2 * k[1], q, t)
        f!(k[3], u + dt / 2 * k[2], q, t)
        f!(k[4], u + dt * k[3], q, t)
        u .+= dt / 6 .* sum([1, 2, 2, 1] .* k)
        isinteger(t + dt) && push!(history, copy(u))
    end
    stack(history)
end

function close_schools(p, t)
    30 ≤ t < 90 || return p
    reduced = copy(p.contacts)
    reduced[1, 1] *= 0.2
    Parameters(; p.β, contacts=reduced)
end

distancing(p, t) = t < 40 ? p : Parameters(β=0.7p.β)

p = Parameters()
println(p)
@printf("R₀ = %.4f, herd immunity at %.1f%%\n", R₀(p), 100(1 - 1 / R₀(p)))
display(round.(next_generation(p), digits=3))

u₀ = [p.population .- 10 zeros(3) fill(10, 3) zeros(3)]
start = Date(2031, 10, 1)
for (name, policy) in pairs((nothing_done=(p, t) -> p, schools=close_schools, distancing=distancing))
    solution = integrate(derivative!, u₀, p, 240; policy)
    infectious = dropdims(sum(solution[:, 3, :], dims=1), dims=1)
    peak, day = findmax(infectious)
    println(rpad(titlecase(replace(String(name), '_' => ' ')), 14), "peak of ", round(Int, peak), " on ",
            Dates.format(start + Day(day - 1), "e d U yyyy"))
    for (group, attack) in zip(GROUPS, solution[:, end, end] ./ p.population)
        @printf "    %-9s %5.1f%% %s\n" group 100attack "█"^round(Int, 20attack)
    end
    @assert all(≈(sum(p.population)), sum(solution; dims=(1, 2))) "people were lost"
    weekly = map(mean, Iterators.partition(infectious, 28))
    println("    ", round.(weekly; sigdigits=2))
end

function gillespie(rng, N; β=0.3, γ=0.15)
    s, i, t = N - 1, 1, 0.0
    while i > 0
        rates = (β * s * i / N, γ * i)
        t += randexp(rng) / sum(rates)
        if rand(rng) * sum(rates) < first(rates)
            s, i = s - 1, i + 1
        else
            i -= 1
        end
    end
    (size=N - s, duration=t)
end

rng = Xoshiro(2031)
runs = [gillespie(rng, 200) for _ in 1:150]
sizes = getproperty.(runs, :size)
println("fizzled out: ", count(<(20), sizes), " of ", length(runs))
println("quartiles: ", quantile(sizes, (0.25, 0.5, 0.75)))
println("longest: ", map(x -> round(x, digits=2), argmax(r -> r.duration, runs)))
@show round(cor(sizes, [r.duration for r in runs]), digits=4)
@show extrema(filter(≥(20), sizes))
