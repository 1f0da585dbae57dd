"Discrete Fourier, cosine and sine transforms."
module FFTW

using Core.Intrinsics: native
using Core: Store
import LinearAlgebra: ldiv!, mul!

export fft, ifft, bfft, fft!, ifft!, bfft!, rfft, irfft, brfft, dct, idct, dct!, idct!,
    plan_fft, plan_ifft, plan_bfft, plan_fft!, plan_ifft!, plan_bfft!, plan_rfft, plan_irfft, plan_brfft,
    plan_dct, plan_idct, plan_dct!, plan_idct!, fftdims,
    fftshift, ifftshift, fftshift!, ifftshift!, fftfreq, rfftfreq, Frequencies

include("fourier.jl")
include("real_to_real.jl")
include("plans.jl")
include("frequencies.jl")

end
