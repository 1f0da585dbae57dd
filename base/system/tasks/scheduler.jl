# Tasks take turns on one thread, first come first served. Each runs in a coroutine, which it is
# given only when it starts or first waits: Base's image cannot hold one.

# The links are in the tasks themselves, so a task is in at most one queue.
mutable struct LinkedQueue{T}
    head::Union{Nothing,T}
    tail::Union{Nothing,T}
    LinkedQueue{T}() where {T} = new{T}(nothing, nothing)
end

const RUNNABLE, DONE, FAILED = 0x00, 0x01, 0x02

mutable struct Task
    coroutine::Union{Nothing,Handle}   # first, for `coroutine_switch` to set
    next::Union{Nothing,Task}
    queue::Union{Nothing,LinkedQueue{Task}}
    result::Any   # until the task ends, what its `wait` is to give
    _isexception::Bool
    _state::UInt8
    started::Bool
    sticky::Bool
    storage::Any
    scope::Any
    code::Any
    failures::Any   # the exception stack of a failed task
    const waiters::LinkedQueue{Task}

    function Task(@nospecialize(code), @nospecialize(scope), started::Bool)
        return new(nothing, nothing, nothing, nothing, false, RUNNABLE, started, true, nothing, scope, code, nothing,
            LinkedQueue{Task}())
    end
end

const TaskQueue = LinkedQueue{Task}

isempty(queue::TaskQueue) = queue.head === nothing

function length(queue::TaskQueue)
    count, task = 0, queue.head
    while task !== nothing
        count, task = count + 1, getfield(task, :next)
    end
    return count
end

function push!(queue::TaskQueue, task::Task)
    last = queue.tail
    last === nothing ? setfield!(queue, :head, task) : setfield!(last, :next, task)
    setfield!(queue, :tail, task)
    setfield!(task, :queue, queue)
    return queue
end

function pushfirst!(queue::TaskQueue, task::Task)
    isempty(queue) && return push!(queue, task)
    task.next, task.queue = queue.head, queue
    queue.head = task
    return queue
end

function popfirst!(queue::TaskQueue)
    task = queue.head::Task
    next = getfield(task, :next)
    setfield!(queue, :head, next)
    next === nothing ? setfield!(queue, :tail, nothing) : setfield!(task, :next, nothing)
    setfield!(task, :queue, nothing)
    return task
end

function leave_queue!(task::Task)
    queue = task.queue
    queue === nothing && return
    queue.head === task && return (popfirst!(queue); nothing)
    previous = queue.head::Task
    while previous.next !== task
        previous = previous.next::Task
    end
    previous.next = task.next
    queue.tail === task && (queue.tail = previous)
    task.next = task.queue = nothing
    return
end

mutable struct Scheduler
    current::Task
    root::Task   # hears of a deadlock
    const ready::TaskQueue
    has_timers::Bool
    lock_conflicts::Int
end

const roottask = Task(nothing, nothing, true)
const SCHEDULER = Scheduler(roottask, roottask, TaskQueue(), false, 0)

current_task() = SCHEDULER.current

@noinline throw_violation(message::String) = throw(ConcurrencyViolationError(message))

function send!(task::Task, @nospecialize(value), is_error::Bool)
    setfield!(task, :result, value)
    setfield!(task, :_isexception, is_error)
    return task
end

# Makes the first task of a queue ready.
wake!(queue::TaskQueue) = (push!(SCHEDULER.ready, popfirst!(queue)); nothing)

@inline function wake_all!(queue::TaskQueue)
    while !isempty(queue)
        wake!(queue)
    end
end

# Gives the number of tasks woken.
function notify_queue!(queue::TaskQueue, @nospecialize(value), all::Bool, is_error::Bool)
    count = 0
    while !isempty(queue) && (all || count == 0)
        push!(SCHEDULER.ready, send!(popfirst!(queue), value, is_error))
        count += 1
    end
    return count
end

# Runs another task. When this one runs again, gives or throws what it was sent.
function switch_to(next::Task)
    task = SCHEDULER.current
    next === task || resume(next, task)
    return receive!(task)
end

