# A function has a method for each combination of types that it cares about.
abstract type Shape end

struct Circle <: Shape
    radius::Float64
end

struct Rectangle <: Shape
    width::Float64
    height::Float64
end

area(c::Circle) = π * c.radius^2
area(r::Rectangle) = r.width * r.height

shapes = [Circle(1), Rectangle(2, 3), Circle(0.5)]
for shape in shapes
    println(shape, " has area ", area(shape))
end

sum(area, shapes)
