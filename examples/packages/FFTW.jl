# Find the two tones in a noisy signal.
using FFTW, Plots

rate = 1000
t = (0:rate-1) / rate
signal = @. sinpi(2 * 50t) + 0.5sinpi(2 * 120t) + randn()

frequencies = rfftfreq(length(signal), rate)
amplitudes = 2abs.(rfft(signal)) / length(signal)
println("Strongest at ", frequencies[partialsortperm(amplitudes, 1:2; rev=true)], " Hz")
display(plot(frequencies, amplitudes; xlabel="Frequency (Hz)", ylabel="Amplitude", legend=false))
