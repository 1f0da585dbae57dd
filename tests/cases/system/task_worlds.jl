# A task's world does not depend on which task happened to run before it.
running = true
background = @async while running
    yield()
end
yield()
fresh() = "fresh"
println(fetch(@async fresh()))

version() = 1
made_early = Task(() -> version())
version() = 2
println(fetch(schedule(made_early)))

function redefine_and_spawn()
    @eval version() = 3
    return version(), fetch(@async version()), fetch(Threads.@spawn version()), take!(Channel(c -> put!(c, version())))
end
println(redefine_and_spawn())

ticks = Channel(1)
Timer(_ -> put!(ticks, version()), 0.01)
version() = 4
println(take!(ticks))
running = false
wait(background)
