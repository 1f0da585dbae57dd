# The algorithms as users name them, and the forms of their coefficients.

abstract type OrdinaryDiffEqAlgorithm end
abstract type StiffAlgorithm <: OrdinaryDiffEqAlgorithm end

struct BS3 <: OrdinaryDiffEqAlgorithm end
struct DP5 <: OrdinaryDiffEqAlgorithm end
struct DP8 <: OrdinaryDiffEqAlgorithm end
struct Euler <: OrdinaryDiffEqAlgorithm end
struct FunctionMap <: OrdinaryDiffEqAlgorithm end
struct Heun <: OrdinaryDiffEqAlgorithm end
struct Midpoint <: OrdinaryDiffEqAlgorithm end
struct RK4 <: OrdinaryDiffEqAlgorithm end
struct Ralston <: OrdinaryDiffEqAlgorithm end
struct SSPRK22 <: OrdinaryDiffEqAlgorithm end
struct SSPRK33 <: OrdinaryDiffEqAlgorithm end
struct Tsit5 <: OrdinaryDiffEqAlgorithm end
struct Vern6 <: OrdinaryDiffEqAlgorithm end
struct Vern7 <: OrdinaryDiffEqAlgorithm end
struct Vern8 <: OrdinaryDiffEqAlgorithm end
struct Vern9 <: OrdinaryDiffEqAlgorithm end

struct FBDF <: StiffAlgorithm; autodiff::Bool end
struct ImplicitEuler <: StiffAlgorithm; autodiff::Bool end
struct KenCarp4 <: StiffAlgorithm; autodiff::Bool end
struct QBDF <: StiffAlgorithm; autodiff::Bool end
struct QNDF <: StiffAlgorithm; autodiff::Bool end
struct RadauIIA5 <: StiffAlgorithm; autodiff::Bool end
struct Rodas4 <: StiffAlgorithm; autodiff::Bool end
struct Rodas5 <: StiffAlgorithm; autodiff::Bool end
struct Rodas5P <: StiffAlgorithm; autodiff::Bool end
struct Rosenbrock23 <: StiffAlgorithm; autodiff::Bool end
struct TRBDF2 <: StiffAlgorithm; autodiff::Bool end
struct Trapezoid <: StiffAlgorithm; autodiff::Bool end

(::Type{A})(; autodiff::Union{Bool,AutoFiniteDiff,AutoForwardDiff}=true) where {A<:StiffAlgorithm} = A(autodiff in (true, AutoForwardDiff()))

# The explicit method `A` while the problem is not stiff.
struct AutoSwitch{A} <: OrdinaryDiffEqAlgorithm
    stiff::StiffAlgorithm
end

const AutoTsit5, AutoVern6, AutoVern7 = AutoSwitch{Tsit5}, AutoSwitch{Vern6}, AutoSwitch{Vern7}
const AutoVern8, AutoVern9 = AutoSwitch{Vern8}, AutoSwitch{Vern9}

tableau(::AutoSwitch{A}) where {A} = tableau(A())

# A method that is not a tableau gives a function that takes one trial step, as those in steps.jl do.
stepper(alg, it) = nothing

const Weights = Vector{Float64}

# A step of length `dt` makes increments K₁, K₂, ... Each set of weights here combines them.
struct Tableau
    order::Int
    stages::Vector{Weights}     # stage `i` is evaluated at the state `u + stages[i] ⋅ K`
    nodes::Weights              # and at the time `t + nodes[i] * dt`
    result::Int                 # the stage that is evaluated at the new state
    errors::Vector{Weights}     # estimates of the error; none if the step is fixed
    dense::Vector{Weights}      # the coefficients of θ, θ², ... in the state at `t + θ * dt`
    interpolation::String
    diagonal::Float64           # γ of an implicit method
    couplings::Vector{Weights}  # a Rosenbrock method's C and d, as Hairer and Wanner write them
    drifts::Weights
end

# The sum of weights of any lengths.
function added(rows::Weights...)
    total = zeros(maximum(length, rows))
    for row in rows, i in eachindex(row)
        total[i] += row[i]
    end
    return total
end

unit(i::Int) = push!(zeros(i - 1), 1.0)

# The powers of θ in `θ(r₁ + (1 - θ)(r₂ + θ(r₃ + ...)))`, where `is_reversed(j)` says that `1 - θ` follows rⱼ.
function expanded(is_reversed, rows::Vector{Weights})
    powers = Weights[rows[end]]
    for j in length(rows)-1:-1:1
        shifted = is_reversed(j) ? push!(copy(powers), Float64[]) : Weights[Float64[] for _ in 0:length(powers)]
        for k in eachindex(powers)
            shifted[k+1] = added(shifted[k+1], is_reversed(j) ? -1.0 * powers[k] : powers[k])
        end
        shifted[1] = added(shifted[1], rows[j])
        powers = shifted
    end
    return powers
end

# The cubic with the right slopes at both ends, and corrections of higher order.
hermite(b::Weights, result::Int, corrections::Vector{Weights}=Weights[]) =
    expanded(isodd, append!(Weights[b, added(unit(1), -1.0 * b), added(2.0 * b, [-1.0], -1.0 * unit(result))], corrections))

# `rows` are the stages after the first.
function runge_kutta(order, rows, errors; result=length(rows) + 1, diagonal=0.0, dense=nothing, interpolation="3rd order Hermite")
    stages = pushfirst!(Weights[row for row in rows], Float64[])
    nodes = Float64[i == 1 ? 0.0 : i == result ? 1.0 : min(sum(stages[i]) + diagonal, 1.0) for i in eachindex(stages)]
    powers = dense === nothing ? hermite(added(stages[result], diagonal * unit(result)), result) : dense
    return Tableau(order, stages, nodes, result, errors, powers, interpolation, diagonal, Weights[], Float64[])
end

# For a method with its own `stepper`, whose increments are the first slope, the change of state and the last slope.
function hermite_tableau(order::Int, is_adaptive::Bool; is_linear::Bool=false)
    return Tableau(order, [Float64[] for _ in 1:3], Float64[], 3, is_adaptive ? [Float64[]] : Weights[], is_linear ? [unit(2)] : hermite(unit(2), 3),
                   is_linear ? "1st order linear" : "3rd order Hermite", 0.0, Weights[], Float64[])
end

# Each of the last stages starts from the one before, and the last increment estimates the error.
function rodas(order, γ, rows, couplings, nodes, drifts, corrections)
    stages = pushfirst!(rows, Float64[])
    while length(stages) < length(couplings) + 2
        push!(stages, push!(copy(stages[end]), 1.0))
    end
    n = length(stages)
    return Tableau(order, stages, append!(nodes, ones(n - length(nodes))), n, [unit(n - 1)], expanded(==(1), pushfirst!(corrections, stages[n])),
                   "specialized $(order == 4 ? "3rd" : "4th") order \"free\" stiffness-aware interpolation", γ,
                   pushfirst!(couplings, Float64[]), added(drifts, zeros(n)))
end

# The exponents of the last two errors in the step controller, and its least and greatest factors.
controller(alg, order) = (0.7 / order, 0.4 / order, 0.2, 10.0)
controller(::DP5, order) = (0.17, 0.04, 0.2, 10.0)
controller(::DP8, order) = (0.125, 0.0, 1 / 3, 6.0)
