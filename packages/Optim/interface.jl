# The many ways to call `optimize`: functions, then any constraints, the start, a method and options.

derivatives_needed(method) = method isa SecondOrderOptimizer ? 2 : method isa FirstOrderOptimizer ? 1 : 0
derivatives_needed(box::Fminbox) = derivatives_needed(box.method)
derivatives_given(functions) = functions[1] isa Union{Objective,Combined} ? typeof(functions[1]).parameters[1] : length(functions) - 1

function objective_for(functions::Vector{Any}, x::AbstractArray, order::Int, autodiff, inplace::Bool)
    f = functions[1]
    if f isa Objective
        derivatives_given(functions) >= order && return f
        f isa OnceDifferentiable || (f = f.f)
    end
    order == 0 && return NonDifferentiable(f, x)
    length(functions) == 1 && return Objective{order}(f, x; autodiff)
    order == 1 && return OnceDifferentiable(f, functions[2], x; inplace)
    return length(functions) == 2 ? TwiceDifferentiable(functions..., x; autodiff, inplace) : TwiceDifferentiable(functions..., x; inplace)
end

"""
    optimize(f, [g!, [h!,]] [lower, upper,] x0, [method,] [options]; autodiff=:finite, inplace=true)
    optimize(f, lower::Real, upper::Real, [method])

Minimises `f`, from `x0` or within an interval.
"""
function optimize(@nospecialize(f), @nospecialize(arguments...); method=nothing, autodiff=:finite, inplace::Bool=true, settings...)
    functions, places, constraints, options = Any[f], Any[], nothing, nothing
    for argument in Any[arguments...]
        argument isa Options ? (options = argument) :
        argument isa AbstractOptimizer ? (method = argument) :
        argument isa TwiceDifferentiableConstraints ? (constraints = argument) :
        push!(argument isa Union{AbstractArray,Real} ? places : functions, argument)
    end
    length(places) in (1, 3) && places[end] isa AbstractArray && length(functions) <= 3 || throw(MethodError(optimize, (f, arguments...)))
    places[end] = float.(places[end])
    given, is_bounded = derivatives_given(functions), length(places) == 3
    if method === nothing
        method = constraints !== nothing ? IPNewton() : is_bounded ? Fminbox(given == 0 ? NelderMead() : LBFGS()) :
                 (NelderMead, LBFGS, Newton)[given+1]()
    end
    options = options === nothing ? Options(; (method isa Union{Adam,AdaMax} ? (iterations=10_000,) : (;))..., settings...) :
              isempty(settings) ? options : throw(ArgumentError("give options either as `Optim.Options` or as keywords, not both"))
    s = Core.opaque(Search)(objective_for(functions, places[end], derivatives_needed(method), autodiff, inplace), places[end])
    is_bounded || constraints !== nothing || method isa Union{AbstractConstrainedOptimizer,IPNewton} ||
        return Core.opaque(iterate!)(s, method, options)
    return Core.opaque(constrained_search)(s, method, options, places, constraints)
end

function constrained_search(s::Search{T}, method, options::Options, places::Vector{Any}, constraints) where {T}
    n = length(s.x)
    lower, upper = length(places) == 3 ? (bound(places[1], n, T(-Inf)), bound(places[2], n, T(Inf))) : (T[], T[])
    method isa IPNewton && return iterate!(s, Constrained(s, method, @something(constraints, TwiceDifferentiableConstraints(lower, upper))), options)
    constraints === nothing || throw(ArgumentError("only IPNewton takes a TwiceDifferentiableConstraints"))
    isempty(lower) && throw(ArgumentError("$(summary(method)) needs lower and upper bounds"))
    method isa ParticleSwarm && return iterate!(s, ParticleSwarm(lower, upper, method.n_particles), options)
    method isa SAMIN && return iterate!(s, Bounded(method, lower, upper, options), options)
    return iterate!(s, Bounded(method isa Fminbox ? method : Fminbox(method), lower, upper, options), outer_options(options))
end

"Maximises `f`, with the arguments of `optimize`."
function maximize(f, arguments...; inplace::Bool=true, options...)
    negated(g) = !(g isa Function) ? g : inplace ? (out, x) -> (g(out, x); out .= .-out) : x -> -g(x)
    return MaximizationWrapper(optimize(x -> -f(x), map(negated, arguments)...; (inplace ? (;) : (; inplace))..., options...))
end
