struct Shape
    x::Vector{Float64}
    y::Vector{Float64}
end

Shape(vertices::AbstractVector) = Shape(map(first, vertices), map(last, vertices))

coords(shape::Shape) = (shape.x, shape.y)
vertices(shape::Shape) = collect(zip(shape.x, shape.y))
partialcircle(from, to, n = 20, r = 1) = [(r * cos(angle), r * sin(angle)) for angle in range(from, to, n)]

# What `stroke` gives, for `marker = (:circle, stroke(2, :red))`.
struct Outline
    parts::Tuple
end

stroke(parts...) = Outline(parts)

# `side` is :head, :tail or :both.
struct Arrow
    side::Symbol
end

function arrow(parts...)
    side = findfirst(in((:head, :tail, :both)), parts)
    return Arrow(side === nothing ? :head : parts[side])
end

struct PlotlyBackend <: AbstractBackend end

# There is one way to draw, whichever is asked for.
backend() = PlotlyBackend()

for choose in (:gr, :plotly, :plotlyjs, :pythonplot)
    @eval $choose(; kw...) = (isempty(kw) || default(; kw...); backend())
end
