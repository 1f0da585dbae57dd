# Operations research: a discrete-event simulation whose processes are tasks, against queueing theory.
using Random, Statistics, Printf
using Base.Threads: @spawn, @threads, Atomic, atomic_add!
using Base.ScopedValues

mutable struct Clock
    now::Float64
    agenda::Vector{Tuple{Float64,Int,Channel{Nothing}}}
    @atomic events::Int
    finished::Channel{Nothing}
end
Clock() = Clock(0, [], 0, Channel{Nothing}(1))

const CLOCK = ScopedValue{Clock}()

function wake_at(time, signal=Channel{Nothing}(1))
    clock = CLOCK[]
    entry = (time, @atomic(clock.events += 1), signal)
    insert!(clock.agenda, searchsortedlast(clock.agenda, entry; by=e -> e[1:2]) + 1, entry)
    signal
end

suspend(signal) = (put!(CLOCK[].finished, nothing); take!(signal))
hold(duration) = suspend(wake_at(CLOCK[].now + duration))

function process(body)
    signal = wake_at(CLOCK[].now)
    errormonitor(@async begin
        take!(signal)
        try
            body()
        finally
            put!(CLOCK[].finished, nothing)
        end
    end)
end

function simulate(setup)
    clock = Clock()
    with(CLOCK => clock) do
        setup()
        while !isempty(clock.agenda)
            clock.now, _, signal = popfirst!(clock.agenda)
            put!(signal, nothing)
            take!(clock.finished)
        end
    end
    clock
end

mutable struct Counter
    free::Int
    line::Vector{Channel{Nothing}}
end

function Base.acquire(f, c::Counter)
    c.free > 0 ? c.free -= 1 : suspend(last(push!(c.line, Channel{Nothing}(1))))
    f()
    isempty(c.line) ? c.free += 1 : wake_at(CLOCK[].now, popfirst!(c.line))
end

function bank(tellers; λ=1.0, μ=0.45, customers=300, seed=1)
    rng, waits, counter = Xoshiro(seed), Float64[], Counter(tellers, [])
    clock = simulate() do
        process() do
            for _ in 1:customers
                hold(randexp(rng) / λ)
                process() do
                    arrived = CLOCK[].now
                    Base.acquire(counter) do
                        push!(waits, CLOCK[].now - arrived)
                        hold(randexp(rng) / μ)
                    end
                end
            end
        end
    end
    waits, clock
end

function erlang_c(c, a)
    busy = a^c / factorial(c) * c / (c - a)
    busy / (busy + sum(k -> a^k / factorial(k), 0:c-1))
end

println("tellers  P(wait)  theory  mean wait  95th centile  events")
for tellers in 3:5
    waits, clock = bank(tellers)
    @printf("%7d %8.3f %7.3f %10.3f %13.3f %7d\n", tellers, mean(>(0), waits), erlang_c(tellers, 1 / 0.45), mean(waits),
            quantile(waits, 0.95), @atomic clock.events)
end
println("exactly: ", erlang_c(3, 20//9))

replications = fetch.([@spawn mean(first(bank(3; seed, customers=60))) for seed in 1:6])
println(round.(replications, digits=3), " ± ", round(2.571std(replications) / √6, digits=3))

served, guard, longest = Atomic{Int}(0), ReentrantLock(), Ref(0.0)
@threads for seed in 1:4
    waits, _ = bank(4; seed, customers=50)
    atomic_add!(served, length(waits))
    @lock guard longest[] = max(longest[], maximum(waits))
end
@printf("%d served, longest wait %.2f\n", served[], longest[])

try
    @sync for tellers in (2, -1)
        @async factorial(tellers)
    end
catch e
    println(typeof(e), " of ", length(e), ": ", e.exceptions[1].task.exception)
end
try
    Clock().events = 3
catch e
    showerror(stdout, e)
    println("\noutside a simulation: ", isassigned(CLOCK))
end
