using Primes, Test

@test factor(Vector, 1000003 * 1000033) == [1000003, 1000033]
@test collect(factor(big(1000003)^3)) == [1000003 => 3]
@test collect(factor(typemin(Int))) == [-1 => 1, 2 => 63]
@test !isprime(3215031751) && !isprime(3825123056546413051)
@test filter(isprime, 1:2000) == primes(2000)
@test divisors(60) == [1, 2, 4, 3, 6, 12, 5, 10, 20, 15, 30, 60]
@test nextprime(4, 2; interval=3) == 13
@test_throws ArgumentError prevprime(1)
@test_throws OverflowError nextprime(Int8(127), 2)
println("done")
