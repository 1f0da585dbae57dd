# Plots draws uncertainties as error bars, or with `uncertainty_plot=:ribbon` as a band.

const Measured = AbstractArray{<:Measurement}

function with_errors(attributes, xs, ys)
    style = RecipesBase.keyword!(attributes, :uncertainty_plot, :bar)
    style in (:bar, :ribbon, :none) || throw(ArgumentError("uncertainty_plot must be :bar, :ribbon or :none"))
    if style !== :none
        xs isa Measured && RecipesBase.force!(attributes, :xerror, uncertainty.(xs))
        ys isa Measured && RecipesBase.force!(attributes, style === :bar ? :yerror : :ribbon, uncertainty.(ys))
    end
    return [RecipesBase.RecipeData(attributes, (value.(xs), value.(ys)))]
end

const Attributes = AbstractDict{Symbol,Any}

RecipesBase.apply_recipe(attributes::Attributes, ys::Measured) = with_errors(attributes, axes(ys, 1), ys)
RecipesBase.apply_recipe(attributes::Attributes, f::Function, xs::Measured) = with_errors(attributes, xs, f.(xs))
RecipesBase.apply_recipe(attributes::Attributes, xs::Measured, f::Function) = with_errors(attributes, xs, f.(xs))
RecipesBase.apply_recipe(attributes::Attributes, xs::Measured, ys::Measured) = with_errors(attributes, xs, ys)
RecipesBase.apply_recipe(attributes::Attributes, xs::Measured, ys::AbstractArray) = with_errors(attributes, xs, ys)
RecipesBase.apply_recipe(attributes::Attributes, xs::AbstractArray, ys::Measured) = with_errors(attributes, xs, ys)
