# This is Julia, running on your own device. Press Run, or Ctrl+Enter.
# Type \pi and then Tab for π.

isprime(n) = n > 1 && all(n % d != 0 for d in 2:isqrt(n))

primes = filter(isprime, 1:50)
println("The primes up to 50 are ", primes)

for r in 1:3
    area = π * r^2
    println("A circle of radius $r has area $(round(area, digits = 2))")
end

[i * j for i in 1:4, j in 1:6]
