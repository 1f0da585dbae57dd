using JSXGraph

b = board("triangle", xlim = (-6, 6), ylim = (-4, 4), size = (600, 400), axis = false)
A, B, C = point(-2.5, -1.5, name = "A"), point(3, -1, name = "B"), point(0, 2.5, name = "C <i>")
middle = midpoint(A, B, name = "M")
@jsf x(t) = valx(C) + cos(t)^3
@jsf y(t) = valy(C) + sin(t)^3
b ++ (polygon(A, B, C), circumcircle(A, B, C), line(C, middle, dash = 2), circle(middle, 0.5),
    plot(x, y, strokeColor = "green"))
