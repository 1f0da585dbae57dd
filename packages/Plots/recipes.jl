# Data that no recipe applies to, with its attributes.
struct Request
    attributes::KW
    args::Vector{Any}
end

has_recipe(@nospecialize(types...)) = hasmethod(apply_recipe, Tuple{KW,types...})

function apply_recipes!(requests::Vector{Request}, p::Figure, attributes::KW, args::Vector{Any})
    if !isempty(args) && applicable(apply_recipe, attributes, args...)
        return Core.opaque(apply_user_recipe!)(requests, p, attributes, args)
    end
    for (i, arg) in enumerate(args)
        if arg isa AbstractArray && !(eltype(arg) <: Union{Int,Float64}) ||
            !(arg isa Union{AbstractArray,Function,Int,Float64})
            args[i] = Core.opaque(apply_type_recipe)(attributes, arg, length(args) == 1 ? :y : LETTERS[min(i, 3)])
            typeof(args[i]) === typeof(arg) || return apply_recipes!(requests, p, attributes, args)
        end
    end
    get(attributes, :group, nothing) === nothing || return Core.opaque(split_groups!)(requests, attributes, args)
    push!(requests, Request(attributes, args))
    return nothing
end

function apply_user_recipe!(requests::Vector{Request}, p::Figure, attributes::KW, args::Vector{Any})
    results = apply_recipe(attributes, args...)
    # What the recipe set outside its series still applies, as its layout and title do.
    push!(requests, Request(normalized(filter(entry -> entry[1] !== :group, attributes)), Any[]))
    for result in results
        apply_recipes!(requests, p, normalized(KW(result.plotattributes)), Any[result.args...])
    end
end

# A recipe for `(::Type{T}, ::T)` converts a whole argument, or gives two functions for each element of
# an array: one to a number, and one from a number to a tick's label.
function apply_type_recipe(attributes::KW, arg, letter::Symbol)
    T = typeof(arg)
    element = arg isa AbstractArray && !isempty(arg) ? first(arg) : arg
    subject = has_recipe(Type{T}, T) ? arg : has_recipe(Type{typeof(element)}, typeof(element)) ? element : return arg
    own = KW()
    converted = only(apply_recipe(own, typeof(subject), subject)).args
    if subject !== arg
        length(converted) == 2 || return map(x -> only(apply_recipe(KW(), typeof(x), x)).args[1], arg)
        own[:formatter] = converted[2]
    end
    for (key, value) in own
        get!(attributes, haskey(AXIS_KEYS, key) ? AXIS_KEYS[key][letter] : key, value)
    end
    merge!(attributes, normalized(attributes))
    return subject === arg ? converted[1] : map(converted[1], arg)
end

function split_groups!(requests::Vector{Request}, attributes::KW, args::Vector{Any})
    group = pop!(attributes, :group)
    keys = group isa Union{Tuple,NamedTuple} ? collect(zip(group...)) : vec(group)
    length(args) == 1 && get(attributes, :seriestype, :path) in (:path, :scatter, :bar) &&
        pushfirst!(args, eachindex(keys))
    members = Dict{Any,Vector{Int}}()
    foreach(i -> push!(get!(Vector{Int}, members, keys[i]), i), eachindex(keys))
    for (key, rows) in sort!(collect(members), by = first)
        part(x) = x isa AbstractVecOrMat && size(x, 1) == length(keys) ? (x isa AbstractVector ? x[rows] : x[rows, :]) :
            x
        own = KW(name => haskey(SERIES_DEFAULTS, name) ? part(value) : value for (name, value) in attributes)
        get!(own, :label, key isa Tuple ? join(key, " ") : string(key))
        push!(requests, Request(own, Any[part(arg) for arg in args]))
    end
end

# A series recipe turns one series into others, which share its colour and its entry in the legend.
function apply_series_recipe!(p::Figure, sp::Subplot, attributes::KW)
    type = attributes[:seriestype]
    attributes[:x] === nothing && (attributes[:x] = axes(attributes[:y], 1))
    args = applicable(apply_recipe, attributes, Val{type}, p) ? (p,) : (attributes[:x], attributes[:y], attributes[:z])
    applicable(apply_recipe, attributes, Val{type}, args...) ||
        throw(ArgumentError("the seriestype :$type is not supported"))
    attributes[:subplot], labels = sp, Any[]
    label = get(attributes, :label, :auto)
    settle_identity!(p, sp, Series(attributes))
    # The recipe may still suggest a label.
    automatic = label === :auto ? pop!(attributes, :label) : label
    for result in apply_recipe(attributes, Val{type}, args...)
        own = normalized(KW(result.plotattributes))
        own[:seriestype] === type && error("the recipe for :$type must set another seriestype")
        get!(own, :label, automatic) in labels ? (own[:label] = "") :
            get(own, :primary, true) && push!(labels, own[:label])
        length(result.args) == 1 ? (own[:y] = result.args[1]) :
            foreach((letter, v) -> own[letter] = v, LETTERS, result.args)
        for (key, value) in only_those(own, SUBPLOT_DEFAULTS)
            key === :annotations ? (sp[key] = with_annotations(sp, value)) : get!(sp.attributes, key, value)
        end
        add_series!(p, sp, own)
    end
end
