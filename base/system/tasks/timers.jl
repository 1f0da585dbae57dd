# Timers. They fire when some task waits or yields.

mutable struct Timer
    const timeout_ms::Int
    const interval_ms::Int
    due::Int   # in nanoseconds, by the monotonic clock
    isopen::Bool
    set::Bool
    const waiters::TaskQueue

    function Timer(timeout::Real; interval::Real = 0.0)
        timeout >= 0 || throw(ArgumentError("timer cannot have negative timeout of $timeout seconds"))
        interval >= 0 || throw(ArgumentError("timer cannot have negative repeat interval of $interval seconds"))
        timer = new(ceil(Int, timeout * 1000), ceil(Int, interval * 1000), 0, true, false, TaskQueue())
        start_timer!(timer, timer.timeout_ms)
        return timer
    end
end

function getproperty(timer::Timer, name::Symbol)
    name === :timeout && return getfield(timer, :timeout_ms) / 1000
    name === :interval && return getfield(timer, :interval_ms) / 1000
    return getfield(timer, name)
end

# The running timers, soonest first.
const TIMERS = Timer[]
# About a century, which keeps a deadline from overflowing.
const LONGEST_DELAY_MS = 3_000_000_000_000

# How many of the running timers are due by this time.
function timers_due_by(time::Int)
    low, high = 0, length(TIMERS)
    while low < high
        middle = (low + high + 1) >> 1
        TIMERS[middle].due <= time ? low = middle : high = middle - 1
    end
    return low
end

function start_timer!(timer::Timer, milliseconds::Int)
    timer.due = monotonic_ns() + min(milliseconds, LONGEST_DELAY_MS) * 1_000_000
    insert!(TIMERS, timers_due_by(timer.due) + 1, timer)
    SCHEDULER.has_timers = true
    return nothing
end

function fire_timers(may_sleep::Bool)
    now = monotonic_ns()
    if may_sleep && TIMERS[1].due > now
        native(:sleep, Nothing, (TIMERS[1].due - now) / 1e9)
        now = max(monotonic_ns(), TIMERS[1].due)
    end
    for _ in 1:timers_due_by(now)
        timer = popfirst!(TIMERS)
        timer.set = isempty(timer.waiters)
        notify_queue!(timer.waiters, true, true, false)
        timer.interval_ms > 0 ? start_timer!(timer, timer.interval_ms) : timer.isopen = false
    end
    SCHEDULER.has_timers = !isempty(TIMERS)
    return nothing
end

isopen(timer::Timer) = timer.isopen

function close(timer::Timer)
    timer.isopen || return
    timer.isopen = false
    deleteat!(TIMERS, findprev(other -> other === timer, TIMERS, timers_due_by(timer.due))::Int)
    SCHEDULER.has_timers = !isempty(TIMERS)
    notify_queue!(timer.waiters, false, true, false)
    return
end

# Whether the timer fired, rather than being closed.
function await_timer(timer::Timer)
    timer.set || return timer.isopen && wait_in(timer.waiters) === true
    timer.set = false
    return true
end

wait(timer::Timer) = await_timer(timer) ? nothing : throw(EOFError())

function Timer(callback::Function, timeout; spawn::Union{Nothing,Bool} = nothing, options...)
    timer = Timer(timeout; options...)
    schedule(Task() do
        while await_timer(timer)
            try
                callback(timer)
            catch e
                put(stderr, "Error in Timer:\n")
                @lazily showerror(stderr, e, catch_backtrace())
                return
            end
            isopen(timer) || return
        end
    end)
    return timer
end

@cold function show(io::IO, timer::Timer)
    interval = timer.interval_ms > 0 ? ", interval: $(timer.interval) s" : ""
    put(io, "Timer (", timer.isopen ? "open" : "closed", ", timeout: ", timer.timeout, " s", interval, ") ",
        address_text(timer))
end

function sleep(seconds::Real)
    seconds >= 0 || throw(ArgumentError("cannot sleep for $seconds seconds"))
    return wait(Timer(seconds))
end

function timedwait(is_done, timeout::Real; pollint::Real = 0.1)
    pollint >= 1e-3 || throw(ArgumentError("pollint must be ≥ 1 millisecond"))
    start = monotonic_ns()
    is_done() && return :ok
    while true
        sleep(pollint)
        is_done() && return :ok
        monotonic_ns() - start > timeout * 1e9 && return :timed_out
    end
end
