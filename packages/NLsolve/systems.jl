# A system of equations with its Jacobian, however the user supplied them.

mutable struct OnceDifferentiable
    f!::Any
    j!::Any
    F::AbstractArray
    DF::AbstractMatrix
    f_calls::Int
    df_calls::Int
end

struct Combined
    fj!::Any
end

only_fj!(fj!) = Combined(fj!)
only_fj(fj) = Combined() do F, J, x
    values, slopes = fj(x)
    F === nothing || copyto!(F, values)
    J === nothing || copyto!(J, slopes)
end

in_place(f, inplace) = inplace ? f : (out, x) -> copyto!(out, f(x))

function finite_jacobian!(J, f!, F, x, central)
    point, above, below = copy(x), similar(F), similar(F)
    central || f!(below, x)
    precision = eps(real(eltype(x)))
    for i in eachindex(x)
        h = (central ? cbrt(precision) : sqrt(precision)) * max(1, abs(x[i]))
        point[i] = x[i] + h
        f!(above, point)
        point[i] = x[i] - h
        central && f!(below, point)
        point[i] = x[i]
        J[:, i] = vec(above - below) / (central ? 2h : h)
    end
end

function differentiate(f!, F, autodiff)
    autodiff in (:forward, true) && return (J, x) -> ForwardDiff.jacobian!(J, f!, similar(F), x)
    autodiff in (:central, :finite, :finiteforward, false) || throw(ArgumentError("unsupported autodiff value $(repr(autodiff))"))
    return (J, x) -> finite_jacobian!(J, f!, F, x, autodiff !== :finiteforward)
end

OnceDifferentiable(f, j, x::AbstractArray, F::AbstractArray, J::AbstractMatrix=zeros(float(eltype(F)), length(F), length(x)); inplace=true) =
    OnceDifferentiable(in_place(f, inplace), in_place(j, inplace), float.(F), J, 0, 0)
OnceDifferentiable(f, j, fj, x::AbstractArray, F::AbstractArray, J::AbstractMatrix...; inplace=true) = OnceDifferentiable(f, j, x, F, J...; inplace)
OnceDifferentiable(c::Combined, x::AbstractArray, F::AbstractArray; autodiff=:central, inplace=true) =
    OnceDifferentiable((F, x) -> c.fj!(F, nothing, x), (J, x) -> c.fj!(nothing, J, x), x, F)

function OnceDifferentiable(f, x::AbstractArray, F::AbstractArray; autodiff=:central, inplace=true)
    f! = in_place(f, inplace)
    return OnceDifferentiable(f!, differentiate(f!, float.(F), autodiff), x, F)
end

function residual(system, x)
    system.f_calls += 1
    system.f!(system.F, x)
    return vec(copy(system.F))
end

function jacobian(system, x)
    system.df_calls += 1
    system.j!(system.DF, x)
    return system.DF
end
