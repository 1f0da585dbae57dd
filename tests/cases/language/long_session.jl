# Enough is translated here for unused code and replaced definitions to be dropped several times.
@noinline version() = 0
folded() = version() + 1
const LIMIT = [0]
limit() = LIMIT[1]
@noinline thrower() = error("first")

gate = Channel(0)
waiting = @async try
    thrower()
catch
    name = take!(gate)
    frame = first(frame for frame in stacktrace(catch_backtrace()) if frame.func == :thrower)
    (getglobal(Main, name)(), limit(), frame.line)
end
yield()

@noinline called_last(x) = (x, version())

function churn(rounds)
    total = 0
    for round in 1:rounds
        @eval @noinline version() = $round
        @eval const LIMIT = [$round]
        @eval thrower() = $round
        total += @eval folded() + limit() + sum(map(x -> x * $round, [1, 2]))
    end
    return called_last(total)
end

println(churn(500))
put!(gate, :version)
println(fetch(waiting))
println((folded(), limit()))
