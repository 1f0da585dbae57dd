# The fields are untyped, so that a solver is compiled once for all the functions that it is given.

abstract type AbstractObjective end

"""
A function with `N` orders of derivatives. `F`, `DF` and `H` hold the latest results. A function to minimise returns its
value; a system of equations, whose `F` is an array, writes it.
"""
mutable struct Objective{N} <: AbstractObjective
    f::Any
    df::Any
    fdf::Any     # both at once, or `nothing`
    h::Any
    F::Any
    DF::Any
    H::Any
    f_calls::Int
    df_calls::Int
    h_calls::Int
end

const NonDifferentiable, OnceDifferentiable, TwiceDifferentiable = Objective{0}, Objective{1}, Objective{2}

Base.show(io::IO, ::Objective{N}) where {N} = print(io, ("Non", "Once", "Twice")[N+1], "Differentiable(…)")

"One function for the value and its derivatives, which skips those whose argument is `nothing`."
struct Combined{N}
    f!::Any
end

only_fg!(fg!) = Combined{1}(fg!)
only_fj!(fj!) = Combined{1}(fj!)
only_fgh!(fgh!) = Combined{2}(fgh!)
only_fj(fj) = only_fg(fj)
only_fg(fg) = Combined{1}() do F, G, x
    y, slopes = fg(x)
    G === nothing || copyto!(G, slopes)
    return F isa AbstractArray ? copyto!(F, y) : y
end

in_place(f, inplace::Bool) = inplace ? f : (out, x) -> copyto!(out, f(x))
in_place_pair(fdf, inplace::Bool) = inplace || fdf === nothing ? fdf : (G, x) -> only_fg(fdf).f!(0, G, x)

function scalar_objective(N::Int, f, df, fdf, h, x::AbstractArray)
    T, n = float(eltype(x)), length(x)
    return Objective{N}(f, df, fdf, h, real(T)(NaN), N > 0 ? fill(T(NaN), size(x)) : nothing, N > 1 ? fill(T(NaN), n, n) : nothing, 0, 0, 0)
end

NonDifferentiable(f, x::AbstractArray, ::Real=0) = scalar_objective(0, f, nothing, nothing, nothing, x)
NonDifferentiable(c::Combined{N}, x::AbstractArray, ::Real=0) where {N} = NonDifferentiable(z -> c.f!(0.0, ntuple(_ -> nothing, N)..., z), x)

OnceDifferentiable(f, x::AbstractArray, ::Real=0; autodiff=:finite, inplace=true) = OnceDifferentiable(f, gradient_of(f, autodiff), x)
OnceDifferentiable(f, g, x::AbstractArray, ::Real=0; inplace=true) = OnceDifferentiable(f, g, nothing, x; inplace)
OnceDifferentiable(f, g, fg, x::AbstractArray, ::Real=0; inplace=true) =
    scalar_objective(1, f, in_place(g, inplace), in_place_pair(fg, inplace), nothing, x)
function OnceDifferentiable(c::Combined{N}, x::AbstractArray, ::Real=0; autodiff=:finite, inplace=true) where {N}
    call(F, G, z) = N == 1 ? c.f!(F, G, z) : c.f!(F, G, nothing, z)
    return OnceDifferentiable(z -> call(0.0, nothing, z), (G, z) -> call(nothing, G, z), (G, z) -> call(0.0, G, z), x)
end

TwiceDifferentiable(f, x::AbstractArray, ::Real=0; autodiff=:finite, inplace=true) =
    TwiceDifferentiable(f, gradient_of(f, autodiff), hessian_of(f, autodiff), x)
TwiceDifferentiable(f, g, h, x::AbstractArray, ::Real=0; inplace=true) = TwiceDifferentiable(f, g, nothing, h, x; inplace)
TwiceDifferentiable(f, g, fg, h, x::AbstractArray, ::Real=0; inplace=true) =
    scalar_objective(2, f, in_place(g, inplace), in_place_pair(fg, inplace), in_place(h, inplace), x)
