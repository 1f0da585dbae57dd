# The same seed gives the same dice.
using StableRNGs

for attempt in 1:2
    rng = StableRNG(2024)
    println("Attempt $attempt: ", join(rand(rng, '⚀':'⚅', 12), " "))
end
