# Tensor products of the one-axis schemes, and what all interpolants share.

"A subtype defines `grids`, `bounds`, `schemes` and `evaluate(itp, x, orders)`, where `orders` counts the derivatives along each axis."
abstract type AbstractInterpolation{T,N} <: AbstractArray{T,N} end

struct Interpolant{T,N,C,G,S} <: AbstractInterpolation{T,N}
    coefs::C
    knots::G
    schemes::S
end

Interpolant(coefs::AbstractArray{T,N}, grids, schemes) where {T,N} =
    Interpolant{typeof(first(coefs) / 1),N,typeof(coefs),typeof(grids),typeof(schemes)}(coefs, grids, schemes)

per_axis(option, ::Val{N}) where {N} = ntuple(_ -> option, Val(N))
per_axis(options::Tuple, ::Val{N}) where {N} = length(options) == N ? options :
    throw(DimensionMismatch("expected $N options, one for each dimension, got $(length(options))"))

function check_grid(grid, n, scheme)
    length(grid) == n || throw(DimensionMismatch("knot vectors must have the same number of elements as the corresponding dimension of the array"))
    n > 1 || scheme isa NoInterp || throw(ArgumentError("an interpolated dimension needs at least 2 points; use NoInterp for it"))
    all(i -> grid[i] < grid[i+1], 1:n-1) || error("knot-vectors must be unique and sorted in increasing order")
end

function build(grids, A::AbstractArray{T,N}, option, Kind) where {T,N}
    schemes = per_axis(option, Val(N))
    all(s -> s isa Union{Kind,NoInterp}, schemes) || throw(ArgumentError("expected $(nameof(Kind)) or NoInterp, got $option"))
    foreach(check_grid, per_axis(grids, Val(N)), size(A), schemes)
    coefs = foldl((c, dim) -> prefilter(c, schemes[dim], dim), 1:N; init=reshape([x / 1 for x in Iterators.take(A, length(A))], size(A)))
    return Interpolant(coefs, grids, schemes)
end

interpolate(A::AbstractArray, option::Union{Flag,Tuple}) = build(map(r -> r isa Base.OneTo ? r : first(r):last(r), axes(A)), A, option, BSpline)
interpolate(grids::Tuple, A::AbstractArray, option) = build(map(copy, grids), A, option, Gridded)

interpolate!(arguments...) = interpolate(arguments...)

"Moves each repeated knot to the next float, so that the knots can mark a jump."
function deduplicate_knots!(knots::AbstractVector; move_knots::Bool=false)
    original = copy(knots)
    for i in 2:length(knots)
        knots[i] <= knots[i-1] && (move_knots || original[i] == original[i-1]) && (knots[i] = nextfloat(knots[i-1]))
    end
    return knots
end

function scale(itp::Interpolant{T,N}, ranges::Vararg{AbstractRange,N}) where {T,N}
    any(s -> s isa Gridded, itp.schemes) && throw(ArgumentError("a gridded interpolation cannot be scaled"))
    foreach(check_grid, ranges, size(itp), itp.schemes)
    all(map((r, s) -> !(s isa NoInterp) || r == 1:length(r), ranges, itp.schemes)) || throw(ArgumentError("a NoInterp dimension cannot be scaled"))
    return Interpolant(itp.coefs, ranges, itp.schemes)
end
scale(itp::AbstractInterpolation, ranges::Tuple) = scale(itp, ranges...)

grids(itp::Interpolant) = itp.knots
schemes(itp::Interpolant) = itp.schemes
bounds(itp::Interpolant) = map(itp.knots, itp.schemes) do grid, scheme
    margin(scheme) == 0 ? (first(grid), last(grid)) : (first(grid) - step(grid) / 2, last(grid) + step(grid) / 2)
end
bounds(itp::AbstractInterpolation, dim::Integer) = bounds(itp)[dim]
knots(itp::AbstractInterpolation) = ndims(itp) == 1 ? grids(itp)[1] : Iterators.product(grids(itp)...)

contract(coefs, ::Tuple{}, index...) = coefs[index...]
contract(coefs, stencils::Tuple, index...) =
    +(map((i, w) -> w * contract(coefs, Base.tail(stencils), index..., i), stencils[1]...)...)

evaluate(itp::Interpolant, x, orders) = contract(itp.coefs, map(stencil, itp.schemes, itp.knots, x, orders))

inside(itp, x) = all(map((v, (low, high)) -> low <= v <= high, x, bounds(itp)))
checked(itp, x, orders) = inside(itp, x) ? evaluate(itp, x, orders) : throw(BoundsError(itp, x))

(itp::AbstractInterpolation{T,N})(x::Vararg{Number,N}) where {T,N} = checked(itp, x, map(_ -> 0, x))
(itp::AbstractInterpolation{T,N})(x::Vararg{Union{Number,AbstractArray},N}) where {T,N} = [itp(p...) for p in Iterators.product(x...)]

Base.size(itp::AbstractInterpolation) = map(length, grids(itp))
Base.getindex(itp::AbstractInterpolation{T,N}, index::Vararg{Int,N}) where {T,N} = itp(map(getindex, grids(itp), index)...)

smooth_axes(itp) = [d for (d, s) in enumerate(schemes(itp)) if !(s isa NoInterp)]
partial(itp, x, dims...) = checked(itp, x, ntuple(d -> count(==(d), dims), Val(length(x))))
gradient(itp::AbstractInterpolation{T,N}, x::Vararg{Number,N}) where {T,N} = [partial(itp, x, d) for d in smooth_axes(itp)]
hessian(itp::AbstractInterpolation{T,N}, x::Vararg{Number,N}) where {T,N} = [partial(itp, x, d, e) for d in smooth_axes(itp), e in smooth_axes(itp)]
gradient!(out, itp, x...) = copyto!(out, gradient(itp, x...))
hessian!(out, itp, x...) = copyto!(out, hessian(itp, x...))
gradient1(itp, x) = only(gradient(itp, x))
hessian1(itp, x) = only(hessian(itp, x))

function Base.showarg(io::IO, itp::Interpolant{T}, toplevel) where {T}
    gridded = any(s -> s isa Gridded, itp.schemes)
    scaled = !gridded && !all(g -> g isa Base.OneTo, itp.knots)
    print(io, scaled ? "scale(" : "", "interpolate(")
    gridded && print(io, "(", join((g isa AbstractRange ? repr(g) : "::$(typeof(g))" for g in itp.knots), ","), ndims(itp) == 1 ? ",), " : "), ")
    print(io, "::", typeof(itp.coefs), ", ", allequal(itp.schemes) ? itp.schemes[1] : itp.schemes, ")")
    scaled && print(io, ", ", itp.knots, ")")
    toplevel && print(io, " with element type ", T)
end
