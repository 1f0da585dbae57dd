# Problems whose state is velocities and positions, and the symplectic methods for them.

"Numbers or arrays that are indexed as one vector. `x` holds the parts."
struct ArrayPartition{T,S<:Tuple} <: AbstractVector{T}
    x::S
end

ArrayPartition(parts::Union{Number,AbstractArray}...) = ArrayPartition{promote_type(map(eltype, parts)...),typeof(parts)}(parts)

Base.size(a::ArrayPartition) = (sum(length, a.x),)
Base.copy(a::ArrayPartition) = ArrayPartition(map(copy, a.x)...)
Base.show(io::IO, a::ArrayPartition) = show(io, a.x)
Base.show(io::IO, ::MIME"text/plain", a::ArrayPartition) = show(io, a.x)

function part_and_index(a::ArrayPartition, i::Int)
    checkbounds(a, i)
    k = 1
    while i > length(a.x[k])
        i, k = i - length(a.x[k]), k + 1
    end
    return a.x[k], i
end

Base.getindex(a::ArrayPartition, i::Int) = getindex(part_and_index(a, i)...)
Base.setindex!(a::ArrayPartition, x, i::Int) = ((part, j) = part_and_index(a, i); part[j] = x; a)

state_model(u0::ArrayPartition, is_written::Bool) = ArrayPartition(map(part -> state_model(part, is_written), u0.x)...)
detached(u::ArrayPartition) = copy(u)

function shaped(v::Vector, model::ArrayPartition)
    function part(k)
        like, before = model.x[k], sum(j -> length(model.x[j]), 1:k-1; init=0)
        return like isa Number ? v[before+1] : shaped_like(reshape(view(v, before+1:before+length(like)), size(like)), like)
    end
    return ArrayPartition(ntuple(part, Val(length(model.x)))...)
end

struct DynamicalFunction{F1,F2}
    f1::F1
    f2::F2
end

(f::DynamicalFunction)(u, p, t) = ArrayPartition(f.f1(u.x[1], u.x[2], p, t), f.f2(u.x[1], u.x[2], p, t))
(f::DynamicalFunction)(du, u, p, t) = (f.f1(du.x[1], u.x[1], u.x[2], p, t); f.f2(du.x[2], u.x[1], u.x[2], p, t); du)

"`v′ = f1(v, u, p, t)` and `u′ = f2(v, u, p, t)`. The state is `ArrayPartition(v, u)`."
DynamicalODEProblem(f1, f2, v0, u0, rest...; options...) =
    ODEProblem{takes_output(f1, 4)}(DynamicalFunction(f1, f2), ArrayPartition(v0, u0), rest...; options...)

velocity(v, u, p, t) = v
velocity(du, v, u, p, t) = du .= v

"`u″ = f(u′, u, p, t)`."
SecondOrderODEProblem(f, du0, u0, rest...; options...) = DynamicalODEProblem(f, velocity, du0, u0, rest...; options...)

abstract type SymplecticAlgorithm <: OrdinaryDiffEqAlgorithm end

struct CandyRoz4 <: SymplecticAlgorithm end
struct KahanLi6 <: SymplecticAlgorithm end
struct KahanLi8 <: SymplecticAlgorithm end
struct McAte2 <: SymplecticAlgorithm end
struct Ruth3 <: SymplecticAlgorithm end
struct SymplecticEuler <: SymplecticAlgorithm end
struct VelocityVerlet <: SymplecticAlgorithm end
struct VerletLeapfrog <: SymplecticAlgorithm end
struct Yoshida6 <: SymplecticAlgorithm end

# Verlet steps of these lengths, then of what is left, and then of these again in reverse.
function composition(lengths::Vector{Float64})
    drifts = [lengths; 1 - 2sum(lengths); reverse(lengths); 0.0]
    return (drifts + circshift(drifts, 1)) / 2, drifts
end

# The fractions of a step by which the velocities and the positions move in turn.
splitting(::SymplecticEuler) = [1.0], [1.0]
splitting(::Union{VelocityVerlet,VerletLeapfrog}) = composition(Float64[])
splitting(::McAte2) = [1 - √0.5, √0.5], [√0.5, 1 - √0.5]
splitting(::Ruth3) = [7 / 24, 3 / 4, -1 / 24], [2 / 3, -2 / 3, 1.0]
splitting(::CandyRoz4) = composition([1 / (2 - cbrt(2))])
splitting(::Yoshida6) = composition([0.78451361047755726382, 0.23557321335935813368, -1.17767998417887100695])
splitting(::KahanLi6) = composition([0.39216144400731413928, 0.33259913678935943860, -0.70624617255763935981, 0.08221359629355080023])
splitting(::KahanLi8) = composition([0.13020248308889008088, 0.56116298177510838456, -0.38947496264484728641, 0.15884190655515560090,
                                     -0.39590389413323757734, 0.18453964097831570709, 0.25837438768632204729, 0.29501172360931029887])

tableau(::SymplecticAlgorithm) = hermite_tableau(2, false)
solves(::SymplecticAlgorithm, prob) = prob.f.f isa DynamicalFunction
stepper(alg::SymplecticAlgorithm, it) = ((kicks, drifts) = splitting(alg); () -> symplectic_step!(it, kicks, drifts))

function symplectic_step!(it::ODEIntegrator, kicks::Weights, drifts::Weights)
    u, du, t, n = copyto!(it.trial, it.state), copyto!(it.trial_slope, it.slope), it.t, length(it.sol.model.x[1])
    is_second_order = it.f.f.f2 === velocity
    for (kick, drift) in zip(kicks, drifts)
        for i in 1:n
            u[i] += kick * it.dt * du[i]
        end
        drift == 0 && continue
        is_second_order ? copyto!(du, n + 1, u, 1, n) : slope!(du, it, u, t + drift * it.dt / 2)
        for i in n+1:length(u)
            u[i] += drift * it.dt * du[i]
        end
        t += drift * it.dt
        slope!(du, it, u, t)
    end
    return finish_step!(it, it.slope, drifts[end] == 0 ? slope!(du, it, u, t) : du)
end
