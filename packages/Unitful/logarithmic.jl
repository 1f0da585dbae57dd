# Decibels and nepers: a `Gain` is a ratio, and a `Level` is a quantity measured against a reference.

"`steps` of this unit make a tenfold power. `reference` is `nothing` for a unit of gain."
struct MixedUnits{R}
    name::String
    steps::Float64
    reference::R
end

struct LogScaled{T<:Real,R} <: Number
    val::T
    unit::MixedUnits{R}
end

const Gain = LogScaled{<:Real,Nothing}
const Level = LogScaled{<:Real,<:Number}

const B, dB = MixedUnits("B", 1.0, nothing), MixedUnits("dB", 10.0, nothing)
const Np, cNp = MixedUnits("Np", 1.151292546497023, nothing), MixedUnits("cNp", 115.1292546497023, nothing)

level_unit(symbol::Symbol, @nospecialize(size), @nospecialize(u)) =
    (reference = quantity(size, u); bind(Unitful, symbol, Core._new(MixedUnits{typeof(reference)}, String(symbol), 10.0, reference)))

level_unit(:dBW, 1, W)
level_unit(:dBm, 1, mW)
level_unit(:dBV, 1, V)
level_unit(:dBu, 0.7745966692414834, V)
level_unit(:dBμV, 1, μV)
level_unit(:dBSPL, 20, μPa)
level_unit(:dBHz, 1, Hz)

*(x::Real, u::MixedUnits) = LogScaled(x, u)
(u::MixedUnits)(x) = uconvert(u, x)
Base.broadcastable(u::MixedUnits) = Ref(u)
Base.show(io::IO, u::MixedUnits) = print(io, u.name)
Base.show(io::IO, x::LogScaled) = print(io, x isa Level ? float(x.val) : x.val, " ", x.unit)
ustrip(x::LogScaled) = x.val
logunit(x::LogScaled) = x.unit
reflevel(x::Level) = x.unit.reference

# The power goes with the square of these quantities.
function is_root_power(x)
    x isa Union{Voltage,Current,Pressure} && return true
    return x isa Union{Power,Frequency,Area,Energy} ? false : error("undefined whether $(dimension(x)) is a power or a root-power quantity")
end

steps_per_decade(u::MixedUnits, is_root::Bool=is_root_power(u.reference)) = u.steps * (is_root ? 2 : 1)

"The quantity that a level stands for."
linear(x::Level) = reflevel(x) * exp10(x.val / steps_per_decade(x.unit))
linear(x::Number) = x isa Gain ? error("use uconvertp or uconvertrp to say whether the gain is a ratio of powers") : x

uconvert(u::Units, x::Level) = uconvert(u, linear(x))
uconvert(u::MixedUnits{Nothing}, x::Gain) = LogScaled(x.val * u.steps / x.unit.steps, u)
uconvert(u::MixedUnits{<:Number}, x::Number) = LogScaled(steps_per_decade(u) * log10(ustrip(NoUnits, linear(x) / u.reference)), u)

"Converts between a gain and a ratio of powers, or for `uconvertrp` of root-power quantities."
uconvertp(u, x) = convert_ratio(u, x, false)
uconvertrp(u, x) = convert_ratio(u, x, true)
convert_ratio(u::MixedUnits{Nothing}, x::Number, is_root) = LogScaled(steps_per_decade(u, is_root) * log10(ustrip(NoUnits, x)), u)
convert_ratio(u::Units, x::Gain, is_root) = uconvert(u, exp10(x.val / steps_per_decade(x.unit, is_root)))

in_steps_of(x::LogScaled, y::Gain) = x.unit.steps == y.unit.steps ? y.val : y.val * x.unit.steps / y.unit.steps

-(x::Gain) = LogScaled(-x.val, x.unit)
+(x::LogScaled, y::Gain) = LogScaled(x.val + in_steps_of(x, y), x.unit)
+(x::Gain, y::Level) = y + x
-(x::LogScaled, y::Gain) = x + -y
*(x::Gain, k::Real) = LogScaled(x.val * k, x.unit)
*(x::Level, k::Real) = uconvert(x.unit, linear(x) * k)
*(k::Real, x::LogScaled) = x * k
*(x::LogScaled, y::Gain) = x + y
*(x::Quantity, y::Gain) = x * convert_ratio(NoUnits, y, is_root_power(x))
*(x::Gain, y::Union{Level,Quantity}) = y * x
/(x::LogScaled, k::Real) = x * inv(k)
/(x::LogScaled, y::Gain) = x - y
/(x::Level, y::Level) = linear(x) / linear(y)

for op in (:+, :-)
    @eval $op(x::Level, y::Level) = uconvert(x.unit, $op(linear(x), linear(y)))
end
for op in (:(==), :<, :isless, :isapprox)
    @eval Base.$op(x::Gain, y::Gain) = $op(x.val, in_steps_of(x, y))
    @eval Base.$op(x::Level, y::Union{Level,Quantity}) = $op(linear(x), linear(y))
    @eval Base.$op(x::Quantity, y::Level) = $op(x, linear(y))
end

level(u::MixedUnits, x, reference) = uconvert(MixedUnits("$(u.name) ($reference)", u.steps, reference), x)

# `@dB 10V/1V` is the level of the numerator against the denominator.
for name in (:B, :dB, :Np, :cNp)
    @eval macro $name(ratio)
        Meta.isexpr(ratio, :call, 3) && ratio.args[1] === :/ || throw(ArgumentError("expected a ratio such as 10V/1V"))
        return Expr(:call, level, $name, esc(ratio.args[2]), esc(ratio.args[3]))
    end
end
