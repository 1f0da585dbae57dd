# Usage: julu render.jl FOLDER [NAME...]
# Saves each example of the gallery as a web page and, if it is a plot, as SVG and PNG or GIF.

using Plots

folder = mkpath(ARGS[1])
gallery = joinpath(@__DIR__, "gallery")

for name in (length(ARGS) > 1 ? ARGS[2:end] : chopsuffix.(readdir(gallery), ".jl"))
    figure = Base.include(Module(), joinpath(gallery, "$name.jl"))
    write(joinpath(folder, "$name.html"), repr("text/html", figure))
    for extension in (figure isa Plots.Plot ? ("svg", "png") : figure isa Plots.AnimatedGif ? ("gif",) : ())
        savefig(figure, joinpath(folder, "$name.$extension"))
    end
end
