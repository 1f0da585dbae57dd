# Problems, and the passage between a user's state and the flat vector that the solvers work on.

struct NullParameters end

Base.getindex(::NullParameters, i...) = error("the problem has no parameters: pass them as in `ODEProblem(f, u0, tspan, p)`")
Base.iterate(p::NullParameters) = p[1]

struct ODEFunction{iip,F,J,M}
    f::F
    jac::J
    mass_matrix::M
end

function takes_output(f)
    counts = [m.isva ? -1 : m.nargs - 1 for m in methods(f)]
    4 in counts || 3 in counts || -1 in counts || throw(ArgumentError("the function must be `f(u, p, t)` or `f(du, u, p, t)`"))
    return 4 in counts
end

ODEFunction{iip}(f; jac=nothing, mass_matrix=I) where {iip} = ODEFunction{iip,typeof(f),typeof(jac),typeof(mass_matrix)}(f, jac, mass_matrix)
ODEFunction(f; options...) = ODEFunction{takes_output(f)}(f; options...)
(f::ODEFunction)(args...) = f.f(args...)
has_mass(f::ODEFunction) = f.mass_matrix != I

struct ODEProblem{iip,U,Time,P,F,K}
    f::F
    u0::U
    tspan::Tuple{Time,Time}
    p::P
    kwargs::K
end

function ODEProblem{iip}(f, u0, tspan, p=NullParameters(); kwargs...) where {iip}
    g = f isa ODEFunction ? f : ODEFunction{iip}(f)
    u0 isa Union{Number,AbstractArray{<:Number}} || throw(ArgumentError("the state must be a number or an array of numbers, not a $(typeof(u0))"))
    iip && u0 isa Number && throw(ArgumentError("a function `f(du, u, p, t)` needs a state that is a mutable array"))
    length(tspan) <= 2 || throw(ArgumentError("the time span must be two numbers; `saveat` chooses the times to keep"))
    span = tspan isa Number ? (zero(tspan), tspan) : promote(tspan[1], tspan[2])
    return ODEProblem{iip,typeof(u0),eltype(span),typeof(p),typeof(g),typeof(kwargs)}(g, u0, span, p, kwargs)
end
ODEProblem(f, args...; kwargs...) = ODEProblem{f isa ODEFunction ? isinplace(f) : takes_output(f)}(f, args...; kwargs...)

isinplace(::Union{ODEFunction{iip},ODEProblem{iip}}) where {iip} = iip
remake(prob::ODEProblem; f=prob.f, u0=prob.u0, tspan=prob.tspan, p=prob.p, kwargs...) = ODEProblem(f, u0, tspan, p; prob.kwargs..., kwargs...)

function Base.show(io::IO, mime::MIME"text/plain", prob::ODEProblem)
    println(io, "ODEProblem with uType ", typeof(prob.u0), " and tType ", eltype(prob.tspan), ". In-place: ", isinplace(prob))
    print(io, "Non-trivial mass matrix: ", has_mass(prob.f), "\ntimespan: ", prob.tspan, "\nu0: ")
    show(io, mime, prob.u0)
end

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
    return out isa Array ? du : flatten!(du, out)
end

# The state takes the type of any dual numbers among the parameters.
dual_type(x) = x isa AbstractDual ? typeof(x) : Bool
dual_type(xs::AbstractArray{T}) where {T<:Number} = isconcretetype(T) ? (T <: AbstractDual ? T : Bool) : mapreduce(dual_type, promote_type, xs; init=Bool)
dual_type(xs::Union{Tuple,NamedTuple,AbstractArray}) = mapreduce(dual_type, promote_type, xs; init=Bool)
