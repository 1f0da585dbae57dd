# Econometrics problem set: OLS with robust errors, a logit by Newton's method, and a Gibbs sampler.
using LinearAlgebra, Statistics, Random, Printf

Random.seed!(314)
n = 200
schooling = rand(8:20, n)
experience = round.(40 .* rand(n), digits=1)
region = rand([:north, :south, :west], n)
urban = bitrand(n)
ε = randn(n) .* (0.1 .+ 0.02 .* schooling)
logwage = @. 1.2 + 0.08schooling + 0.04experience - 0.0007experience^2 + 0.15urban - 0.1(region == :south) + ε
data = (; logwage, schooling, experience, region, urban)

columns(name, x::AbstractVector{<:Real}) = [name => float(x)]
columns(name, x::AbstractVector{Symbol}) = ["$name: $level" => float(x .== level) for level in sort(unique(x))[2:end]]

terms(ex) = Meta.isexpr(ex, :call) && ex.args[1] === :+ ? ex.args[2:end] : [ex]
lookup(ex::Symbol, table) = :($table.$ex)
lookup(ex::Expr, table) = Expr(:., ex.args[1], Expr(:tuple, lookup.(ex.args[2:end], table)...))
lookup(ex, table) = ex

macro design(table, formula)
    @assert formula.head == :call && formula.args[1] == :~ "expected y ~ x"
    t = gensym(:table)
    blocks = [:(columns($(string(term)), $(lookup(term, t)))) for term in terms(formula.args[3])]
    quote
        let $t = $(esc(table))
            y = $(lookup(formula.args[2], t))
            named = vcat("(Intercept)" => ones(length(y)), $(blocks...))
            (y=y, X=hcat(last.(named)...), names=first.(named))
        end
    end
end

struct Fit
    names::Vector{String}
    β::Vector{Float64}
    Σ::Symmetric{Float64,Matrix{Float64}}
end

function Base.show(io::IO, ::MIME"text/plain", fit::Fit)
    width = maximum(textwidth, fit.names)
    println(io, " "^width, "   Estimate  Std. error       t")
    print(io, '─'^(width + 31))
    for (name, b, se) in zip(fit.names, fit.β, sqrt.(diag(fit.Σ)))
        @printf(io, "\n%-*s %10.5f %11.5f %7.2f %s", width, name, b, se, b / se, "*"^searchsortedlast([1.645, 1.96, 2.576], abs(b / se)))
    end
end

function ols((; y, X, names); robust=false)
    Q, R = qr(X)
    β = UpperTriangular(R) \ (Q'y)[axes(X, 2)]
    e = y - X * β
    bread = inv(Cholesky(UpperTriangular(R)))
    Σ = robust ? bread * X' * Diagonal(e .^ 2) * X * bread : bread * (e'e) / -(size(X)...)
    Fit(names, β, Symmetric(Σ))
end

design = @design data logwage ~ schooling + experience + experience^2 + urban + region
display(ols(design))
robust = ols(design; robust=true)
y, X = design
residuals = y - X * robust.β
leverage = vec(sum(abs2, Matrix(qr(X).Q), dims=2))
@printf("R² %.4f, condition number %.4g, rank %d, greatest leverage %.4f at %d\n", 1 - var(residuals) / var(y), cond(X), rank(X), findmax(leverage)...)
println("same by pinv and backslash: ", pinv(X) * y ≈ X \ y ≈ robust.β)
restriction = I(7)[6:7, :]
@printf("Wald statistic for the regions: %.3f\n", (restriction * robust.β)' / (restriction * robust.Σ * restriction') * (restriction * robust.β))
display(round.(cor([logwage schooling experience]), digits=3))
println("variance inflation: ", round.(diag(inv(cor(X[:, 2:end]))), digits=2))

logistic(z) = inv(1 + exp(-z))

function logit((; y, X, names))
    β = zeros(size(X, 2))
    for iteration in Iterators.countfrom()
        p = logistic.(X * β)
        information = cholesky(Hermitian(X' * (p .* (1 .- p) .* X)))
        step = information \ (X' * (y - p))
        β += step
        norm(step, Inf) < 1e-8 && return Fit(names, β, Symmetric(inv(information))), iteration
    end
end

fit, iterations = logit(@design merge(data, (rich=logwage .> median(logwage),)) rich ~ schooling + sqrt(experience))
println("logit after $iterations iterations:")
display(fit)

function gibbs(y, X; draws=300)
    σ², chain = 1.0, Matrix{Float64}(undef, draws, size(X, 2) + 1)
    for row in eachrow(chain)
        precision = cholesky(Symmetric(X'X / σ² + 0.01I))
        β = precision \ (X'y / σ²) + precision.U \ randn(size(X, 2))
        σ² = sum(abs2, y - X * β) / sum(abs2, randn(length(y)))
        row .= [β; √σ²]
    end
    chain[51:end, :]
end

chain = gibbs(y, X[:, 1:3])
display(round.(mapslices(c -> quantile(c, [0.025, 0.5, 0.975]), chain; dims=1), sigdigits=3))
println(round.(median(chain, dims=1), digits=3), " ", round(cov(chain)[1, 2], sigdigits=3))
