# Compares reading 10 MB of JSON and of CSV with CPython, and `fft` of 2^20 points with NumPy:
#
#     python3 benches/data/timings.py FOLDER
#     julu benches/data/timings.jl FOLDER
#
# CPython's `csv` only splits the text, while `CSV.read` also parses the numbers.
# It exits with status 1 if a ratio is over its limit.
using CSV, DataFrames, FFTW, JSON, Printf

const RUNS = 7

folder = only(ARGS)
python = Dict(name => parse(Float64, seconds) for (name, seconds) in split.(readlines(joinpath(folder, "python.tsv"))))
signal = cis.((0:2^20-1) .^ 2 ./ 7)
tasks = [("json", 1, () -> JSON.parsefile(joinpath(folder, "records.json"))),
         ("csv", 1, () -> CSV.read(joinpath(folder, "records.csv"), DataFrame)), ("fft", 2, () -> fft(signal))]

are_within = map(tasks) do (name, limit, task)
    seconds = minimum(@elapsed(task()) for _ in 1:RUNS)
    ratio = seconds / python[name]
    @printf("%-5s Julu %6.1f ms  Python %6.1f ms  ratio %.2f  limit %d\n", name, 1000seconds, 1000python[name], ratio, limit)
    ratio <= limit
end
exit(all(are_within) ? 0 : 1)
