# A small neural network from scratch, trained with Adam to tell three spirals apart.
using Random, LinearAlgebra, Statistics, Printf

relu(x) = max(zero(x), x)
slope(::typeof(relu), y) = oftype(y, y > 0)
slope(::typeof(tanh), y) = 1 - y^2
slope(::typeof(identity), y) = one(y)

struct Dense{F,M<:AbstractMatrix,V<:AbstractVector}
    W::M
    b::V
    σ::F
end

function Dense((inputs, outputs)::Pair{Int,Int}, σ=identity; rng=Random.default_rng(), T=Float64)
    Dense(randn(rng, T, outputs, inputs) .* T(sqrt(2 / inputs)), zeros(T, outputs), σ)
end

(layer::Dense)(x) = layer.σ.(layer.W * x .+ layer.b)
Base.show(io::IO, l::Dense) = print(io, "Dense(", size(l.W, 2) => size(l.W, 1), ", ", l.σ, ")")

struct Chain{T<:Tuple}
    layers::T
    Chain(layers...) = new{typeof(layers)}(layers)
end
(c::Chain)(x) = foldl(|>, c.layers; init=x)
parameters(c::Chain) = collect(Iterators.flatmap(l -> (l.W, l.b), c.layers))

function softmax(z; dims=1)
    e = exp.(z .- maximum(z; dims))
    e ./ sum(e; dims)
end

onehot(labels, classes) = classes .== permutedims(labels)
onecold(scores) = getindex.(vec(argmax(scores, dims=1)), 1)
loss(model, x, y) = -mean(log, softmax(model(x))[y])

function gradient(model, x, y)
    activations = (x, accumulate((a, layer) -> layer(a), model.layers; init=x)...)
    δ = (softmax(last(activations)) - y) / size(x, 2)
    grads = Array{eltype(δ)}[]
    for (i, layer) in Iterators.reverse(enumerate(model.layers))
        δ = δ .* slope.(layer.σ, activations[i+1])
        pushfirst!(grads, δ * activations[i]', vec(sum(δ, dims=2)))
        δ = transpose(layer.W) * δ
    end
    grads
end

@kwdef mutable struct Adam
    η::Float64 = 0.03
    β::Tuple{Float64,Float64} = (0.9, 0.999)
    t::Int = 0
    const state::IdDict{Any,Any} = IdDict()
end

function update!(o::Adam, params, grads)
    o.t += 1
    β₁, β₂ = o.β
    for (p, g) in zip(params, grads)
        m, v = get!(() -> (zero(p), zero(p)), o.state, p)
        axpby!(1 - β₁, g, β₁, m)
        @. v = β₂ * v + (1 - β₂) * g^2
        @. p -= o.η * m / (1 - β₁^o.t) / (√(v / (1 - β₂^o.t)) + 1e-8)
    end
end

function spirals(rng, n)
    labels = repeat(1:3, inner=n)
    radius = repeat(range(0.1, 1, n), 3)
    z = radius .* cis.(3radius .+ 2π / 3 .* labels .+ 0.15 .* randn(rng, 3n))
    permutedims(hcat(reim(z)...)), labels
end

rng = MersenneTwister(7)
X, labels = spirals(rng, 40)
X = (X .- mean(X, dims=2)) ./ std(X, dims=2)
Y = onehot(labels, 1:3)
println(typeof(Y), size(Y))
model = Chain(Dense(2 => 12, tanh; rng), Dense(12 => 8, relu; rng), Dense(8 => 3; rng))
println(model.layers, " with ", sum(length, parameters(model)), " parameters")
println(typeof(model.layers[1]))
@show eltype(Dense(2 => 2, relu; rng, T=Float32)(ones(Float32, 2)))

nudged = deepcopy(model)
nudged.layers[1].W[3] += 1e-6
println("gradient check: ", isapprox((loss(nudged, X, Y) - loss(model, X, Y)) / 1e-6, gradient(model, X, Y)[1][3], atol=1e-5))

optimiser = Adam()
for epoch in 1:30
    for batch in Iterators.partition(randperm(rng, length(labels)), 30)
        update!(optimiser, parameters(model), gradient(model, view(X, :, batch), Y[:, batch]))
    end
    epoch % 6 == 0 && @printf("epoch %02d  loss %.4f  accuracy %.3f\n", epoch, loss(model, X, Y), mean(onecold(model(X)) .== labels))
end
display(Y * onehot(onecold(model(X)), 1:3)')
for y in LinRange(2, -2, 7)
    grid = stack([x, y] for x in LinRange(-2, 2, 30))
    println(String(['.', 'o', '#'][onecold(model(grid))]))
end
try
    model(ones(3))
catch e
    println(nameof(typeof(e)))
end
