# `count * 10^power`, rounded once.
scaled(count::Int, power::Int) = power < 0 ? count / 10.0^-power : count * 10.0^power

# Round numbers from `low` to `high`, about `wanted` of them.
function round_ticks(low::Float64, high::Float64, wanted::Int)
    rough = (high - low) / wanted
    power = floor(Int, log10(rough))
    ratio = rough / 10.0^power
    factor = ratio < 1.3 ? 1 : ratio < 2.9 ? 2 : ratio < 7 ? 5 : 10
    step = scaled(factor, power)
    return Float64[scaled(i * factor, power) for i in ceil(Int, low / step - 1e-9):floor(Int, high / step + 1e-9)]
end

with_minus(text::String) = startswith(text, '-') ? "−" * text[2:end] : text

fixed(x::Float64, digits::Int) = with_minus(@sprintf("%.*f", digits, x + 0.0))

# The fewest decimals that keep these numbers, up to rounding error.
function decimals(values::Numbers)
    low, high = extent(NO_EXTENT, values, false)
    size = high > low ? high - low : abs(high)
    digits = 0
    while digits < 15 && any(v -> abs(v - round(v * 10.0^digits) / 10.0^digits) > 2e-4size, values)
        digits += 1
    end
    return digits
end

power_label(base::String, power::Real) = [Run(base, 0), Run(with_minus(string(power)), 1)]

function plain_labels(values::Numbers)
    digits = decimals(values)
    return Label[[Run(fixed(v, digits), 0)] for v in values]
end

function scientific_labels(values::Numbers)
    power(v) = floor(Int, log10(abs(v)) + 1e-12)
    digits = maximum(v -> v == 0 ? 0 : decimals([v / 10.0^power(v)]), values; init = 0)
    return Label[v == 0 ? [Run("0", 0)] :
        power_label(fixed(v / 10.0^power(v), digits) * "×10", power(v)) for v in values]
end

function number_labels(values::Numbers)::Vector{Label}
    largest = 0.0
    for v in values
        largest = max(largest, abs(v))
    end
    is_extreme = largest >= 1e6 && largest < 1e3 * abs(values[end] - values[1]) || 0 < largest < 1e-3 || largest >= 1e15
    return is_extreme ? Core.opaque(scientific_labels)(values) : plain_labels(values)
end

function log_ticks(low::Float64, high::Float64, wanted::Int, scale::Symbol)
    base, name = scale === :log2 ? (2.0, "2") : scale === :ln ? (Float64(ℯ), "e") : (10.0, "10")
    first, last = ceil(Int, log(base, low) - 1e-9), floor(Int, log(base, high) + 1e-9)
    if last - first < 1
        values = round_ticks(low, high, wanted)
        return values, number_labels(values)
    end
    step = cld(last - first, wanted + 1)
    powers = cld(first, step)*step:step:last
    return Float64[base^power for power in powers], Label[power_label(name, power) for power in powers]
end

const TIME_STEPS = (
    Millisecond => (1, 10, 100), Second => (1, 5, 15, 30), Minute => (1, 5, 15, 30), Hour => (1, 3, 6, 12),
    Day => (1, 2, 4, 7, 14),
    Month => (1, 2, 3, 6), Year => (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000),
)

time_at(milliseconds::Float64) = unix2datetime(milliseconds / 1000)

function time_ticks(low::Float64, high::Float64, wanted::Int, T::Type)
    steps = Period[Unit(n) for (Unit, counts) in TIME_STEPS for n in counts if T !== Date || Unit <: DatePeriod]
    step = steps[something(findfirst(step -> (high - low) / Dates.toms(step) <= wanted, steps), end)]
    times = ceil(time_at(low), step):step:time_at(high)
    pattern = step isa Year ? "yyyy" : step isa Month ? "yyyy-mm" : step isa Day ? "yyyy-mm-dd" :
        step isa Millisecond ? "HH:MM:SS.sss" : step isa Second ? "HH:MM:SS" :
        T === Time || high - low < 8.64e7 ? "HH:MM" : "mm-dd HH:MM"
    return Float64[1000datetime2unix(t) for t in times], Label[label_of(Dates.format(t, pattern)) for t in times]
end

function category_ticks(places::Categories, most::Int)
    entries = sort!(collect(places), by = last)[1:cld(length(places), most):end]
    return Float64[place for (_, place) in entries], Label[label_of(name) for (name, _) in entries]
end
