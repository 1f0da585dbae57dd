using Plots

function escape_time(c)
    z = zero(c)
    for n in 1:40
        z = z^2 + c
        abs2(z) > 4 && return n
    end
    return 0
end
heatmap(range(-2, 0.7, 240), range(-1.2, 1.2, 200), (x, y) -> escape_time(complex(x, y)), aspect_ratio = 1)
