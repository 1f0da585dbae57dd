# Fields read and written by a name in a variable.
mutable struct Stats
    wins::Int
    draws::Int
    losses::Int
end

function main(n)
    stats = Stats(0, 0, 0)
    for i in 1:n, name in (:wins, :draws, :losses)
        setproperty!(stats, name, getproperty(stats, name) + i % 3)
    end
    println(stats.wins + stats.draws + stats.losses)
end

main(400_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
