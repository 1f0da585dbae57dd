using Distributions, RecipesBase

series = only(RecipesBase.apply_recipe(Dict{Symbol,Any}(:func => cdf), DiscreteUniform(1, 4)))
println(series.plotattributes[:seriestype], " ", series.args)
