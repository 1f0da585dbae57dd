# Signals lab: an FFT, windows, a Butterworth filter from its poles, and a WAV header.
using LinearAlgebra, Printf, Random, Statistics

function fft(x::AbstractVector{<:Number})
    n = length(x)
    ispow2(n) || throw(ArgumentError(lazy"length $n is not a power of two"))
    n == 1 && return complex(float(x))
    even, odd = fft(@view x[1:2:end]), fft(@view x[2:2:end])
    odd .*= cispi.(-2 * (0:n÷2-1) / n)
    [even + odd; even - odd]
end
ifft(X) = conj!(fft(conj(X))) / length(X)
fft(A::AbstractMatrix) = mapslices(fft, mapslices(fft, A, dims=1), dims=2)
pad(x, n=nextpow(2, length(x))) = copyto!(zeros(eltype(x), n), x)

function conv(a, b)
    c = zeros(promote_type(eltype(a), eltype(b)), length(a) + length(b) - 1)
    @inbounds for (i, x) in pairs(a), (j, y) in pairs(b)
        c[i+j-1] = muladd(x, y, c[i+j-1])
    end
    c
end

const WINDOWS = [
    :rectangle => n -> ones(n),
    :hann => n -> sinpi.((0:n-1) ./ n) .^ 2,
    :lanczos => n -> sinc.(range(-1, 1, length=n)),
]

dB(x) = 20log10(abs(x))
clean(z; digits=4) = round(z; digits) + zero(z)
peaks(y) = [i for i in 2:lastindex(y)-1 if y[i-1] < y[i] > y[i+1]]

fs = 800
t = (0:255) / fs
println(t, " ", typeof(t))
signal = @. sin(2π * 53t) + 0.4cos(2π * 210t + π / 3)
noisy = signal + 0.05randn(Xoshiro(3), length(t))
frequencies = range(0, fs / 2, 129)

println("round trip: ", ifft(fft(noisy)) ≈ noisy, ", Parseval: ", norm(fft(noisy))^2 / 256 ≈ sum(abs2, noisy))
println(clean.(fft([1, 2, 3, 4, 0, 0, 0, 0])))
display(clean.(fft([1 2; 3 4; 5 6; 7 9])))
a, b = [1, 2, 3], [4, 0, -1, 2]
println(conv(a, b), " ", round.(Int, real(ifft(fft(pad(a, 8)) .* fft(pad(b, 8))))))

for (name, window) in WINDOWS
    w = window(length(noisy))
    spectrum = 2abs.(fft(w .* noisy)[eachindex(frequencies)]) / sum(w)
    found = peaks(spectrum)
    top = found[partialsortperm(spectrum[found], 1:2, rev=true)]
    @printf("%-10s", name)
    foreach(i -> @printf(" %7.2f Hz %6.2f dB", frequencies[i], dB(spectrum[i])), top)
    @printf("  floor %.1f dB\n", dB(median(spectrum)))
end

function butterworth(order, cutoff)
    analogue = tan(π * cutoff / fs) * [exp(im * π * (2k + order - 1) / 2order) for k in 1:order]
    poles = @. (1 + analogue) / (1 - analogue)
    a = real(mapreduce(p -> [1, -p], conv, poles))
    b = binomial.(order, 0:order)
    b * sum(a) / sum(b), a
end

function roots(coefficients)
    n = length(coefficients) - 1
    companion = diagm(-1 => ones(n - 1))
    companion[1, :] = -coefficients[2:end] / coefficients[1]
    eigvals(companion)
end

function filt(b, a, x)
    state = zeros(length(a))
    map(x) do sample
        y = b[1] * sample + popfirst!(state)
        state .+= b[2:end] * sample - a[2:end] * y
        push!(state, 0)
        y
    end
end

b, a = butterworth(4, 100)
println("b = ", clean.(b), "\na = ", clean.(a))
display(clean.(roots(a)))
for f in (0, 50, 100, 200)
    H = evalpoly(cis(-2π * f / fs), b) / evalpoly(cis(-2π * f / fs), a)
    @printf("%3d Hz  gain %.5f  phase %7.1f°\n", f, abs(H), clean(mod(rad2deg(angle(H)) + 1, 360) - 1))
end
smooth = noisy |> x -> filt(b, a, x) |> reverse |> x -> filt(b, a, x) |> reverse
@printf("rms error %.4f\n", √mean(abs2, (smooth - sin.(2π * 53t))[30:end-30]))

samples = trunc.(Int16, clamp.(smooth, -1, 1) * typemax(Int16))
wav = IOBuffer()
write(wav, "RIFF", htol(UInt32(36 + sizeof(samples))), b"WAVEfmt ", UInt32(16), UInt16[1, 1], UInt32[fs, 2fs], 0x0002, 0x0010)
write(wav, "data", UInt32(sizeof(samples)), samples)
seek(wav, 24)
println("rate ", Int(ltoh(read(wav, UInt32))), ", ", position(seekend(wav)), " bytes")
bytes = take!(wav)
println(join(string.(bytes[1:16], base=16, pad=2), ' '), " ", reinterpret(Int16, bytes[45:52]))
try fft(1:6) catch e; println(e.msg) end
