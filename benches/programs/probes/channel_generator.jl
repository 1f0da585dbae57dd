# A channel used as a generator.
squares(n) = Channel{Int}(c -> foreach(i -> put!(c, i * i % 1009), 1:n))
main(n) = println(sum(squares(n)))

main(300_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
