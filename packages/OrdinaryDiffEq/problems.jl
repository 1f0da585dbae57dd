# Problems, and the passage between a user's state and the flat vector that the solvers work on.

struct NullParameters end

Base.getindex(::NullParameters, i...) = error("the problem has no parameters: pass them as in `ODEProblem(f, u0, tspan, p)`")
Base.iterate(p::NullParameters) = p[1]

struct ODEFunction{iip,F,J,M}
    f::F
    jac::J
    mass_matrix::M
    analytic::Any
    syms::Any
end

# Whether `f` writes its result to a first argument, beyond the `n` that it needs otherwise.
function takes_output(f, n::Int=3)
    counts = [m.isva ? -1 : m.nargs - 1 for m in methods(f)]
    n + 1 in counts || n in counts || -1 in counts ||
        throw(ArgumentError(n == 3 ? "the function must be `f(u, p, t)` or `f(du, u, p, t)`" : "the function must take $n or $(n + 1) arguments"))
    return n + 1 in counts
end
takes_output(f::ODEFunction, n::Int=3) = isinplace(f)

# A pattern of sparsity and a derivative in time only save work, and change no result.
ODEFunction{iip}(f; jac=nothing, mass_matrix=I, analytic=nothing, syms=nothing, jac_prototype=nothing, tgrad=nothing) where {iip} =
    ODEFunction{iip,typeof(f),typeof(jac),typeof(mass_matrix)}(f, jac, mass_matrix, analytic, syms)
ODEFunction(f; options...) = ODEFunction{takes_output(f)}(f; options...)
(f::ODEFunction)(args...) = f.f(args...)
has_mass(f::ODEFunction) = f.mass_matrix != I

# The kinds of problem. Those of other packages hold what more they need.
struct Ordinary end
struct Iterated end

struct Problem{Kind,iip,U,Time,P,F,K}
    kind::Kind
    f::F
    u0::U
    tspan::Tuple{Time,Time}
    p::P
    kwargs::K
end

const ODEProblem = Problem{Ordinary}
const DiscreteProblem = Problem{Iterated}

function problem(kind, ::Val{iip}, f, u0, tspan, p=NullParameters(); kwargs...) where {iip}
    g = f isa ODEFunction ? f : ODEFunction{iip}(f)
    u0 isa Union{Number,AbstractArray{<:Number}} || throw(ArgumentError("the state must be a number or an array of numbers, not a $(typeof(u0))"))
    iip && u0 isa Number && throw(ArgumentError("a function `f(du, u, p, t)` needs a state that is a mutable array"))
    length(tspan) <= 2 || throw(ArgumentError("the time span must be two numbers; `saveat` chooses the times to keep"))
    span = tspan isa Number ? (zero(tspan), tspan) : promote(tspan[1], tspan[2])
    return Problem{typeof(kind),iip,typeof(u0),eltype(span),typeof(p),typeof(g),typeof(kwargs)}(kind, g, u0, span, p, kwargs)
end

Problem{Kind,iip}(f, args...; kwargs...) where {Kind<:Union{Ordinary,Iterated},iip} = problem(Kind(), Val(iip), f, args...; kwargs...)
Problem{Kind}(f, args...; kwargs...) where {Kind<:Union{Ordinary,Iterated}} = Problem{Kind,takes_output(f)}(f, args...; kwargs...)

# How much the original compiles for each function. Julu always specialises.
abstract type AbstractSpecialization end
struct AutoSpecialize <: AbstractSpecialization end
struct FullSpecialize <: AbstractSpecialization end
struct NoSpecialize <: AbstractSpecialization end

Problem{Ordinary,iip,S}(f, args...; kwargs...) where {iip,S<:AbstractSpecialization} = ODEProblem{iip}(f, args...; kwargs...)

isinplace(::Union{ODEFunction{iip},Problem{<:Any,iip}}) where {iip} = iip
remake(prob::Problem; f=prob.f, u0=prob.u0, tspan=prob.tspan, p=prob.p, kwargs...) =
    problem(prob.kind, Val(takes_output(f)), f, u0, tspan, p; prob.kwargs..., kwargs...)

title(::Ordinary) = "ODEProblem"
title(::Iterated) = "DiscreteProblem"

function Base.show(io::IO, mime::MIME"text/plain", prob::Problem)
    println(io, title(prob.kind), " with uType ", typeof(prob.u0), " and tType ", eltype(prob.tspan), ". In-place: ", isinplace(prob))
    prob isa DiscreteProblem || println(io, "Non-trivial mass matrix: ", has_mass(prob.f))
    print(io, "timespan: ", prob.tspan, "\nu0: ")
    show(io, mime, prob.u0)
end

# What may be written to must share its elements with the flat vector, which an ordinary array can.
state_model(u0, is_written::Bool) = u0 isa AbstractArray && (is_written || ismutable(u0)) ? Array(u0) : u0

# The form in which a state is saved.
detached(u) = u

# A flat vector in the form of `model`. An ordinary array shares its elements.
@inline shaped(v::Vector, model::Number) = v[1]
@inline shaped(v::Vector, model::AbstractArray) = shaped_like(ndims(model) == 1 ? v : reshape(v, size(model)), model)

@inline function flatten!(v::Vector, u)
    length(u) == length(v) || throw(DimensionMismatch("expected a state of $(length(v)) elements, got $(length(u))"))
    return u isa Number ? (v[1] = u; v) : copyto!(v, u)
end

@inline function evaluate!(du::Vector, f::ODEFunction{iip}, model, u::Vector, p, t) where {iip}
    iip || return flatten!(du, f.f(shaped(u, model), p, t))
    out = shaped(du, model)
    f.f(out, shaped(u, model), p, t)
    return out isa Union{Array,ArrayPartition} ? du : flatten!(du, out)
end

# The state takes the type of any dual numbers or measurements among the parameters.
dual_type(x) = x isa Perturbed ? typeof(x) : Bool
dual_type(xs::AbstractArray{T}) where {T<:Number} = isconcretetype(T) ? (T <: Perturbed ? T : Bool) : mapreduce(dual_type, promote_type, xs; init=Bool)
dual_type(xs::Union{Tuple,NamedTuple,AbstractArray}) = mapreduce(dual_type, promote_type, xs; init=Bool)
