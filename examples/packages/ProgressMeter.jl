# Throw darts at a circle, with a progress bar.
using ProgressMeter

hits = @showprogress desc="Throwing" output=stdout [count(_ -> rand()^2 + rand()^2 < 1, 1:50_000) for _ in 1:100]
println("π ≈ ", 4sum(hits) / 5e6)
