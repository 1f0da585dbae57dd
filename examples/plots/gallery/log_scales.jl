using Plots

n = 10 .^ (0:0.25:5)
plot(n, [n n .* log2.(n .+ 1) n .^ 2], xscale = :log10, yscale = :log10, minorgrid = true, label = ["n" "n log n" "n²"],
    lw = 2)
