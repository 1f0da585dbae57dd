# Estimates from data. `w` is a weight for each observation, or `nothing`.

fit(::Type{D}, data...; options...) where {D<:Distribution} = fit_mle(D, data...; options...)
fit_mle(::Type{D}, x::AbstractArray, w=nothing; options...) where {D<:Distribution} = estimate(D, x, w; options...)
fit_mle(::Type{<:Binomial}, n::Integer, x::AbstractArray, w=nothing) = Binomial(n, average(identity, x, w) / n)
fit_mle(::Type{D}, data::Tuple{Integer,AbstractArray}, w=nothing) where {D<:Distribution} = fit_mle(D, data..., w)
fit_mle(::Type{<:Categorical}, k::Integer, x::AbstractArray, w=nothing) = Categorical([average(==(i), x, w) for i in 1:k])

average(f, x, ::Nothing) = sum(f, x) / length(x)
function average(f, x, w)
    length(x) == length(w) || throw(DimensionMismatch("Inconsistent argument dimensions."))
    return sum(weight * f(item) for (item, weight) in zip(x, w)) / sum(w)
end

# Newton's method on positive parameters, where `step` gives the change to subtract.
function refine(step, x)
    for _ in 1:1000
        next = max.(x .- step(x), x ./ 10)
        isapprox(next, x; rtol=1e-10) && return next
        x = next
    end
    error("the estimate did not converge")
end

estimate(::Type{D}, x, w) where {D} = throw(ArgumentError("fit_mle is not implemented for $D$(w === nothing ? "" : " with weights")"))
function estimate(::Type{<:Normal}, x, w; mu::Real=average(identity, x, w), sigma::Real=sqrt(average(y -> (y - mu)^2, x, w)))
    return Normal(mu, sigma)
end
estimate(::Type{<:LogNormal}, x, w) = LogNormal(params(estimate(Normal, log.(x), w))...)
estimate(::Type{<:Exponential}, x, w) = Exponential(average(identity, x, w))
estimate(::Type{<:Rayleigh}, x, w) = Rayleigh(sqrt(average(abs2, x, w) / 2))
estimate(::Type{<:Poisson}, x, w) = Poisson(average(identity, x, w))
estimate(::Type{<:Bernoulli}, x, w) = Bernoulli(average(Bool, x, w))
estimate(::Type{<:Geometric}, x, w) = Geometric(1 / (1 + average(identity, x, w)))
estimate(::Type{<:Uniform}, x, ::Nothing) = Uniform(extrema(x)...)
estimate(::Type{DiscreteUniform}, x, ::Nothing) = DiscreteUniform(extrema(x)...)
estimate(::Type{<:Laplace}, x, ::Nothing) = (μ = median(x); Laplace(μ, mean(y -> abs(y - μ), x)))
estimate(::Type{<:Pareto}, x, w) = (θ = minimum(x); Pareto(1 / average(y -> log(y / θ), x, w), θ))
estimate(::Type{<:InverseGaussian}, x, w) = (μ = average(identity, x, w); InverseGaussian(μ, 1 / (average(inv, x, w) - 1 / μ)))
estimate(::Type{<:Beta}, x, w) = Beta(estimate(Dirichlet, [vec(x)'; 1 .- vec(x)'], w).alpha...)

function estimate(::Type{D}, x, w) where {D<:DiscreteNonParametric}
    D <: Categorical && return fit_mle(D, maximum(x), x, w)
    totals = Dict{eltype(x),Float64}()
    foreach(i -> totals[x[i]] = get(totals, x[i], 0.0) + (w === nothing ? 1 : w[i]), eachindex(x))
    return DiscreteNonParametric(collect(keys(totals)), collect(values(totals)) / sum(values(totals)))
end

function estimate(::Type{<:Gamma}, x, w)
    centre = average(identity, x, w)
    gap = log(centre) - average(log, x, w)
    α = refine(α -> (log(α) - digamma(α) - gap) / (1 / α - trigamma(α)), 0.5 / gap)
    return Gamma(α, centre / α)
end

function estimate(::Type{<:Weibull}, x, w)
    top = maximum(x)
    logs = log.(x ./ top)
    weighted(α, k) = average(y -> y^k * exp(α * y), logs, w)
    α = refine(1.0) do α
        m1, m2 = weighted(α, 1) / weighted(α, 0), weighted(α, 2) / weighted(α, 0)
        (m1 - 1 / α - average(identity, logs, w)) / (m2 - m1^2 + 1 / α^2)
    end
    return Weibull(α, top * weighted(α, 0)^inv(α))
end

function estimate(::Type{<:MvNormal}, x::AbstractMatrix, w)
    μ = average(collect, eachcol(x), w)
    return MvNormal(μ, average(y -> (y - μ) * (y - μ)', eachcol(x), w))
end

estimate(::Type{DiagNormal}, x::AbstractMatrix, w) = (d = estimate(MvNormal, x, w); MvNormal(d.μ, Diagonal(var(d))))
estimate(::Type{IsoNormal}, x::AbstractMatrix, w) = (d = estimate(MvNormal, x, w); MvNormal(d.μ, mean(var(d)) * I))
estimate(::Type{<:LogitNormal}, x, w) = LogitNormal(params(estimate(Normal, logit.(x), w))...)
estimate(::Type{<:Multinomial}, x::AbstractMatrix, w) = (n = Int(sum(x[:, 1])); Multinomial(n, average(collect, eachcol(x), w) / n))

function estimate(::Type{<:Dirichlet}, x::AbstractMatrix, w)
    logs = average(y -> log.(y), eachcol(x), w)
    return Dirichlet(refine(ones(length(logs))) do α
        (Diagonal(trigamma.(α)) .- trigamma(sum(α))) \ (digamma.(α) .- digamma(sum(α)) .- logs)
    end)
end

# These two are fitted by moments and by quartiles.
fit(::Type{<:Beta}, x::AbstractArray) = (m = mean(x); total = m * (1 - m) / var(x) - 1; Beta(m * total, (1 - m) * total))
fit(::Type{<:Cauchy}, x::AbstractArray) = ((low, centre, high) = quantile(x, [0.25, 0.5, 0.75]); Cauchy(centre, (high - low) / 2))

"The total weight `tw` of a sample, its sum `s`, its mean `m`, and `s2`, the sum of its squared deviations."
struct NormalStats
    s::Float64
    m::Float64
    s2::Float64
    tw::Float64
end

function suffstats(::Type{D}, x::AbstractArray, w=nothing) where {D<:Distribution}
    D <: Normal || throw(ArgumentError("suffstats is not implemented for $D"))
    d, total = estimate(Normal, x, w), w === nothing ? length(x) : sum(w)
    return NormalStats(total * d.μ, d.μ, total * d.σ^2, total)
end

fit_mle(::Type{<:Normal}, stats::NormalStats) = Normal(stats.m, sqrt(stats.s2 / stats.tw))
