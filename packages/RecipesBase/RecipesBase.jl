# Lets a package say how its types are plotted, without loading Plots.
module RecipesBase

export @recipe, @series, @userplot, @shorthands, @layout, RecipeData, AbstractBackend, AbstractPlot, AbstractLayout

abstract type AbstractBackend end
abstract type AbstractPlot{T<:AbstractBackend} end
abstract type AbstractLayout end

function plot end
function plot! end
function apply_recipe end

struct RecipeData
    plotattributes::AbstractDict{Symbol,Any}
    args::Tuple
end

# Plots sets this, so that a recipe's `color --> :red` yields to a user's `c = :blue`.
const CANONICAL = Ref{Function}(identity)

canonical(key::Symbol) = CANONICAL[](key)::Symbol

# What a recipe's keywords were called, so that Plots does not warn of them.
const RECIPE_KEYWORDS = :recipe_keywords

function keyword!(attributes, key::Symbol, default)
    attributes[RECIPE_KEYWORDS] = Symbol[get(attributes, RECIPE_KEYWORDS, Symbol[]); key]
    return get!(attributes, canonical(key), default)
end

suggest!(attributes, key, value) = get!(attributes, canonical(Symbol(key)), value)
force!(attributes, key, value) = attributes[canonical(Symbol(key))] = value

wrap_tuple(args::Tuple) = args
wrap_tuple(arg) = (arg,)

add_series!(list, attributes, args) = args === nothing ? list : push!(list, RecipeData(attributes, wrap_tuple(args)))

is_setting(x) = Meta.isexpr(x, (:(-->), :(:=)), 2)
is_flagged(x) = Meta.isexpr(x, :tuple) && !isempty(x.args) && is_setting(x.args[1])
is_function(x) = Meta.isexpr(x, (:function, :->)) || Meta.isexpr(x, :(=)) && Meta.isexpr(x.args[1], :call)

function setting(x::Expr, is_forced::Bool)
    key, value = x.args
    setter = is_forced || x.head === :(:=) ? force! : suggest!
    # In `key := value, :quiet` the flags are parsed as part of the value.
    if Meta.isexpr(value, :tuple, 2) && value.args[2] in QuoteNode.((:quiet, :require, :force))
        value = value.args[1]
    end
    return :($setter(plotattributes, $(key isa Symbol ? QuoteNode(key) : key), $value))
end

function rewrite(x)
    x isa Expr && x.head !== :quote || return x
    is_setting(x) && return setting(x, false)
    is_flagged(x) && return setting(x.args[1], QuoteNode(:force) in x.args)
    return Expr(x.head, map(rewrite, x.args)...)
end

function recipe_signature(head::Expr, keywords::Vector{Any})
    head.head === :where && return Expr(:where, recipe_signature(head.args[1], keywords), head.args[2:end]...)
    head.head === :call ||
        error("Expected `func_signature = ...` with func_signature as a call or where Expr...got: $head")
    args = head.args[2:end]
    !isempty(args) && Meta.isexpr(args[1], :parameters) && append!(keywords, popfirst!(args).args)
    isempty(args) && error("Missing function arguments... need something to dispatch on!")
    return :($RecipesBase.apply_recipe(plotattributes::AbstractDict{Symbol,Any}, $(args...)))
end

function keyword_binding(keyword)
    Meta.isexpr(keyword, :kw) || error("a recipe's keyword needs a default: $keyword")
    name, default = keyword.args
    name isa Expr && (name = name.args[1])
    return :($name = $keyword!(plotattributes, $(QuoteNode(name)), $default))
end

macro recipe(definition)
    is_function(definition) || error("Must wrap a valid function call!")
    keywords = Any[]
    signature = recipe_signature(definition.args[1], keywords)
    body = quote
        $(map(keyword_binding, keywords)...)
        series_list = $RecipeData[]
        # A closure, so that `return` gives the last series rather than leaving the recipe.
        $add_series!(series_list, plotattributes, (() -> $(rewrite(definition.args[2])))())
    end
    return esc(Expr(:function, signature, body))
end

macro series(body)
    return esc(:(let plotattributes = copy(plotattributes)
        $push!(series_list, $RecipeData(plotattributes, $wrap_tuple($body)))
        nothing
    end))
end

type_name(name::Symbol) = name
type_name(declaration::Expr) = type_name(declaration.args[declaration.head === :struct ? 2 : 1])

macro userplot(declaration)
    T = type_name(declaration)
    name = Symbol(lowercase(string(T)))
    name! = Symbol(name, "!")
    return esc(quote
        $(Meta.isexpr(declaration, :struct) ? declaration : :(mutable struct $declaration; args; end))
        export $name, $name!
        $name(args...; kw...) = $plot($T(args); kw...)
        $name!(args...; kw...) = $plot!($T(args); kw...)
        $name!(p::$AbstractPlot, args...; kw...) = $plot!(p, $T(args); kw...)
    end)
end

macro shorthands(name::Symbol)
    name! = Symbol(name, "!")
    return esc(quote
        export $name, $name!
        $name(args...; kw...) = $plot(args...; kw..., seriestype = $(QuoteNode(name)))
        $name!(args...; kw...) = $plot!(args...; kw..., seriestype = $(QuoteNode(name)))
    end)
end

include("layouts.jl")

end
