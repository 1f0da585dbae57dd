"Prime numbers and factorisation."
module Primes

export isprime, primes, primesmask, factor, eachfactor, divisors, ismersenneprime, isrieselprime,
    nextprime, nextprimes, prevprime, prevprimes, prime, prodfactors, radical, totient

include("primality.jl")
include("factor.jl")

end
