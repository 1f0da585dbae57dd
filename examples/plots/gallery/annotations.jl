using LaTeXStrings, Plots

plot(x -> exp(-x / 4) * cos(2x), 0, 4π, lw = 2, label = L"e^{-t/4} \cos(\omega_0 t)", xlabel = L"\tau",
    xticks = (0:π:4π, ["0", "π", "2π", "3π", "4π"]), title = "Text stays text: <b> & </script>")
hline!([0], color = :black, linestyle = :dot, label = "")
vline!([π], label = "first echo")
vspan!([2π, 3π], alpha = 0.15, label = "")
annotate!(π + 0.2, 0.55, text("peak", 10, :left, :red))
