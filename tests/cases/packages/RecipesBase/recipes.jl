module Shapes
using RecipesBase

struct Square
    side::Int
end

@recipe function f(square::Square; offset = 0)
    color --> :red
    linewidth := 3
    @series begin
        seriestype := :scatter
        [offset], [offset]
    end
    return [0, square.side] .+ offset
end

struct Metres
    value::Float64
end

@recipe f(::Type{Metres}, ::Metres) = (m -> m.value, v -> "$v m")

@recipe function f(::Type{Val{:doubled}}, x, y, z)
    seriestype := :path
    y := 2y
    ()
end
@shorthands doubled

@userplot Stacked
@recipe function f(stacked::Stacked)
    layout := (length(stacked.args), 1)
    for (i, y) in enumerate(stacked.args)
        @series (subplot := i; title := "part $i"; y)
    end
end
end

using .Shapes, RecipesBase
for data in RecipesBase.apply_recipe(Dict{Symbol,Any}(:offset => 1), Shapes.Square(2))
    println(data.args, " ", get(data.plotattributes, :seriestype, :none))
end

using Plots
println([(s[:seriescolor], s[:linewidth], s[:y]) for s in plot(Shapes.Square(2), c = :blue, lw = 1, offset = 5).series_list])
p = plot(Shapes.Metres.([1, 2]))
println(p[1][1][:y], p[1][:yaxis][:formatter](1.5))
println(doubled([1, 2])[1][1][:y])
println([(sp[:title], sp[1][:y]) for sp in stacked([1], [2]).subplots])
