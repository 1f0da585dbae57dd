# A call on an abstract type whose methods are all known, as more are added.
abstract type Shape end
struct Disc <: Shape; r::Float64; end
struct Box <: Shape; w::Int; h::Int; end
struct Dot <: Shape end
mutable struct Tally <: Shape; n::Int; end
area(s::Disc) = 3.0 * s.r^2
area(s::Box) = 1.0 * s.w * s.h
rank(::Shape, ::Shape) = 1
rank(::Disc, ::Box) = 2
rank(t::Tally, ::Shape) = t.n += 1

function survey(shapes, tally)
    total, ranks = 0.0, 0
    for s in shapes
        ranks += rank(shapes[1], s) + tally.n
        total += area(s)
    end
    return total, ranks
end

attempt(shapes, tally=Tally(0)) = println(try survey(shapes, tally) catch e; (typeof(e), e.f, e.args) end)
attempt(Shape[Disc(1), Box(2, 3)])
attempt(Shape[Disc(1), Dot()])
area(::Dot) = 1 // 2
attempt(Shape[Disc(1), Dot()])
area(::Shape) = 1im
tally = Tally(5)
attempt(Shape[tally, Dot(), Box(1, 1)], tally)
rank(::Shape, ::Dot) = 0.5
attempt(Shape[Box(1, 1), Dot()])
attempt(Shape[tally, Dot()], tally)

function drain(queue)
    while length(queue) < 9
        a, b = popfirst!(queue)
        push!(queue, (b, a + b), (a, 2b))
    end
    return queue
end
println(drain(Any[(1, 2), (1.5, 2), [3, 4], 5 => 6, (typemax(Int), 1)]))

# Up to three methods settle the type of an empty result.
corners(::Disc) = 0
corners(::Box) = 4
label(::Box) = (1, "box")
label(::Shape) = nothing
nested(s::Box) = 1 + nested(Shape[Dot()][1])
nested(::Dot) = 0.5
empties() = println(map(corners, Shape[]), [corners(s) + 1 for s in Shape[]], map(nested, Shape[]))
empties()
println(map(label, Shape[Box(1, 1), Dot()]), map(nested, Shape[Box(1, 1), Dot()]))
corners(::Dot) = 0
empties()
corners(::Tally) = 0
empties()
