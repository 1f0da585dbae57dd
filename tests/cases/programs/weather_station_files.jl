# Writes a month of sensor logs to disk, reads them back, cleans them and reports.
using Dates, DelimitedFiles, Logging, Random, Statistics, TOML, SHA

const CONFIG = TOML.parse("""
    title = "Harbour stations"
    start = 2026-02-20T00:00:00
    step_hours = 6

    [limits]
    temperature = [-30.0, 45.0]

    [[station]]
    name = "Île Verte"
    mean = 4.5

    [[station]]
    name = "North Pier"
    mean = 2
    """)

slug(name) = lowercase(replace(Base.Unicode.normalize(name, stripmark=true), r"\W+" => "-"))

function simulate(folder, station, rng)
    times = range(CONFIG["start"], step=Hour(CONFIG["step_hours"]), length=60)
    temperature = Any[round(station["mean"] - 3cospi(hour(t) / 12) + randn(rng), digits=1) for t in times]
    temperature[randsubseq(rng, eachindex(times), 0.08)] .= "NA"
    temperature[rand(rng, 5:55)] = 999.9
    rain = [rand(rng) < 0.3 ? rand(rng, 1:12) : 0 for _ in times]
    path = joinpath(mkpath(joinpath(folder, "raw")), slug(station["name"]) * ".csv")
    open(path, "w") do io
        println(io, "# ", station["name"])
        writedlm(io, ["time" "temperature" "rain"], ',')
        writedlm(io, zip(times, temperature, rain), ',')
    end
    return path
end

function load(path)
    cells, header = readdlm(path, ','; header=true, skipstart=1)
    columns = NamedTuple{Tuple(Symbol.(header))}(eachcol(cells))
    low, high = CONFIG["limits"]["temperature"]
    temperature = map(enumerate(columns.temperature)) do (row, x)
        x isa Number || return missing
        low <= x <= high && return Float64(x)
        @warn "Dropping an impossible reading" file = basename(path) row x _module = nothing _file = nothing
        missing
    end
    (time=DateTime.(columns.time), temperature, rain=Int.(columns.rain))
end

function interpolate(x::AbstractVector{Union{Missing,T}}) where {T}
    map(eachindex(x)) do i
        a, b = findprev(!ismissing, x, i), findnext(!ismissing, x, i)
        a, b = @something(a, b), @something(b, a)
        a == b ? x[a] : x[a] + (x[b] - x[a]) * (i - a) / (b - a)
    end
end

function group_by(key, table)
    labels = key.(table.time)
    [label => map(column -> column[labels .== label], table) for label in unique(labels)]
end

function longest_run(flags)
    lengths = accumulate((n, flag) -> flag ? n + 1 : 0, flags, init=0)
    n, stop = findmax(lengths)
    stop-n+1:stop
end

sparkline(x) = join(('▁':'█')[1 .+ floor.(Int, 7.999 .* (x .- minimum(x)) ./ -(reverse(extrema(x))...))])

mktempdir() do folder
    rng = Xoshiro(11)
    foreach(station -> simulate(folder, station, rng), CONFIG["station"])
    for (root, _, files) in walkdir(folder), file in files
        path = joinpath(root, file)
        println(relpath(path, folder), ": ", countlines(path), " lines, ", Base.format_bytes(filesize(path)), ", ",
                first(bytes2hex(open(sha256, path)), 12))
    end
    summary = Dict{String,Any}()
    for path in readdir(joinpath(folder, "raw"), join=true)
        printstyled("\n== ", chopprefix(readline(path), "# "), " ==\n"; bold=true)
        table = with_logger(() -> load(path), ConsoleLogger(stdout))
        println(eltype(table.temperature), ", missing at ", findall(ismissing, table.temperature))
        println(sparkline(interpolate(table.temperature)))
        for (week, part) in group_by(t -> floor(Date(t), Week), table)
            good = collect(skipmissing(part.temperature))
            println(Dates.format(week, dateformat"u dd"), " (week $(Dates.week(week))): ", round(mean(good); digits=2), " ± ",
                    round(std(good); digits=2), ", median ", round(median(good); digits=2), ", rain ", sum(part.rain))
        end
        dry = longest_run(iszero.(table.rain))
        println("dry for ", canonicalize(table.time[last(dry)] - table.time[first(dry)]), " from ", table.time[first(dry)])
        println("any frost: ", any(<(0), table.temperature), "; all mild: ", all(<(40), table.temperature))
        warmest = argmax(skipmissing(table.temperature))
        summary[first(splitext(basename(path)))] =
            Dict("warmest" => table.time[warmest], "range" => collect(extrema(skipmissing(table.temperature))), "wet" => sum(table.rain) > 100)
    end
    TOML.print(summary; sorted=true)
    try
        cd(() -> load("absent.csv"), folder)
    catch e
        println(e)
    end
end
