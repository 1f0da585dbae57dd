# From the arguments of `plot` to the x, y and z of each series.

const FIELD_TYPES = (:heatmap, :contour, :contourf, :surface, :wireframe, :spy, :image)

cycled(@nospecialize(values), i::Int) =
    values isa AbstractVector ? values[firstindex(values)+mod(i - 1, length(values))] : values

# Each column of a matrix belongs to one series.
function column_of(matrix::AbstractMatrix, i::Int)
    j = cycled(axes(matrix, 2), i)
    return size(matrix, 1) == 1 ? matrix[begin, j] : matrix[:, j]
end

function for_series(@nospecialize(value), i::Int)
    value isa AbstractMatrix && return column_of(value, i)
    value isa Tuple{AbstractArray,AbstractArray} && return (for_series(value[1], i), for_series(value[2], i))
    return value
end

function columns(@nospecialize(data))::Vector{Any}
    data isa AbstractVector{<:Real} && return Any[data]
    data isa Union{Nothing,Function} && return Any[data]
    return Core.opaque(other_columns)(data)
end

other_columns(matrix::AbstractMatrix) = eltype(matrix) <: Union{Function,AbstractVector} ? other_columns(vec(matrix)) :
    Any[matrix[:, j] for j in axes(matrix, 2)]
other_columns(x::Union{Number,Dates.TimeType,AbstractString}) = Any[[x]]
other_columns(x::Union{Tuple,Base.Generator,AbstractSet,Base.ValueIterator}) = columns(collect(x))
other_columns(x) = throw(ArgumentError("Cannot convert $(typeof(x)) to series data for plotting"))

function other_columns(v::AbstractVector)
    is_nested = !isempty(v) && all(x -> x isa Union{AbstractArray,Function}, v)
    return is_nested ? Any[column for x in v for column in columns(x)] : Any[v]
end

is_functions(@nospecialize(x)) = x isa Function || x isa AbstractArray && !isempty(x) && first(x) isa Function

# Gives a list of `Any[x, y, z]`.
function series_data(sp::Subplot, attributes::KW, args::Vector{Any})::Vector{Any}
    n = length(args)
    if is_functions(args[1]) && (n == 1 || n == 3 && args[2] isa Real && args[3] isa Real)
        return Any[sample_function(sp, f, n == 1 ? nothing :
            (Float64(args[2]), Float64(args[3]))) for f in columns(args[1])]
    end
    is_plain = n <= 2 && args[1] isa AbstractVector{<:Real} &&
        (args[n] isa AbstractVector{<:Real} || args[n] isa Function)
    return is_plain ? zip_columns(n == 2 ? args[1] : nothing, args[n], nothing) :
        Core.opaque(interpret)(attributes, args...)
end

function zip_columns(@nospecialize(x), @nospecialize(y), @nospecialize(z))
    xs, ys, zs = columns(x), columns(y), columns(z)
    data = Any[]
    isempty(xs) || isempty(ys) || isempty(zs) || for i in 1:max(length(xs), length(ys), length(zs))
        along, value = cycled(xs, i), cycled(ys, i)
        push!(data, Any[along, value isa Function ? evaluate(value, along) : value, cycled(zs, i)])
    end
    return data
end

evaluate(@nospecialize(f), @nospecialize(xs)) = Any[Core.opaque(f)(x) for x in xs]

is_field(attributes::KW) = get(SERIES_TYPES, get(attributes, :seriestype, :path), :path) in FIELD_TYPES

interpret(::KW, args...) = throw(ArgumentError("cannot plot arguments of types $(join(map(typeof, args), ", "))"))
interpret(::KW, count::Integer) = Any[Any[Float64[], Float64[], nothing] for _ in 1:count]
interpret(attributes::KW, point::Tuple{Vararg{Number}}) = interpret(attributes, [point])
interpret(attributes::KW, shape::Shape) = interpret(attributes, [shape])
interpret(attributes::KW, table::AbstractDict) = interpret(attributes, sort!(collect(table), by = first))

function interpret(attributes::KW, shapes::AbstractMatrix{Shape})
    return Any[only(interpret(attributes, shapes[:, j])) for j in axes(shapes, 2)]
end

function interpret(attributes::KW, image::AbstractMatrix{<:Colorant})
    attributes[:seriestype] = :image
    # Wrapped, or each column would be taken for a series.
    attributes[:pixels] = Ref(Paint[plot_color(c) for c in image])
    return Any[Any[axes(image, 2), axes(image, 1), zeros(size(image))]]
end

