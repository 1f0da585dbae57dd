using OrdinaryDiffEq, RecipesBase

sol = solve(ODEProblem((u, p, t) -> [1.0, 2.0], [0.0, 0.0], (0.0, 1.0)), Euler(); dt=0.5)
for options in ((plotdensity=3,), (idxs=(1, 2), denseplot=false)), series in RecipesBase.apply_recipe(Dict{Symbol,Any}(pairs(options)), sol)
    println(series.plotattributes[:label], " ", series.args)
end
