# Ulam's spiral, and Euler's answer to Fermat.
using Primes

function spiral(x, y)
    ring = max(abs(x), abs(y))
    return (2ring)^2 + 1 + (y >= x ? -1 : 1) * (2ring + x + y)
end

for y in -10:10
    println(join(isprime(spiral(x, y)) ? "██" : "  " for x in -10:10))
end
print("2^32 + 1 = ")
display(factor(2^32 + 1))
println("The first prime after 10^30 is ", nextprime(big(10)^30))