# `from` is `false` for a task that has ended.
@inline function resume(task::Task, from::Union{Task,Bool})
    SCHEDULER.current = task
    coroutine = getfield(task, :coroutine)
    native_reentrant(:coroutine_switch, Nothing, coroutine === nothing ? first_coroutine!(task) : coroutine, from)
end

function receive!(task::Task)
    value = getfield(task, :result)
    setfield!(task, :result, nothing)
    getfield(task, :_isexception) || return value
    setfield!(task, :_isexception, false)
    throw(value)
end

@noinline function first_coroutine!(task::Task)
    task.started = true
    return native(:coroutine_new, Handle, task, tagged(run_current_task))
end

const UNTRACED_FAILURES = ((exception = OutOfMemoryError(), backtrace = ()),)

function run_current_task()
    task = current_task()
    try
        receive!(task)
        task.result = task.code()
        task._state = DONE
    catch e
        send!(task, e, true)
        task._state = FAILED
        # The task must end even when the heap is full, or those that wait for it would keep the heap full.
        task.failures = try
            @lazily task_failures()
        catch
            UNTRACED_FAILURES
        end
    end
    task.code = task.coroutine = nothing
    leave_queue!(task)
    wake_all!(task.waiters)
    resume(next_task!(), false)
end

@inline function next_task!()
    (SCHEDULER.has_timers || isempty(SCHEDULER.ready)) && @lazily await_ready_task()
    return popfirst!(SCHEDULER.ready)
end

@noinline wait() = switch_to(next_task!())

# As `wait_in`, but what the task is sent is left for `receive!`.
@inline function pause_in(queue::TaskQueue)
    task = current_task()
    push!(queue, task)
    next = next_task!()
    next === task || resume(next, task)
    return task
end

# Schedules a task that was waiting, and yields.
@inline function give_way_to(next::Task)
    ready, task = SCHEDULER.ready, current_task()
    isempty(ready) && !SCHEDULER.has_timers || return (push!(ready, next); yield(); nothing)
    push!(ready, task)
    resume(next, task)
    receive!(task)
    return nothing
end

wait_in(queue::TaskQueue) = (push!(queue, current_task()); wait())

function await_ready_task()
    while SCHEDULER.has_timers
        @lazily fire_timers(isempty(SCHEDULER.ready))
        isempty(SCHEDULER.ready) || return
    end
    root = SCHEDULER.root
    leave_queue!(root)
    push!(SCHEDULER.ready,
        send!(root, ErrorException("deadlock: every task is waiting, and nothing is left to wake one"), true))
    return
end

function schedule(task::Task)
    task._state == RUNNABLE && task.queue === nothing || error("schedule: Task not runnable")
    push!(SCHEDULER.ready, task)
    return task
end

function schedule(task::Task, @nospecialize(value); error::Bool = false)
    task._state == RUNNABLE || Base.error("schedule: Task not runnable")
    error && leave_queue!(task)
    schedule(task)
    return send!(task, value, error)
end

yield() = wait_in(SCHEDULER.ready)

function yield(task::Task, @nospecialize(value = nothing))
    task === current_task() && throw_violation("Cannot yield to currently running task!")
    task._state == RUNNABLE && task.queue === nothing || throw_violation("yield: Task not runnable")
    push!(SCHEDULER.ready, current_task())
    return switch_to(send!(task, value, false))
end

function hand_over(task::Task, @nospecialize(value), is_error::Bool)
    task._state == DONE && return value
    task._state == FAILED && throw(task.result)
    leave_queue!(task)
    return switch_to(send!(task, value, is_error))
end

yieldto(task::Task, @nospecialize(value = nothing)) = hand_over(task, value, false)
throwto(task::Task, @nospecialize(e)) = hand_over(task, e, true)

# The runtime has dropped the running task in the middle of its work. Those that were ready go too.
function abandon_tasks()
    leave_queue!(SCHEDULER.root)
    while !isempty(SCHEDULER.ready)
        popfirst!(SCHEDULER.ready)
    end
    SCHEDULER.current = send!(SCHEDULER.root, nothing, false)
    return nothing
end

abandon_broken_task() = SCHEDULER.current === SCHEDULER.root ? nothing : abandon_tasks()
