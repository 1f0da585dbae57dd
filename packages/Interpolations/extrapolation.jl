# Values outside the grid, and the convenience constructors.

abstract type AbstractExtrapolation{T,N} <: AbstractInterpolation{T,N} end

struct Extrapolation{T,N,I,R} <: AbstractExtrapolation{T,N}
    itp::I
    # For each axis, the rules below and above it.
    rules::R
end

struct FilledExtrapolation{T,N,I,F} <: AbstractExtrapolation{T,N}
    itp::I
    fillvalue::F
end

both_ends(rule::Union{Throw,Flat,Line,Periodic,Reflect}) = (rule, rule)
both_ends(::Linear) = both_ends(Line())
both_ends(rules::Tuple{Flag,Flag}) = map(first ∘ both_ends, rules)
both_ends(rule) = throw(ArgumentError("$rule is not an extrapolation scheme"))

function extrapolate(itp::AbstractInterpolation{T,N}, option::Union{Flag,Tuple}) where {T,N}
    rules = map(both_ends, per_axis(option, Val(N)))
    return Extrapolation{T,N,typeof(itp),typeof(rules)}(itp, rules)
end

function extrapolate(itp::AbstractInterpolation{T,N}, fillvalue) where {T,N}
    value = fillvalue isa Number ? convert(promote_type(T, typeof(fillvalue)), fillvalue) : fillvalue
    return FilledExtrapolation{promote_type(T, typeof(value)),N,typeof(itp),typeof(value)}(itp, value)
end

Base.parent(etp::AbstractExtrapolation) = etp.itp
grids(etp::AbstractExtrapolation) = grids(etp.itp)
schemes(etp::AbstractExtrapolation) = schemes(etp.itp)
bounds(etp::AbstractExtrapolation) = bounds(etp.itp)
scale(etp::Extrapolation, ranges::AbstractRange...) = extrapolate(scale(etp.itp, ranges...), etp.rules)
scale(etp::FilledExtrapolation, ranges::AbstractRange...) = extrapolate(scale(etp.itp, ranges...), etp.fillvalue)

# Where `x` lands inside the axis, how fast that point moves with `x`, and the rule that put it there.
function fold(x, (low, high), (below, above))
    rule = low <= x <= high ? nothing : x < low ? below : above
    rule === nothing && return x, 1, rule
    rule isa Periodic && return low + mod(x - low, high - low), 1, rule
    rule isa Reflect || return clamp(x, low, high), 0, rule
    offset = mod(x - low, 2(high - low))
    return offset <= high - low ? (low + offset, 1, rule) : (2high - low - offset, -1, rule)
end

checked(etp::FilledExtrapolation, x, orders) =
    inside(etp, x) ? checked(etp.itp, x, orders) : sum(orders) == 0 ? etp.fillvalue : zero(etp.fillvalue)

function checked(etp::Extrapolation, x, orders)
    inside(etp, x) && return evaluate(etp.itp, x, orders)
    return Core.opaque(beyond)(etp, x, orders)
end

function beyond(etp::Extrapolation, x, orders)
    folds = map(fold, x, bounds(etp), etp.rules)
    any(f -> f[3] isa Throw, folds) && throw(BoundsError(etp, x))
    point = map(first, folds)
    term(o) = prod(map((f, k) -> f[2]^k, folds, o))
    result = term(orders) * evaluate(etp.itp, point, orders)
    for (d, f) in enumerate(folds)
        f[3] isa Line && orders[d] < 2 || continue
        distance = orders[d] == 0 ? x[d] - point[d] : 1
        result += term(Base.setindex(orders, 0, d)) * distance * evaluate(etp.itp, point, Base.setindex(orders, 1, d))
    end
    return result
end

function Base.showarg(io::IO, etp::AbstractExtrapolation{T}, toplevel) where {T}
    print(io, "extrapolate(")
    Base.showarg(io, etp.itp, false)
    rule = etp isa FilledExtrapolation ? etp.fillvalue : allequal(Iterators.flatten(etp.rules)) ? etp.rules[1][1] : etp.rules
    print(io, ", ", rule, ")", toplevel ? " with element type $T" : "")
end

on_grid(grid::AbstractVector, A, degree) = on_grid((grid,), A, degree)
on_grid(grids::Tuple{Vararg{AbstractRange}}, A, degree) = scale(interpolate(A, BSpline(degree)), grids...)
on_grid(grids::Tuple, A, degree) = degree isa Cubic ? throw(ArgumentError("a cubic spline needs its knots as ranges")) :
    interpolate(grids, A, Gridded(degree))

constant_interpolation(grids, A; extrapolation_bc=Throw()) = extrapolate(on_grid(grids, A, Constant()), extrapolation_bc)
linear_interpolation(grids, A; extrapolation_bc=Throw()) = extrapolate(on_grid(grids, A, Linear()), extrapolation_bc)
cubic_spline_interpolation(grids, A; bc=Line(OnGrid()), extrapolation_bc=Throw()) = extrapolate(on_grid(grids, A, Cubic(bc)), extrapolation_bc)

const ConstantInterpolation = constant_interpolation
const LinearInterpolation = linear_interpolation
const CubicSplineInterpolation = cubic_spline_interpolation
