# The look-and-say sequence, and Collatz's orbit of 6.
using IterTools

say(text) = join(string(length(run), first(run)) for run in groupby(identity, text))
foreach(println, Iterators.take(iterated(say, "1"), 8))

orbit = collect(takewhile(>(1), iterated(n -> iseven(n) ? n ÷ 2 : 3n + 1, 6)))
println(join(("$a→$b" for (a, b) in partition(orbit, 2, 1)), ", "))
