bind(mod::Module, symbol::Symbol, @nospecialize(value)) = (Core._declare_const(mod, symbol, value); value)

function define_aliases(mod::Module, name::Symbol, @nospecialize(D))
    T, U = TypeVar(:T), TypeVar(:U)
    bind(mod, name, UnionAll(T, UnionAll(U, Quantity{T,D,U})))
    bind(mod, Symbol(name, "Units"), UnionAll(U, Units{U,D}))
    bind(mod, Symbol(name, "FreeUnits"), UnionAll(U, FreeUnits{U,D}))
    return nothing
end

function define_dimension(mod::Module, symbol::Symbol, abbreviation::String, name::Symbol)
    ABBREVIATIONS[name] = abbreviation
    D = Dimensions{(Dimension{name}(1 // 1),)}()
    define_aliases(mod, name, D)
    return bind(mod, symbol, D)
end

function define_unit(mod::Module, symbol::Symbol, abbreviation::String, name::Symbol, @nospecialize(D), size::Scale, prefixed::Bool)
    get(SCALES, name, size) == size || error("a different unit is already named $name")
    ABBREVIATIONS[name] = abbreviation
    SCALES[name] = size
    Factor, text, result = Unit{name,D}, String(symbol), nothing
    for (prefix, tens) in PREFIXES
        prefixed || tens == 0 || continue
        u = bind(mod, Symbol(prefix * text), Core._instance(FreeUnits{(new_factor(Factor, tens),),D,nothing}))
        tens == 0 && (result = u)
    end
    return result
end

# Built without a constructor call, which would be compiled afresh for each of the many unit types.
new_factor(@nospecialize(Factor), tens::Int) = Core._new(Factor, tens, 1 // 1)

function define_affine(mod::Module, symbol::Symbol, abbreviation::String, @nospecialize(absolute), zero_point)
    u = FreeUnits{parameter(absolute, 1),parameter(absolute, 2),Affine{-zero_point}}.instance
    AFFINE_ABBREVIATIONS[u] = abbreviation
    return bind(mod, symbol, u)
end

function scale(x::Number)
    value = ustrip(x)
    own = value isa Union{Integer,Rational} ? Scale(1.0, value, 0) : Scale(value, 1 // 1, 0)
    return times_power(own, scale(unit(x)), 1 // 1)
end

"`@dimension 𝐋 \"𝐋\" Length` defines a base dimension and the aliases `Length` and `LengthUnits`."
macro dimension(symbol, abbreviation, name, autodocs=false)
    return :(define_dimension($__module__, $(QuoteNode(symbol)), $abbreviation, $(QuoteNode(name))))
end

"`@derived_dimension Area 𝐋^2` defines the aliases `Area` and `AreaUnits` to dispatch on."
macro derived_dimension(name, dimensions, autodocs=false)
    return :(define_aliases($__module__, $(QuoteNode(name)), $(esc(dimensions))))
end

"`@refunit m \"m\" Meter 𝐋 true` defines the reference unit of a base dimension, with SI prefixes if `true`."
macro refunit(symbol, abbreviation, name, dimensions, prefixed, autodocs=false)
    return quote
        local u = define_unit($__module__, $(QuoteNode(symbol)), $abbreviation, $(QuoteNode(name)), $(esc(dimensions)), scale(1), $prefixed)
        preferunits(u)
        u
    end
end

"`@unit mi \"mi\" Mile 5280ft false` defines a unit by its size, with SI prefixes if `true`."
macro unit(symbol, abbreviation, name, equals, prefixed, autodocs=false)
    return quote
        local size = 1 * $(esc(equals))
        define_unit($__module__, $(QuoteNode(symbol)), $abbreviation, $(QuoteNode(name)), dimension(size), scale(size), $prefixed)
    end
end

"`@affineunit °C \"°C\" (27315//100)K` defines a scale by where its zero lies."
macro affineunit(symbol, abbreviation, zero_point)
    return :(local origin = $(esc(zero_point)); define_affine($__module__, $(QuoteNode(symbol)), $abbreviation, unit(origin), ustrip(origin)))
end
