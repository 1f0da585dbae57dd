area(c::Circle) = π * c.radius^2
