# The Mandelbrot set. The Luau tab shows what the loops become.
function escape_time(c, limit)
    z = zero(c)
    for step in 1:limit
        z = z^2 + c
        abs2(z) > 4 && return step
    end
    return limit
end

shades = " .:-=+*#%@"
for y in -1.0:0.1:1.0
    for x in -2.0:0.06:0.6
        print(shades[cld(escape_time(complex(x, y), 30), 3)])
    end
    println()
end