TwiceDifferentiable(f, g, x::AbstractArray, ::Real=0; autodiff=:finite, inplace=true) = with_hessian(OnceDifferentiable(f, g, x; inplace), x, autodiff)
TwiceDifferentiable(d::OnceDifferentiable, x::AbstractArray=d.DF, ::Real=0; autodiff=:finite, inplace=true) = with_hessian(d, x, autodiff)
function TwiceDifferentiable(c::Combined{N}, x::AbstractArray, ::Real=0; autodiff=:finite, inplace=true) where {N}
    d = OnceDifferentiable(c, x)
    return N == 1 ? with_hessian(d, x, autodiff) : scalar_objective(2, d.f, d.df, d.fdf, (H, z) -> c.f!(nothing, nothing, H, z), x)
end

with_hessian(d, x, autodiff) = scalar_objective(2, d.f, d.df, d.fdf, jacobian_of(d.df, d.DF, autodiff), x)

# Systems of equations.
OnceDifferentiable(f, j, x::AbstractArray, F::AbstractArray, J::AbstractMatrix=zeros(float(eltype(F)), length(F), length(x)); inplace=true) =
    Objective{1}(in_place(f, inplace), in_place(j, inplace), nothing, nothing, float.(F), J, nothing, 0, 0, 0)
OnceDifferentiable(f, j, fj, x::AbstractArray, F::AbstractArray, J::AbstractMatrix...; inplace=true) = OnceDifferentiable(f, j, x, F, J...; inplace)
function OnceDifferentiable(f, x::AbstractArray, F::AbstractArray; autodiff=:central, inplace=true)
    f isa Combined && return OnceDifferentiable((F, x) -> f.f!(F, nothing, x), (J, x) -> f.f!(nothing, J, x), x, F)
    f! = in_place(f, inplace)
    return OnceDifferentiable(f!, jacobian_of(f!, float.(F), autodiff), x, F)
end

function value!(d::Objective, x)
    d.f_calls += 1
    d.F isa AbstractArray ? d.f(d.F, x) : (d.F = d.f(x))
    return d.F
end

gradient!(d::Objective, x) = (d.df_calls += 1; d.df(d.DF, x); d.DF)
hessian!(d::Objective, x) = (d.h_calls += 1; d.h(d.H, x); d.H)
jacobian!(d::Objective, x) = gradient!(d, x)

function value_gradient!(d::Objective, x)
    d.fdf === nothing && return value!(d, x), gradient!(d, x)
    d.f_calls += 1
    d.df_calls += 1
    d.F = d.fdf(d.DF, x)
    return d.F, d.DF
end

value(d::Objective) = d.F
gradient(d::Objective) = d.DF
jacobian(d::Objective) = d.DF
hessian(d::Objective) = d.H
value(d::Objective, x) = copy(value!(d, x))
gradient(d::Objective, x) = copy(gradient!(d, x))
jacobian(d::Objective, x) = copy(jacobian!(d, x))
hessian(d::Objective, x) = copy(hessian!(d, x))
f_calls(d::Objective) = d.f_calls
g_calls(d::Objective) = d.df_calls
h_calls(d::Objective) = d.h_calls

"`lx ≤ x ≤ ux` and `lc ≤ c(x) ≤ uc`. `h!(H, x, λ)` adds the Hessian of `λ ⋅ c(x)` to `H`."
struct TwiceDifferentiableConstraints
    c!::Any
    jacobian!::Any
    h!::Any
    lx::AbstractArray
    ux::AbstractArray
    lc::AbstractArray
    uc::AbstractArray
end

ignore(arguments...) = nothing

TwiceDifferentiableConstraints(lx::AbstractArray, ux::AbstractArray) = TwiceDifferentiableConstraints(ignore, ignore, ignore, lx, ux, [], [])
function TwiceDifferentiableConstraints(c!, lx::AbstractArray, ux::AbstractArray, lc::AbstractArray, uc::AbstractArray, autodiff=:central)
    weighted(λ) = x -> (c = zeros(eltype(x), length(lc)); c!(c, x); sum(λ .* c))
    h!(H, x, λ) = H .+= hessian_of(weighted(λ), autodiff)(similar(H), x)
    return TwiceDifferentiableConstraints(c!, jacobian_of(c!, zeros(length(lc)), autodiff), h!, lx, ux, lc, uc)
end
