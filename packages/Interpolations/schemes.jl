# Interpolation along one axis: the schemes, their weights and their coefficients.

abstract type Flag end
struct OnGrid <: Flag end
struct OnCell <: Flag end

abstract type BoundaryCondition <: Flag end
for name in (:Throw, :Flat, :Line, :Free, :Periodic, :Reflect)
    @eval begin
        struct $name{G<:Union{OnGrid,OnCell,Nothing}} <: BoundaryCondition
            gt::G
        end
        $name() = $name(nothing)
    end
end
const Natural = Line

struct Nearest end
struct Previous end
struct Next end

abstract type Degree <: Flag end
struct Constant{Side} <: Degree end
Constant(::Type{Side}=Nearest) where {Side} = Constant{Side}()
struct Linear <: Degree end
struct Quadratic{B<:BoundaryCondition} <: Degree
    bc::B
end
struct Cubic{B<:BoundaryCondition} <: Degree
    bc::B
end
Quadratic() = Quadratic(Line(OnGrid()))
Cubic() = Cubic(Line(OnGrid()))
const Smooth = Union{Quadratic,Cubic}

struct NoInterp <: Flag end
struct BSpline{D<:Degree} <: Flag
    degree::D
end
struct Gridded{D<:Union{Constant,Linear}} <: Flag
    degree::D
end
BSpline() = BSpline(Linear())

Base.show(io::IO, f::Flag) =
    print(io, nameof(typeof(f)), "(", (getfield(f, i) for i in 1:nfields(f) if getfield(f, i) !== nothing)..., ")")
Base.show(io::IO, ::Constant{Side}) where {Side} = print(io, "Constant{", nameof(Side), "}()")

# How far an axis reaches past its end points, in cells.
margin(_) = 0
margin(s::BSpline{<:Smooth}) = s.degree.bc.gt isa OnCell ? 0.5 : 0

# The weights at offset `t` in a cell, or their derivative of the given order.
weights(::Linear, t, order) = order == 0 ? (1 - t, t) : order == 1 ? (-one(t), one(t)) : (zero(t), zero(t))
weights(::Quadratic, t, order) = order == 0 ? ((2t - 1)^2 / 8, (3 - 4t^2) / 4, (2t + 1)^2 / 8) :
    order == 1 ? ((2t - 1) / 2, -2t / 1, (2t + 1) / 2) : (1, -2, 1) .* (one(t) / 1)

function weights(::Cubic, t, order)
    s = 1 - t
    order == 0 && return (s^3, 4 - 6t^2 + 3t^3, 4 - 6s^2 + 3s^3, t^3) ./ 6
    return order == 1 ? (-s^2, 3t^2 - 4t, 4s - 3s^2, t^2) ./ 2 : (s, 3t - 2, 3s - 2, t) ./ 1
end

# The coefficients that bear on `x`, and their weights.
stencil(::NoInterp, _, x, order) = (Int(x),), (1,)

function stencil(s::Union{BSpline{Linear},Gridded{Linear}}, grid, x, order)
    i = clamp(searchsortedlast(grid, x), 1, length(grid) - 1)
    width = grid[i+1] - grid[i]
    w = weights(s.degree, (x - grid[i]) / width, order)
    return (i, i + 1), order == 0 ? w : w ./ width
end

function stencil(::Union{BSpline{Constant{Side}},Gridded{Constant{Side}}}, grid, x, order) where {Side}
    i = max(searchsortedlast(grid, x), 1)
    later = i < length(grid) && (Side === Next ? x > grid[i] : Side === Nearest && x - grid[i] >= grid[i+1] - x)
    return (i + later,), (Int(order == 0),)
end

# Smooth splines have one extra coefficient at each end.
function stencil(s::BSpline{<:Smooth}, grid, x, order)
    n, degree = length(grid), s.degree
    u = (x - first(grid)) / step(grid) + 1
    periodic = degree.bc isa Periodic
    i = degree isa Cubic ? floor(Int, u) : floor(Int, u + 0.5)
    periodic || (i = clamp(i, 1, n - (degree isa Cubic)))
    w = weights(degree, u - i, order)
    return ntuple(k -> periodic ? mod1(i + k - 2, n) + 1 : i + k - 1, Val(length(w))), order == 0 ? w : w ./ step(grid)^order
end

# The combination of the outermost coefficients that a boundary condition sets to zero.
end_row(d::Smooth, bc) = throw(ArgumentError("$(nameof(typeof(d))) does not support the boundary condition $bc"))
end_row(::Smooth, ::Union{Flat{OnGrid},Reflect{OnGrid}}) = (-1, 0, 1)
end_row(::Quadratic, ::Union{Flat{OnCell},Reflect{OnCell}}) = (-1, 1)
end_row(::Cubic, ::Flat{OnCell}) = (-9, 11, -3, 1)
end_row(::Quadratic, ::Line) = (1, -2, 1)
end_row(::Cubic, ::Line{OnGrid}) = (1, -2, 1)
end_row(::Cubic, ::Line{OnCell}) = (3, -7, 5, -1)
end_row(::Quadratic, ::Free) = (1, -3, 3, -1)
end_row(::Cubic, ::Free) = (1, -4, 6, -4, 1)

function end_residuals(degree, c)
    degree.bc isa Periodic && return c[1] - c[end-1], c[end] - c[2]
    row = end_row(degree, degree.bc)
    length(c) > length(row) || throw(ArgumentError("$degree needs at least $(length(row) - 1) points"))
    return sum(k -> row[k] * c[k], eachindex(row)), sum(k -> row[k] * c[end+1-k], eachindex(row))
end

# The coefficients of the spline through `values` whose two extra coefficients are given.
function solve_interior(degree, values, left, right)
    side, centre = weights(degree, zero(real(float(one(left)))), 0)
    c = typeof(left)[left; values; right]
    ratios = fill(zero(side), length(c))
    for i in 2:length(c)-1
        pivot = centre - side * ratios[i-1]
        ratios[i] = side / pivot
        c[i] = (c[i] - side * c[i-1]) / pivot
    end
    for i in length(c)-1:-1:2
        c[i] -= ratios[i] * c[i+1]
    end
    return c
end

prefilter(A, _, dim) = A

# Adds to any spline through the data the two splines through zero that mend its ends.
function prefilter(A, s::BSpline{<:Smooth}, dim)
    degree, unit = s.degree, real(float(one(eltype(A))))
    left = solve_interior(degree, zeros(typeof(unit), size(A, dim)), unit, zero(unit))
    right = reverse(left)
    near, far = end_residuals(degree, left)
    return mapslices(A; dims=dim) do values
        c = solve_interior(degree, values, zero(eltype(A)), zero(eltype(A)))
        a, b = end_residuals(degree, c)
        c .+ left .* ((far * b - near * a) / (near^2 - far^2)) .+ right .* ((far * a - near * b) / (near^2 - far^2))
    end
end
