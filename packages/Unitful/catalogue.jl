# The dimensions, units and constants that come with the package.

for (symbol, name) in ((:𝐋, :Length), (:𝐌, :Mass), (:𝐓, :Time), (:𝐈, :Current), (:𝚯, :Temperature), (:𝐉, :Luminosity), (:𝐍, :Amount))
    define_dimension(Unitful, symbol, String(symbol), name)
end

"The dimension with these powers of 𝐋, 𝐌, 𝐓, 𝐈, 𝚯, 𝐉 and 𝐍."
function dims(powers::Vector{Int})
    names = [:Length, :Mass, :Time, :Current, :Temperature, :Luminosity, :Amount]
    factors = Any[]
    for i in [7, 4, 1, 6, 2, 5, 3] # By name, as `combine` sorts them.
        i <= length(powers) && powers[i] != 0 && push!(factors, Core._new(Dimension{names[i]}, powers[i] // 1))
    end
    return Core._instance(Dimensions{(factors...,)})
end

derived(name::Symbol, powers::Vector{Int}) = define_aliases(Unitful, name, dims(powers))

function catalogue(symbol::Symbol, name::Symbol, powers::Vector{Int}, @nospecialize(size), tens::Int, prefixed::Bool, abbreviation::String=String(symbol))
    parts = size isa Float64 ? Scale(size, 1 // 1, tens) : Scale(1.0, size isa Int ? size // 1 : size::Rational{Int}, tens)
    return define_unit(Unitful, symbol, abbreviation, name, dims(powers), parts, prefixed)
end

derived(:Area, [2])
derived(:Volume, [3])
derived(:Density, [-3, 1])
derived(:Frequency, [0, 0, -1])
derived(:Velocity, [1, 0, -1])
derived(:Acceleration, [1, 0, -2])
derived(:Force, [1, 1, -2])
derived(:Pressure, [-1, 1, -2])
derived(:Energy, [2, 1, -2])
derived(:Momentum, [1, 1, -1])
derived(:Power, [2, 1, -3])
derived(:Charge, [0, 0, 1, 1])
derived(:Voltage, [2, 1, -3, -1])
derived(:ElectricalResistance, [2, 1, -3, -2])
derived(:ElectricalResistivity, [3, 1, -3, -2])
derived(:ElectricalConductance, [-2, -1, 3, 2])
derived(:ElectricalConductivity, [-3, -1, 3, 2])
derived(:Capacitance, [-2, -1, 4, 2])
derived(:Inductance, [2, 1, -2, -2])
derived(:MagneticFlux, [2, 1, -2, -1])
derived(:BField, [0, 1, -2, -1])
derived(:HField, [-1, 0, 0, 1])
derived(:EField, [1, 1, -3, -1])
derived(:DField, [-2, 0, 1, 1])
derived(:ElectricDipoleMoment, [1, 0, 1, 1])
derived(:MagneticDipoleMoment, [2, 0, 0, 1])
derived(:MolarMass, [0, 1, 0, 0, 0, 0, -1])
derived(:Action, [2, 1, -1])
derived(:DynamicViscosity, [-1, 1, -1])
derived(:KinematicViscosity, [2, 0, -1])
derived(:Wavenumber, [-1])
derived(:Molarity, [-3, 0, 0, 0, 0, 0, 1])
derived(:Molality, [0, -1, 0, 0, 0, 0, 1])
derived(:MassFlow, [0, 1, -1])
derived(:MolarFlow, [0, 0, -1, 0, 0, 0, 1])
derived(:VolumeFlow, [3, 0, -1])

# Symbol, name, dimension, size in SI units as a number and a power of ten, and whether it takes prefixes.
catalogue(:m, :Meter, [1], 1, 0, true)
catalogue(:s, :Second, [0, 0, 1], 1, 0, true)
catalogue(:A, :Ampere, [0, 0, 0, 1], 1, 0, true)
catalogue(:K, :Kelvin, [0, 0, 0, 0, 1], 1, 0, true)
catalogue(:cd, :Candela, [0, 0, 0, 0, 0, 1], 1, 0, true)
catalogue(:g, :Gram, [0, 1], 1, -3, true)
catalogue(:mol, :Mole, [0, 0, 0, 0, 0, 0, 1], 1, 0, true)
catalogue(:sr, :Steradian, Int[], 1, 0, true)
catalogue(:rad, :Radian, Int[], 1, 0, true)
catalogue(:°, :Degree, Int[], pi / 180, 0, false)
catalogue(:Hz, :Hertz, [0, 0, -1], 1, 0, true)
catalogue(:N, :Newton, [1, 1, -2], 1, 0, true)
catalogue(:Pa, :Pascal, [-1, 1, -2], 1, 0, true)
catalogue(:J, :Joule, [2, 1, -2], 1, 0, true)
catalogue(:W, :Watt, [2, 1, -3], 1, 0, true)
catalogue(:C, :Coulomb, [0, 0, 1, 1], 1, 0, true)
catalogue(:V, :Volt, [2, 1, -3, -1], 1, 0, true)
catalogue(:Ω, :Ohm, [2, 1, -3, -2], 1, 0, true)
catalogue(:S, :Siemens, [-2, -1, 3, 2], 1, 0, true)
catalogue(:F, :Farad, [-2, -1, 4, 2], 1, 0, true)
catalogue(:H, :Henry, [2, 1, -2, -2], 1, 0, true)
catalogue(:T, :Tesla, [0, 1, -2, -1], 1, 0, true)
catalogue(:Wb, :Weber, [2, 1, -2, -1], 1, 0, true)
catalogue(:lm, :Lumen, [0, 0, 0, 0, 0, 1], 1, 0, true)
catalogue(:lx, :Lux, [-2, 0, 0, 0, 0, 1], 1, 0, true)
catalogue(:Bq, :Becquerel, [0, 0, -1], 1, 0, true)
catalogue(:Gy, :Gray, [2, 0, -2], 1, 0, true)
catalogue(:Sv, :Sievert, [2, 0, -2], 1, 0, true)
catalogue(:kat, :Katal, [0, 0, -1, 0, 0, 0, 1], 1, 0, true)
catalogue(:percent, :Percent, Int[], 1, -2, false, "%")
catalogue(:permille, :Permille, Int[], 1, -3, false, "‰")
catalogue(:pertenthousand, :Pertenthousand, Int[], 1, -4, false, "‱")
catalogue(:pcm, :Percentmille, Int[], 1, -5, false)
catalogue(:ppm, :Permillion, Int[], 1, -6, false)
catalogue(:ppb, :Perbillion, Int[], 1, -9, false)
catalogue(:ppt, :Pertrillion, Int[], 1, -12, false)
catalogue(:ppq, :Perquadrillion, Int[], 1, -15, false)
catalogue(:Hz2π, :AngHertz, [0, 0, -1], 1 / 2pi, 0, true)
catalogue(:minute, :Minute, [0, 0, 1], 60, 0, false)
catalogue(:hr, :Hour, [0, 0, 1], 3600, 0, false)
catalogue(:d, :Day, [0, 0, 1], 86400, 0, false)
catalogue(:wk, :Week, [0, 0, 1], 604800, 0, false)
catalogue(:yr, :Year, [0, 0, 1], 31557600, 0, true)
catalogue(:rps, :RevolutionsPerSecond, [0, 0, -1], 2pi, 0, false)
catalogue(:rpm, :RevolutionsPerMinute, [0, 0, -1], pi / 30, 0, false)
catalogue(:a, :Are, [2], 1, 2, false)
catalogue(:ha, :Hectare, [2], 1, 4, false)
catalogue(:b, :Barn, [2], 1, -28, true)
catalogue(:L, :Liter, [3], 1, -3, true)
catalogue(:M, :Molar, [-3, 0, 0, 0, 0, 0, 1], 1, 3, true)
catalogue(:eV, :ElectronVolt, [2, 1, -2], 1.602176634e-19, 0, true)
catalogue(:bar, :Bar, [-1, 1, -2], 1, 5, true)
catalogue(:atm, :Atmosphere, [-1, 1, -2], 101325, 0, true)
catalogue(:Torr, :Torr, [-1, 1, -2], 101325 // 760, 0, true)
catalogue(:c, :SpeedOfLight, [1, 0, -1], 299792458, 0, false)
catalogue(:u, :UnifiedAtomicMassUnit, [0, 1], 1.66053906660e-27, 0, false)
catalogue(:ge, :EarthGravity, [1, 0, -2], 9.80665, 0, false)
catalogue(:Gal, :Gal, [1, 0, -2], 1, -2, true)
catalogue(:dyn, :Dyne, [1, 1, -2], 1, -5, true)
catalogue(:erg, :Erg, [2, 1, -2], 1, -7, true)
catalogue(:P, :Poise, [-1, 1, -1], 1, -1, true)
catalogue(:St, :Stokes, [2, 0, -1], 1, -4, true)
catalogue(:Gauss, :Gauss, [0, 1, -2, -1], 1, -4, true)
catalogue(:Ba, :Barye, [-1, 1, -2], 1, -1, true)
catalogue(:Oe, :Oersted, [-1, 0, 0, 1], 250 / pi, 0, true)
catalogue(:Mx, :Maxwell, [2, 1, -2, -1], 1, -8, true)
catalogue(:inch, :Inch, [1], 127 // 5000, 0, false)
catalogue(:mil, :Mil, [1], 127 // 5000, -3, false)
catalogue(:ft, :Foot, [1], 381 // 1250, 0, false)
catalogue(:yd, :Yard, [1], 1143 // 1250, 0, false)
catalogue(:mi, :Mile, [1], 201168 // 125, 0, false)
catalogue(:angstrom, :Angstrom, [1], 1, -10, false, "Å")
catalogue(:ac, :Acre, [2], 316160658 // 78125, 0, false)
catalogue(:Ra, :Rankine, [0, 0, 0, 0, 1], 5 // 9, 0, false)
catalogue(:lb, :Pound, [0, 1], 0.45359237, 0, false)
catalogue(:oz, :Ounce, [0, 1], 0.45359237 / 16, 0, false)
catalogue(:dr, :Dram, [0, 1], 0.45359237 / 256, 0, false)
catalogue(:gr, :Grain, [0, 1], 0.45359237 / 7000, 0, false)
catalogue(:slug, :Slug, [0, 1], 0.45359237 * 9.80665 / 0.3048, 0, false)
catalogue(:lbf, :PoundsForce, [1, 1, -2], 0.45359237 * 9.80665, 0, false)
catalogue(:cal, :Calorie, [2, 1, -2], 4.184, 0, true)
catalogue(:btu, :BritishThermalUnit, [2, 1, -2], 1055.06, 0, false)
catalogue(:psi, :PoundsPerSquareInch, [-1, 1, -2], 0.45359237 * 9.80665 / 0.0254^2, 0, false)

define_affine(Unitful, :°C, "°C", K, 27315 // 100)
define_affine(Unitful, :°F, "°F", Ra, 45967 // 100)
const Å, l, ml, cl, dl, μl = angstrom, L, mL, cL, dL, μL

for (name, u) in Pair{Symbol,Any}[:Length => m, :Mass => kg, :Time => s, :Current => A, :Temperature => K, :Luminosity => cd, :Amount => mol]
    PREFERRED[name] = u
end

"Defines a physical constant from its number and its units, each followed by its power."
function constant(symbol::Symbol, @nospecialize(value), factors::Vector{Any})
    u = NoUnits
    for i in 1:2:length(factors)
        u = product(u, factors[i], factors[i+1]::Int // 1)
    end
    return bind(Unitful, symbol, quantity(value, u))
end

quantity(@nospecialize(value), @nospecialize(u)) = Core._new(Quantity{typeof(value),parameter(u, 2),typeof(u)}, value)

constant(:c0, 299792458, Any[m, 1, s, -1])
constant(:μ0, 1.25663706212e-6, Any[H, 1, m, -1])
constant(:ε0, 8.8541878128e-12, Any[F, 1, m, -1])
constant(:Z0, 376.730313668, Any[Ω, 1])
constant(:G, 6.67430e-11, Any[m, 3, kg, -1, s, -2])
constant(:gn, 9.80665, Any[m, 1, s, -2])
constant(:h, 6.62607015e-34, Any[J, 1, s, 1])
constant(:ħ, 1.0545718176461565e-34, Any[J, 1, s, 1])
constant(:q, 1.602176634e-19, Any[C, 1])
constant(:Φ0, 2.0678338484619295e-15, Any[Wb, 1])
constant(:me, 9.1093837015e-31, Any[kg, 1])
constant(:mn, 1.67492749804e-27, Any[kg, 1])
constant(:mp, 1.67262192369e-27, Any[kg, 1])
constant(:μB, 9.2740100783e-24, Any[J, 1, T, -1])
constant(:Na, 6.02214076e23, Any[mol, -1])
constant(:k, 1.380649e-23, Any[J, 1, K, -1])
constant(:R, 8.31446261815324, Any[J, 1, K, -1, mol, -1])
constant(:σ, 5.670374419184431e-8, Any[W, 1, K, -4, m, -2])
constant(:R∞, 1.097373156816e7, Any[m, -1])
const ϵ0 = ε0

"Exports the SI units with their prefixes, the base dimensions, `°` and `°C`."
module DefaultSymbols end

function export_default_symbols()
    symbols = [:𝐋, :𝐌, :𝐓, :𝐈, :𝚯, :𝐉, :𝐍, :°, :°C]
    for base in split("m s A K g mol cd rad sr Hz N Pa J W C V F Ω S Wb T H lm lx Bq Gy Sv kat"), (prefix, _) in PREFIXES
        # The candela would hide Base's `cd`.
        prefix * base == "cd" || push!(symbols, Symbol(prefix * base))
    end
    for symbol in symbols
        bind(DefaultSymbols, symbol, getglobal(Unitful, symbol))
    end
    Core.eval(DefaultSymbols, Expr(:export, symbols...))
end

export_default_symbols()
