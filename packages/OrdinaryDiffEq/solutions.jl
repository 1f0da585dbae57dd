# Solutions: their interpolation, indexing, printing and plotting.

module ReturnCode

struct T
    name::Symbol
end

const Default, Success, Terminated = T(:Default), T(:Success), T(:Terminated)
const MaxIters, DtLessThanMin, Unstable, ConvergenceFailure = T(:MaxIters), T(:DtLessThanMin), T(:Unstable), T(:ConvergenceFailure)

Base.Symbol(code::T) = code.name
Base.show(io::IO, code::T) = print(io, "SciMLBase.ReturnCode.", code.name)
Base.print(io::IO, code::T) = print(io, code.name)

end

mutable struct DEStats
    nf::Int
    njacs::Int
    naccept::Int
    nreject::Int
end

function Base.show(io::IO, ::MIME"text/plain", stats::DEStats)
    print(io, "SciMLBase.DEStats")
    for (i, label) in enumerate(("function 1 evaluations", "Jacobians created", "accepted steps", "rejected steps"))
        print(io, "\n", rpad("Number of $label:", 51), getfield(stats, i))
    end
end

# The polynomial that one step leaves behind.
struct Piece{T,Time}
    t::Time
    dt::Time
    u::Vector{T}
    increments::Vector{T}
    dense::Vector{Weights}
end

# Adds `factor * (weights ⋅ K)`, where the increments K lie one after another.
@inline function add_weighted!(out::Vector, weights::Weights, increments::Vector, factor)
    n = length(out)
    for i in 1:n
        total, at = zero(eltype(out)), i
        for w in weights
            total += w * increments[at]
            at += n
        end
        out[i] += factor * total
    end
    return out
end

function state_at(piece::Piece, t, order::Int=0)
    θ = (t - piece.t) / piece.dt
    u = zeros(promote_type(eltype(piece.u), dual_type(θ)), length(piece.u))
    for j in length(piece.dense):-1:max(order, 1)
        add_weighted!(u, piece.dense[j], piece.increments, order == 0 ? θ^j : prod(j-order+1:j) * θ^(j - order) / piece.dt^order)
    end
    order == 0 && foreach(i -> u[i] += piece.u[i], eachindex(u))
    return u
end

mutable struct ODESolution{U,T,Time,Model}
    const u::Vector{U}
    const t::Vector{Time}
    const pieces::Vector{Piece{T,Time}}
    const model::Model
    const prob::Problem
    const alg::OrdinaryDiffEqAlgorithm
    const dense::Bool
    const stats::DEStats
    const interpolation::String
    const save_idxs::Any
    retcode::ReturnCode.T
end

@inline Base.getproperty(sol::ODESolution, name::Symbol) =
    name === :destats ? getfield(sol, :stats) : name === :u_analytic ? analytic_states(sol) : getfield(sol, name)
analytic_states(sol) = sol.prob.f.analytic === nothing ? nothing : [sol.prob.f.analytic(sol.prob.u0, sol.prob.p, t) for t in sol.t]

successful_retcode(sol::ODESolution) = successful_retcode(sol.retcode)
successful_retcode(code::ReturnCode.T) = code === ReturnCode.Success || code === ReturnCode.Terminated

selected(u, idxs) = idxs === nothing ? u : u[idxs]

function (sol::ODESolution{U})(t::Real, ::Type{Val{order}}=Val{0}; idxs=nothing, continuity::Symbol=:left) where {U,order}
    continuity in (:left, :right) || throw(ArgumentError("continuity must be :left or :right"))
    idxs isa Symbol && return sol(t, Val{order}; idxs=position_of(sol, idxs), continuity)
    direction = sol.t[end] < sol.t[1] ? -1 : 1
    position(x) = direction * primal(x isa Piece ? x.t : x)
    last_before(list) = continuity === :left ? searchsortedfirst(list, t; by=position) - 1 : searchsortedlast(list, t; by=position)
    sol.alg isa FunctionMap && return selected(sol.u[max(searchsortedlast(sol.t, t), 1)], idxs)
    if sol.dense && !isempty(sol.pieces)
        u = detached(shaped(state_at(sol.pieces[max(last_before(sol.pieces), 1)], t, order), sol.model))
        return selected(U === typeof(sol.model) && sol.save_idxs === nothing ? u : selected(u, sol.save_idxs), idxs)
    end
    length(sol.t) == 1 && return t == sol.t[1] ? selected(sol.u[1], idxs) : error("a solution with one point cannot be interpolated")
    i = clamp(last_before(sol.t), 1, length(sol.t) - 1)
    a, b, dt = sol.u[i], sol.u[i+1], sol.t[i+1] - sol.t[i]
    θ = iszero(dt) ? zero((t - dt) / one(dt)) : (t - sol.t[i]) / dt
    return selected(order == 0 ? (1 - θ) * a + θ * b : (order == 1) * (b - a) / dt, idxs)
end

(sol::ODESolution)(out::AbstractArray, t::Real, order...; options...) = copyto!(out, sol(t, order...; options...))
(sol::ODESolution)(ts::AbstractVector{<:Real}, order::Type=Val{0}; options...) = DiffEqArray([sol(t, order; options...) for t in ts], ts)

struct DiffEqArray{U,Times}
    u::Vector{U}
    t::Times
end

