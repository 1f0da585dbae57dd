attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
l = ReentrantLock()
log = String[]
@sync for name in ("a", "b")
    @async @lock l lock(() -> (push!(log, name); yield(); push!(log, name)), l)
end
println(log, islocked(l), trylock(() -> 1, l))
attempt(() -> unlock(l))

slots, inside, most = Base.Semaphore(2), 0, 0
@sync for _ in 1:5
    @async Base.acquire(() -> (global inside += 1; global most = max(most, inside); yield(); global inside -= 1), slots)
end
println(most)

ready = Threads.Condition()
waiter = @async @lock ready wait(ready)
yield()
attempt(() -> notify(ready))
println(@lock(ready, notify(ready, :go)), fetch(waiter))

turnstile = Base.Event(true)
passers = [@async wait(turnstile) for _ in 1:2]
yield(); notify(turnstile); yield()
println(istaskdone.(passers))

guarded = Lockable([1])
println(lock(v -> push!(v, 2), guarded))
attempt(() -> guarded[])

ticks = Channel{Int}(Inf)
timer = Timer(t -> put!(ticks, 1), 0; interval = 0.01)
println(take!(ticks) + take!(ticks), isopen(timer))
close(timer)
attempt(() -> wait(timer))
attempt(() -> sleep(-1))
println(timedwait(() -> false, 0.01; pollint = 0.005), " ", timedwait(() -> true, 1), " ", @elapsed(sleep(0.02)) >= 0.02)

once = OncePerProcess(() -> (println("made"); [1]))
println(once() === once())
tries = 0
println(retry(() -> (global tries += 1) < 3 ? error("again") : tries; delays = fill(0.001, 5))())
