struct Series
    attributes::KW
end

const Categories = Dict{String,Float64}

mutable struct Subplot <: AbstractLayout
    plot::AbstractPlot
    attributes::KW
    series_list::Vector{Series}
    # By the axis's letter: where its categories lie, or the type of its dates.
    categories::Dict{Symbol,Categories}
    time_types::Dict{Symbol,Type}
    # The subplot that this one is drawn over, with a y axis of its own.
    twin::Union{Nothing,Subplot}
end

mutable struct Plot{B<:AbstractBackend} <: AbstractPlot{B}
    attributes::KW
    subplots::Vector{Subplot}
    series_list::Vector{Series}
    # Its leaves are subplots and blank cells.
    layout::AbstractLayout
end

const Figure = Plot{PlotlyBackend}

struct AxisAttributes
    subplot::Subplot
    letter::Symbol
end

lookup(attributes::KW, defaults::KW, key::Symbol) = haskey(attributes, key) ? attributes[key] : defaults[key]

Base.getindex(s::Series, key::Symbol) = lookup(s.attributes, SERIES_DEFAULTS, key)
Base.getindex(p::Plot, key::Symbol) = lookup(p.attributes, PLOT_DEFAULTS, key)
Base.getindex(axis::AxisAttributes, name::Symbol) = axis.subplot[getfield(AXIS_KEYS[name], axis.letter)]
Base.setindex!(x::Union{Series,Subplot,Plot}, value, key::Symbol) = x.attributes[canonical(key)] = value

function Base.getindex(sp::Subplot, key::Symbol)
    key === :xaxis && return AxisAttributes(sp, :x)
    key === :yaxis && return AxisAttributes(sp, :y)
    key === :zaxis && return AxisAttributes(sp, :z)
    return lookup(sp.attributes, SUBPLOT_DEFAULTS, key)
end

Base.getindex(p::Plot, i::Integer) = p.subplots[i]
Base.getindex(p::Plot, row::Integer, column::Integer) = p.layout.cells[row, column]
Base.getindex(sp::Subplot, i::Integer) = sp.series_list[i]
Base.length(p::Plot) = length(p.subplots)
Base.lastindex(p::Plot) = length(p)
Base.lastindex(sp::Subplot) = length(sp.series_list)
Base.broadcastable(p::Union{Plot,Subplot}) = Ref(p)

Base.show(io::IO, p::Plot) = print(io, "Plot{Plots.PlotlyBackend() n=", length(p.series_list), "}")
Base.show(io::IO, sp::Subplot) = print(io, "Subplot{", findfirst(==(sp), sp.plot.subplots), "}")

const CURRENT = Ref{Union{Nothing,Figure}}(nothing)

current() = CURRENT[] === nothing ? error("No current plot/subplot") : CURRENT[]::Figure
current(p::Plot) = CURRENT[] = p
closeall() = (CURRENT[] = nothing)

function only_those(attributes::KW, defaults::KW)
    kept = KW()
    for (key, value) in attributes
        haskey(defaults, key) && (kept[key] = value)
    end
    return kept
end

empty_plot() = Figure(only_those(USER_DEFAULTS, PLOT_DEFAULTS), Subplot[], Series[], Cell(true))

function new_subplot!(p::Plot)
    attributes = only_those(USER_DEFAULTS, SUBPLOT_DEFAULTS)
    sp = Subplot(p, attributes, Series[], Dict{Symbol,Categories}(), Dict{Symbol,Type}(), nothing)
    push!(p.subplots, sp)
    return sp
end

layout_of(layout::AbstractLayout, ::Int) = layout
layout_of((rows, columns)::Tuple{Integer,Integer}, count::Int) =
    grid(rows < 0 ? cld(count, columns) : rows, columns < 0 ? cld(count, rows) : columns)
layout_of((rows, _)::Tuple{Integer,Colon}, count::Int) = layout_of((rows, -1), count)
layout_of((_, columns)::Tuple{Colon,Integer}, count::Int) = layout_of((-1, columns), count)
layout_of(layout, ::Int) = throw(ArgumentError("$(repr(layout)) is not a layout"))

function layout_of(n::Integer, ::Int)
    n == 1 && return Cell(false)
    n > 1 || throw(ArgumentError("a layout needs at least one subplot"))
    columns = ceil(Int, sqrt(n))
    layout = grid(cld(n, columns), columns)
    layout.cells[end, n-columns*(cld(n, columns)-1)+1:end] .= Ref(Cell(true))
    return layout
end

# Replaces each leaf, in reading order, by what `f` gives for it.
map_leaves(f, leaf::AbstractLayout) = leaf isa Cell && leaf.is_blank ? leaf : f(leaf)

function map_leaves(f, layout::GridLayout)
    cells = copy(layout.cells)
    for i in axes(cells, 1), j in axes(cells, 2)
        cells[i, j] = map_leaves(f, cells[i, j])
    end
    return GridLayout(cells, layout.widths, layout.heights)
end

copy_data(@nospecialize(value)) = value isa Array ? copy(value) : value

# Copies the subplots of `source` into `p`, and gives their layout.
function adopt!(p::Plot, source::Plot)
    copies = IdDict{Subplot,Subplot}()
    for old in source.subplots
        series = Series[Series(KW(key => copy_data(value) for (key, value) in s.attributes)) for s in old.series_list]
        categories = Dict{Symbol,Categories}(letter => copy(names) for (letter, names) in old.categories)
        twin = old.twin === nothing ? nothing : copies[old.twin]
        copies[old] = Subplot(p, copy(old.attributes), series, categories, copy(old.time_types), twin)
        push!(p.subplots, copies[old])
        append!(p.series_list, series)
    end
    return map_leaves(old -> copies[old], source.layout)