# The solution of a problem with units, around that of the same problem without them.
struct UnitfulSolution{U,Time}
    u::Vector{U}
    t::Vector{Time}
    prob::Problem
    plain::ODESolution
end

const Solution = Union{ODESolution,UnitfulSolution}

# These index like an array whose last dimension is time. One index gives a whole state.
const Series = Union{DiffEqArray,Solution}

function position_of(sol::Solution, name::Symbol)
    i = findfirst(==(name), something(sol.prob.f.syms, Symbol[]))
    return i === nothing ? throw(ArgumentError("the state has no part named $name; `ODEFunction(f; syms)` names them")) : i
end

Base.length(s::Series) = length(s.u)
Base.size(s::Series) = (size(s.u[1])..., length(s))
Base.size(s::Series, d::Integer) = size(s)[d]
Base.axes(s::Series, d::Integer) = Base.OneTo(size(s, d))
Base.ndims(s::Series) = length(size(s))
Base.eachindex(s::Series) = eachindex(s.u)
Base.firstindex(::Series) = 1
Base.lastindex(s::Series) = length(s)
Base.lastindex(s::Series, d::Integer) = size(s, d)
Base.iterate(s::Series, state...) = iterate(s.u, state...)
Base.Array(s::Series) = s.u[1] isa Number ? copy(s.u) : reshape([x for u in s.u for x in u], size(s))
Base.Matrix(s::Series) = Matrix(Array(s))
Base.adjoint(s::Series) = Array(s)'
Base.broadcastable(s::Series) = Array(s)
Base.transpose(s::Series) = transpose(Array(s))
Base.vec(s::Series) = vec(Array(s))
Base.eltype(s::Series) = eltype(s.u[1])
Base.collect(s::Series) = Array(s)
Base.eachrow(s::Series) = eachrow(Array(s))
Base.eachcol(s::Series) = eachcol(Array(s))
Base.:-(a::Series, b::Union{Series,AbstractArray}) = Array(a) - Array(b)
Base.:-(a::AbstractArray, b::Series) = a - Array(b)

for f in (:(Base.sum), :(Base.maximum), :(Base.minimum), :(Base.extrema), :(Statistics.mean))
    @eval $f(s::Series; options...) = $f(Array(s); options...)
    @eval $f(g::Function, s::Series; options...) = $f(g, Array(s); options...)
end

Base.getindex(s::Series, i) = i isa Symbol ? s[position_of(s, i), :] : s.u[i]
function Base.getindex(s::Series, i, more...)
    part, times = (i, Base.front(more)...), last(more)
    return times isa Integer ? s.u[times][part...] : Array(DiffEqArray([u[part...] for u in s.u[times]], nothing))
end
tuples(s::Series) = tuple.(s.u, s.t)

function show_series(io::IO, s::Series, show_part)
    s isa Solution && println(io, "retcode: ", s.retcode, "\nInterpolation: ", s.dense ? s.interpolation : "1st order linear")
    print(io, "t: ")
    show_part(s.t)
    print(io, "\nu: ")
    show_part(s.u)
end
Base.show(io::IO, s::Series) = show_series(io, s, part -> show(io, part))
Base.show(io::IO, mime::MIME"text/plain", s::Series) = show_series(io, s, part -> show(io, mime, part))

# This is what `@recipe` writes. Expanding the macro would slow the loading of the package.
function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, sol::Solution)
    option(name, default) = RecipesBase.keyword!(attributes, name, default)
    idxs = something(option(:idxs, nothing), option(:vars, nothing), 1:length(sol.u[1]))
    span, density = option(:tspan, (sol.t[1], sol.t[end])), option(:plotdensity, 1000)
    samples = option(:denseplot, sol.dense && sol.prob isa ODEProblem) ? sol(collect(range(span...; length=density))) :
              (kept = findall(t -> minimum(span) <= t <= maximum(span), sol.t); DiffEqArray(sol.u[kept], sol.t[kept]))
    name(i) = i == 0 ? "t" : i isa Symbol ? String(i) : sol.prob.f.syms === nothing ? "u[$i]" : string(sol.prob.f.syms[i])
    column(i) = i == 0 ? samples.t : [u[i isa Symbol ? position_of(sol, i) : i] for u in samples.u]
    curves = [curve isa Union{Integer,Symbol} ? (0, curve) : curve for curve in (idxs isa AbstractArray ? idxs : [idxs])]
    return map(curves) do curve
        series, indices = copy(attributes), curve[1] isa Function ? Base.tail(curve) : curve
        columns = map(column, indices)
        if curve[1] isa Function
            points = map(curve[1], columns...)
            columns = ntuple(k -> getindex.(points, k), length(points[1]))
        end
        is_timed = indices[1] == 0
        RecipesBase.suggest!(series, :label, is_timed && length(indices) == 2 ? name(indices[2]) : "(" * join(map(name, indices), ",") * ")")
        RecipesBase.suggest!(series, :xguide, name(indices[1]))
        is_timed || length(curves) > 1 || RecipesBase.suggest!(series, :yguide, name(indices[2]))
        is_timed && sol isa ODESolution && RecipesBase.suggest!(series, :xlims, minmax(span...))
        RecipesBase.RecipeData(series, columns)
    end
end

RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, s::DiffEqArray) =
    [RecipesBase.RecipeData(attributes, (s.t, stack(u -> vec(collect(u)), s.u; dims=1)))]
