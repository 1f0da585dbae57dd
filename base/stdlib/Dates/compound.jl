# Sums of periods in different units.

const UNITS = Any[Year, Quarter, Month, Week, Day, Hour, Minute, Second, Millisecond, Microsecond, Nanosecond]
const MONTH_UNITS, FIXED_UNITS = 1:3, 4:11
const UNIT_SIZES = Int[unit_size(P) for P in UNITS]

add_count!(counts::Vector{Int}, p::Period) = nothing

for (i, P) in enumerate(UNITS)
    @eval add_count!(counts::Vector{Int}, p::$P) = (counts[$i] += p.value; nothing)
end

# How many of each of `UNITS` the periods hold.
function unit_counts(periods::Vector{Period})
    counts = zeros(Int, length(UNITS))
    for p in periods
        Core.opaque(add_count!)(counts, p)
    end
    return counts
end

nonzero_periods(counts::Vector{Int}) = Period[UNITS[i](counts[i]) for i in eachindex(UNITS) if counts[i] != 0]

struct CompoundPeriod <: AbstractTime
    periods::Vector{Period}   # largest unit first, each once, none zero
    CompoundPeriod(periods::Vector{Period}) = new(nonzero_periods(unit_counts(periods)))
end

CompoundPeriod(periods::Vector{<:Period}) = CompoundPeriod(Vector{Period}(periods))
CompoundPeriod(periods::Period...) = CompoundPeriod(Period[periods...])

const GeneralPeriod = Union{Period,CompoundPeriod}

periods(c::CompoundPeriod) = c.periods
periods(p::Period) = Period[p]
convert(::Type{CompoundPeriod}, p::Period) = CompoundPeriod(p)
convert(::Type{P}, c::CompoundPeriod) where {P<:Period} =
    isconcretetype(P) ? sum(p -> convert(P, p), c.periods; init = zero(P)) : throw(MethodError(convert, (P, c)))
Base.zero(::Union{CompoundPeriod,Type{CompoundPeriod}}) = CompoundPeriod()
iszero(c::CompoundPeriod) = isempty(c.periods)

show(io::IO, c::CompoundPeriod) = isempty(c.periods) ? print(io, "empty period") : join(io, c.periods, ", ")

+(a::GeneralPeriod, b::GeneralPeriod) = CompoundPeriod(append!(copy(periods(a)), periods(b)))
-(a::GeneralPeriod, b::GeneralPeriod) = a + -b
-(c::CompoundPeriod) = CompoundPeriod(Period[-p for p in c.periods])
+(c::CompoundPeriod) = c

Core.@each f (days, toms, tons) begin
    f(c::CompoundPeriod) = sum(p -> Float64(f(p)), c.periods; init = 0.0)
end

total_size(counts::Vector{Int}, family::UnitRange{Int}) = sum(i -> Int128(counts[i]) * UNIT_SIZES[i], family)

# The months, and the nanoseconds besides.
function total_sizes(x::GeneralPeriod)
    counts = unit_counts(periods(x))
    return (total_size(counts, MONTH_UNITS), total_size(counts, FIXED_UNITS))
end

==(a::GeneralPeriod, b::GeneralPeriod) = total_sizes(a) == total_sizes(b)
isless(a::GeneralPeriod, b::GeneralPeriod) = tons(a) < tons(b)

function hash(c::CompoundPeriod, h::UInt)
    months, nanoseconds = total_sizes(c)
    return nanoseconds == 0 ? hash(Month(months % Int), h) : hash(Nanosecond(nanoseconds % Int), h + months % UInt)
end

# Carries `counts` from the smallest unit upwards, so that all have one sign and none could fill a larger one.
function carry!(counts::Vector{Int}, units::Vector{Int})
    ratio(k) = UNIT_SIZES[units[k - 1]] ÷ UNIT_SIZES[units[k]]
    for k in length(units):-1:2
        counts[units[k - 1]] += counts[units[k]] ÷ ratio(k)
        counts[units[k]] %= ratio(k)
    end
    leader = findfirst(i -> counts[i] != 0, units)
    leader === nothing && return
    direction = sign(counts[units[leader]])
    for k in length(units):-1:leader + 1
        if counts[units[k]] * direction < 0
            counts[units[k - 1]] -= direction
            counts[units[k]] += direction * ratio(k)
        end
    end
end

function canonicalize(x::GeneralPeriod)
    counts = unit_counts(periods(x))
    # As in Julia, quarters stay as they are.
    carry!(counts, [1, 3])
    carry!(counts, collect(FIXED_UNITS))
    return CompoundPeriod(nonzero_periods(counts))
end