function interpret(attributes::KW, y)
    y isa Base.Generator && return interpret(attributes, collect(y))
    y isa AbstractMatrix && is_field(attributes) && return interpret(attributes, axes(y, 2), axes(y, 1), y)
    element = sample(y)
    if element isa Shape
        get!(attributes, :seriestype, :shape)
        return Any[Any[(Float64[v for shape in y for v in [getfield(shape, letter); NaN]] for letter in (:x, :y))...,
            nothing]]
    elseif y isa AbstractArray && element isa Union{Tuple,NamedTuple,Pair}
        return interpret(attributes, (map(point -> point[i], y) for i in 1:length(element))...)
    elseif y isa AbstractArray && element isa Complex
        return interpret(attributes, real.(y), imag.(y))
    end
    return zip_columns(nothing, y, nothing)
end

function interpret(attributes::KW, x, y)
    is_functions(x) && return interpret(attributes, y, x)
    y isa AbstractArray{<:Complex} && return zip_columns(x, real.(y), imag.(y))
    return zip_columns(x, y, nothing)
end

parametric(u, functions...) =
    Any[Any[(evaluate(f, u) for f in curve)..., nothing][1:3] for curve in vec(tuple.(map(columns, functions)...))]

function interpret(attributes::KW, x, y, z)
    is_functions(x) && is_functions(y) && return parametric(z, x, y)
    is_functions(z) && x isa Real && y isa Real && return interpret(attributes, range(x, y, CURVE_POINTS), z)
    is_grid = z isa Function || z isa AbstractMatrix && x isa AbstractVector && y isa AbstractVector
    is_grid && get!(attributes, :seriestype, :contour)
    is_field(attributes) || return zip_columns(x, y, z isa Function ? map(z, x, y) : z)
    z isa Function && return Any[Any[x, y, x isa AbstractMatrix ? map(z, x, y) : [z(a, b) for b in y, a in x]]]
    z isa AbstractMatrix && return Any[Any[x, y, z]]
    length(z) == length(x) * length(y) && return Any[Any[x, y, permutedims(reshape(z, length(x), length(y)))]]
    return Any[points_on_grid(x, y, z)]
end

function points_on_grid(x, y, z)
    length(x) == length(y) == length(z) || throw(DimensionMismatch("z needs a value for each x and y"))
    xs, ys = sort!(unique(x)), sort!(unique(y))
    length(xs) * length(ys) <= 4length(z) ||
        throw(ArgumentError("scattered points are not supported here: they must lie on a grid"))
    field = fill(NaN, length(ys), length(xs))
    for (a, b, c) in zip(x, y, z)
        field[searchsortedfirst(ys, b), searchsortedfirst(xs, a)] = c
    end
    return Any[xs, ys, field]
end

const CURVE_POINTS = 200

const Functions = Union{Function,AbstractArray{<:Function}}

interpret(::KW, fx::Functions, fy::Functions, from::Real, to::Real, n::Integer = CURVE_POINTS) =
    parametric(range(from, to, n), fx, fy)
interpret(::KW, fx::Functions, fy::Functions, fz::Functions, u::AbstractVector) = parametric(u, fx, fy, fz)
interpret(::KW, fx::Functions, fy::Functions, fz::Functions, from::Real, to::Real, n::Integer = CURVE_POINTS) =
    parametric(range(from, to, n), fx, fy, fz)

# Where a value lies on an axis. Categories are at 0.5, 1.5 and so on, and times are in milliseconds.
coordinate(::Subplot, ::Symbol, x::Real) = Float64(x)
coordinate(::Subplot, ::Symbol, ::Union{Missing,Nothing}) = NaN
coordinate(::Subplot, ::Symbol, x::Dates.Period) = Float64(Dates.value(x))
coordinate(::Subplot, ::Symbol, x) = throw(ArgumentError("Cannot convert $(typeof(x)) to series data for plotting"))

function coordinate(sp::Subplot, letter::Symbol, x::Union{AbstractString,Symbol,AbstractChar,Enum})
    places = get!(Categories, sp.categories, letter)
    return get!(places, String(string(x)), length(places) + 0.5)
end

function coordinate(sp::Subplot, letter::Symbol, x::Dates.TimeType)
    sp.time_types[letter] = typeof(x)
    return x isa Time ? Dates.value(x) / 1e6 : 1000datetime2unix(DateTime(x))
end

# An axis keeps the unit of its first quantity.
coordinate(sp::Subplot, letter::Symbol, x::AbstractQuantity) = Float64(ustrip(get!(sp.attributes, Symbol(letter, :unit), unit(x)), x))

coordinates(::Subplot, ::Symbol, ::Nothing) = nothing
coordinates(::Subplot, ::Symbol, data::Vector{Float64}) = copy(data)

function coordinates(sp::Subplot, letter::Symbol, data::AbstractArray)
    result = Array{Float64}(undef, size(data))
    i = 0
    for x in data
        result[i+=1] = x isa Float64 ? x : coordinate(sp, letter, x)
    end
    return result
end
