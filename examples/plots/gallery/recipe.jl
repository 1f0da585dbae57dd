using Plots

struct Spectrum
    lines::Vector{Pair{Float64,Float64}}
end

@recipe function f(spectrum::Spectrum; threshold = 0.5)
    xguide --> "wavelength (nm)"
    @series begin
        seriestype := :hline
        label := "threshold"
        linestyle := :dash
        [threshold]
    end
    seriestype --> :sticks
    linewidth --> 3
    label --> "hydrogen"
    first.(spectrum.lines), last.(spectrum.lines)
end

plot(Spectrum([410.2 => 0.1, 434.0 => 0.2, 486.1 => 0.45, 656.3 => 1.0]), threshold = 0.3)
