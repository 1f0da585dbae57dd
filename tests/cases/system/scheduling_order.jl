attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
log = Any[]
a = @async (push!(log, 1); yield(); push!(log, 3); :a)
b = @task (push!(log, 2); push!(log, wait()); :b)
schedule(b)
yield()
schedule(b, :sent)
println((fetch(a), fetch(b)), log)

parent = current_task()
counter = Task(() -> foreach(i -> yieldto(parent, i), 1:3))
println([yieldto(counter) for _ in 1:3])

blocked = @async wait(Condition())
yield()
schedule(blocked, ErrorException("stop"); error = true)
attempt(() -> wait(blocked))
println(blocked.state, " ", blocked.exception, " ", length(current_exceptions(blocked)))
attempt(() -> schedule(blocked))
attempt(() -> wait(current_task()))

x = 1
early = @async $x + 10
x = 2
println(fetch(early))

order = Int[]
@sync for delay in (3, 1, 2)
    @async (sleep(0.1delay); push!(order, delay))
end
println(order)
@sync @async @async (yield(); push!(order, 4))
println(order)

done, pending = waitany([@async(wait(Condition())), @async(7)])
println(fetch.(done), length(pending))
println(length.(waitall([@async(1), @async(error("x"))]; throw = false)))
println(asyncmap(+, 1:3, 4:6; ntasks = 2), asyncmap(x -> 2x, [1 2; 3 4]), asyncmap(xs -> first.(xs) .+ 1, 1:5; batch_size = 2))
println(task_local_storage(() -> task_local_storage(:k), :k, 5), haskey(task_local_storage(), :k))
