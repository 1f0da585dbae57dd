# Reductions over generators.
main(n) = println(sum(x * x % 7 for x in 1:n if isodd(x)), " ", maximum(x % 1001 for x in 1:n))

main(3_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
