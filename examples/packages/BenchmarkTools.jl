# Which way to sum squares is fastest?
using BenchmarkTools

xs = rand(1000)
@btime sum($xs .^ 2) seconds = 0.2
@btime sum(abs2, $xs) seconds = 0.2
display(@benchmark sort($xs) seconds = 0.3)
