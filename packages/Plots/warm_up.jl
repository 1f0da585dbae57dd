# The part of base/warm_up.jl for Plots.

using Plots

# The image is built without files and the graphics natives, so each of these stops at the first that it
# needs, having compiled what comes before.
function attempt(f, args...)
    try
        f(args...)
    catch e
        e isa ErrorException || e isa SystemError || e isa ArgumentError && occursin("NUL", e.msg) || rethrow()
    end
end

x, y = 0:0.5:2, [1.5, 2.5, 0.5, 3.0, 2.0]
field = [a * b for a in y, b in x]

for p in Any[
    plot(sin),
    plot(t -> t^2, 0, 2π, label = "a", linewidth = 2, color = :red, linestyle = :dash, legend = :topleft),
    plot(x, [y y], title = "a", xlabel = "b", ylabel = "c", label = ["d" "e"], xlims = (0, 2), size = (400, 300)),
    (plot(1:5, y); plot!(collect(x), y); scatter!([1, 2], [3, 4]); hline!([1]); title!("a"); annotate!(1, 1, "a")),
    plot(x, sin, ribbon = 0.1, marker = :circle, legend = false),
    plot(y, yscale = :log10),
    bar(["a", "b"], [1, 2]),
    histogram(y, bins = 3),
    heatmap(field),
    contour(x, x, field),
    surface(x, x, field),
    plot(plot(y), scatter(y, y), layout = (2, 1)),
]
    attempt(savefig, p, "/\0.json")
    attempt(savefig, p, "/\0.svg")
    attempt(repr, "text/html", p)
    attempt(repr, "image/png", p)
    repr(p)
end

attempt(savefig, "\0.png")
closeall()
