module SpecialFunctions

using JuluInterop: AbstractSymbolic, Perturbed, chain, primal, traced, value
import JuluInterop: slope
using Core.Intrinsics: native_pure

export airyai, airyaiprime, airyaiprimex, airyaix, airybi, airybiprime, airybiprimex, airybix, besselh, besselhx,
    besseli, besselix, besselj, besselj0, besselj1, besseljx, besselk, besselkx, bessely, bessely0, bessely1, besselyx,
    beta, beta_inc, beta_inc_inv, cosint, dawson, digamma, ellipe, ellipk, erf, erfc, erfcinv, erfcx, erfi, erfinv,
    eta, expint, expinti, expintx, faddeeva, gamma, gamma_inc, gamma_inc_inv, hankelh1, hankelh1x, hankelh2, hankelh2x,
    invdigamma, jinc, logabsbeta, logabsbinomial, logabsgamma, logbeta, logerf, logerfc, logerfcx, logfactorial,
    loggamma, ncbeta, ncF, polygamma, sinint, sphericalbesselj, sphericalbessely, trigamma, zeta

const Double = Union{Float64,ComplexF64}
const EULER = 0.5772156649015329
const SQRT_PI = 1.772453850905516
const HALF_LOG_2PI = 0.9189385332046728
const ROUNDOFF = 1.1102230246251565e-16
const MAX_TERMS = 10_000_000

include("generic.jl")
include("gamma.jl")
include("zeta.jl")
include("erf.jl")
include("incomplete.jl")
include("integrals.jl")
include("bessel.jl")
include("big.jl")

end
