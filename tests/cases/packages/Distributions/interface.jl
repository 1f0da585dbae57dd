using Distributions, ForwardDiff, LinearAlgebra

println(Normal(), " ", Binomial(3), " ", Gamma(2f0), " ", DiscreteUniform(1, 6), " ", 1 + 2Normal())
println(truncated(Normal(); lower=0), " ", Categorical([0.5, 0.5]))
print(MixtureModel([Normal(), Normal(1, 2)]), MvNormal([0, 1], 2I))
println(pdf.(Uniform(), [0.5, 2]), " ", quantile.(Binomial(4), [0, 0.5, 1]), " ", size(rand(Normal(), 2, 3)), " ", eltype(rand(Poisson(), 2)))
println(ForwardDiff.gradient(p -> logpdf(Normal(p[1], p[2]), 3.0), [1.0, 2.0]), " ", ForwardDiff.derivative(x -> cdf(Gamma(2), x), 1.0) ≈ exp(-1))
try Normal(0, -1) catch e; println(e.msg) end
struct Ramp <: ContinuousUnivariateDistribution end
Distributions.logpdf(::Ramp, x::Real) = log(2x)
Distributions.cdf(::Ramp, x::Real) = clamp(x, 0, 1)^2
println(pdf(Ramp(), 0.5), " ", ccdf(Ramp(), 0.5), " ", median(Ramp()) ≈ sqrt(0.5), " ", length(rand(Ramp(), 3)))