end

function combine(plots::Vector{Figure}, attributes::KW)
    p = empty_plot()
    merge!(p.attributes, plots[1].attributes)
    length(plots) > 1 && delete!(p.attributes, :plot_title)
    waiting = reverse(plots)
    layout = layout_of(get(attributes, :layout, length(plots)), length(plots))
    p.layout = map_leaves(_ -> isempty(waiting) ? Cell(true) : adopt!(p, pop!(waiting)), layout)
    isempty(waiting) || throw(ArgumentError("the layout has no room for $(length(plots)) plots"))
    return p
end

Base.copy(p::Plot) = combine([p], KW())

function twinx(sp::Subplot)
    twin = new_subplot!(sp.plot)
    twin.twin, twin.categories[:x] = sp, get!(sp.categories, :x, Categories())
    merge!(twin.attributes, KW(:ymirror => true, :xgrid => false, :ygrid => false, :xshowaxis => false,
        :background_color_inside => nothing))
    return twin
end

twinx(p::Plot = current()) = twinx(p[1])

# These are compiled once for each set of keywords, so they do as little as they can.
plot(@nospecialize(args...); kw...) = start_plot(Any[args...], keywords(values(kw)))
plot!(@nospecialize(args...); kw...) = continue_plot(Any[args...], keywords(values(kw)))

@noinline function keywords(@nospecialize(named::NamedTuple))
    attributes = KW()
    for i in 1:nfields(named)
        attributes[fieldname(typeof(named), i)] = getfield(named, i)
    end
    return attributes
end

@noinline function start_plot(args::Vector{Any}, given::KW)
    attributes = normalized(given)
    if !isempty(args) && args[1] isa Plot
        count = something(findfirst(arg -> !(arg isa Plot), args), length(args) + 1) - 1
        return extend!(Core.opaque(combine)(Figure[args[1:count]...], attributes)::Figure, args[count+1:end],
            attributes)
    end
    return extend!(empty_plot(), args, attributes)
end

@noinline function continue_plot(args::Vector{Any}, given::KW)
    target = !isempty(args) && args[1] isa Union{Plot,Subplot} ? popfirst!(args) : CURRENT[]
    target === nothing && return start_plot(args, given)
    target isa Figure && return extend!(target, args, normalized(given))
    p = target.plot::Figure
    given[:subplot] = findfirst(==(target::Subplot), p.subplots)
    return extend!(p, args, normalized(given))
end

function extend!(p::Figure, args::Vector{Any}, attributes::KW)
    requests = Request[]
    apply_recipes!(requests, p, attributes, args)
    for request in requests
        merge!(p.attributes, only_those(request.attributes, PLOT_DEFAULTS))
    end
    isempty(p.subplots) && (p.layout = map_leaves(_ -> new_subplot!(p), layout_of(p[:layout], length(requests))))
    added = 0
    for request in requests
        set_subplot_attributes!(p, request.attributes)
        added += add_request!(p, request, added)
    end
    current(p)
    get(attributes, :show, default(:show)) === true && Core.opaque(display)(p)
    return p
end

function subplot_at(p::Figure, @nospecialize(place))
    place isa Subplot && return place
    place isa Integer && 1 <= place <= length(p) || throw(ArgumentError("there is no subplot $(repr(place))"))
    return p.subplots[place]
end

function set_subplot_attributes!(p::Figure, attributes::KW)
    place = get(attributes, :subplot, :auto)
    targets = place === :auto ? p.subplots : place isa AbstractArray ? Subplot[subplot_at(p, i) for i in vec(place)] :
        Subplot[subplot_at(p, place)]
    for (key, value) in only_those(attributes, SUBPLOT_DEFAULTS), (i, sp) in enumerate(targets)
        own = value isa AbstractMatrix ? column_of(value, i) : value
        sp.attributes[key] = key === :annotations ? Core.opaque(with_annotations)(sp, own) : own
    end
end

function with_annotations(sp::Subplot, given)
    notes = Any[sp[:annotations]...]
    given === nothing && return notes
    for note in (given isa Tuple && !all(part -> part isa Tuple && length(part) > 2, given) ? (given,) : given)
        many = any(part -> part isa AbstractVector, note)
        append!(notes, many ? tuple.(map(part -> part isa AbstractVector ? part : Ref(part), note)...) : (note,))
    end
    # A recipe hands its attributes to each of its series.
    return unique!(notes)
end

function Base.push!(s::Series, point::Real...)
    length(point) == 1 && return push!(s, isempty(s[:x]) ? 1 : s[:x][end] + 1, point[1])
    length(point) == (s[:z] === nothing ? 2 : 3) || throw(ArgumentError("the point and the series differ in dimension"))
    foreach((letter, value) -> push!(s[letter], value), LETTERS, point)
    return s
end

function Base.push!(p::Plot, point...)
    dimensions = p.series_list[1][:z] === nothing ? 2 : 3
    names_series =
        point[1] isa Integer && (length(point) > dimensions || length(point) == 2 && length(p.series_list) > 1)
    if names_series
        push!(p.series_list[point[1]], point[2:end]...)
    elseif any(part -> part isa AbstractVector, point)
        foreach(i -> push!(p.series_list[i], map(part -> cycled(part, i), point)...), eachindex(p.series_list))
    else
        push!(p.series_list[1], point...)
    end
    return p
end

Base.push!(p::Plot, point::Tuple) = push!(p, point...)
Base.append!(p::Plot, i::Integer, columns::AbstractVector...) =
    (foreach((point...) -> push!(p.series_list[i], point...), columns...); p)
