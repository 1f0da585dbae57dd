# Channels. Only one task runs at a time, so they need no lock of their own.

abstract type AbstractChannel{T} end

push!(c::AbstractChannel, value) = (put!(c, value); c)
popfirst!(c::AbstractChannel) = take!(c)
eltype(::Type{<:AbstractChannel{T}}) where {T} = T

struct InvalidStateException <: Exception
    msg::String
    state::Symbol
end

@cold showerror(io::IO, e::InvalidStateException) = put(io, "InvalidStateException: ", e.msg)

closed_exception() = InvalidStateException("Channel is closed.", :closed)
means_closed(@nospecialize(e)) = e isa InvalidStateException && e.state === :closed

mutable struct Channel{T} <: AbstractChannel{T}
    items::Store{T}   # those after the first `taken`, up to the index `filled`
    taken::Int
    filled::Int
    # While the two indices are under these, a take or a put has nothing to check and no task to wake.
    take_limit::Int
    put_limit::Int
    const sz_max::Int
    state::Symbol
    excp::Any
    const takers::TaskQueue
    const putters::TaskQueue
    const watchers::TaskQueue   # the tasks in `wait`
    const lock::ReentrantLock

    function Channel{T}(size::Integer = 0) where {T}
        size < 0 && throw(ArgumentError("Channel size must be either 0, a positive integer or Inf"))
        takers = TaskQueue()
        watchers = size == 0 ? TaskQueue() : takers
        return new{T}(store_new(T, 0), 0, 0, 0, 0, size, :open, nothing, takers, TaskQueue(), watchers, ReentrantLock())
    end
end

Channel{T}(size::Float64) where {T} = Channel{T}(size == Inf ? typemax(Int) : convert(Int, size))
Channel(size::Real = 0) = Channel{Any}(size)
Channel(f::Function, size = 0; options...) = Channel{Any}(f, size; options...)

function Channel{T}(f::Function, size = 0; taskref = nothing, spawn::Bool = false, threadpool = nothing) where {T}
    c = Channel{T}(size)
    task = Task(() -> f(c))
    task.sticky = !spawn
    bind(c, task)
    taskref === nothing || (taskref[] = task)
    spawn ? schedule(task) : yield(task)
    return c
end

isopen(c::Channel) = c.state === :open
isbuffered(c::Channel) = c.sz_max != 0
n_buffered(c::Channel) = assume_length(c.filled) - assume_length(c.taken)
n_avail(c::Channel) = n_buffered(c) + length(c.putters)
isready(c::Channel) = n_buffered(c) > 0 || !isempty(c.putters)
isempty(c::Channel) = !isready(c)
isfull(c::Channel) = n_buffered(c) >= c.sz_max
check_channel_state(c::Channel) = isopen(c) ? nothing : throw(c.excp)

Core.@each f (lock, unlock, trylock) begin
    f(c::Channel) = f(c.lock)
end

lock(f, c::Channel) = lock(f, c.lock)

function close(c::Channel, @nospecialize(e::Exception = closed_exception()))
    c.state, c.excp, c.put_limit = :closed, e, 0
    notify_queue!(c.takers, e, true, true)
    notify_queue!(c.watchers, e, true, true)
    notify_queue!(c.putters, e, true, true)
    return nothing
end

function bind(c::Channel, task::Task)
    after_task(task) do
        isopen(c) && (istaskfailed(task) ? close(c, TaskFailedException(task)) : close(c))
    end
    return c
end

@inline function put!(c::Channel{T}, value) where {T}
    lt_int(assume_length(c.filled), assume_length(c.put_limit)) && value isa T && return put_last!(c, value)
    return put_in_turn!(c, value)
end

@inline function put_last!(c::Channel, item)
    c.filled = at = assume_length(c.filled) + 1
    store_set!(c.items, at, item)
    return item
end

@noinline function put_in_turn!(c::Channel{T}, value) where {T}
    check_channel_state(c)
    item = convert(T, value)::T
    isbuffered(c) || return hand_to_taker(c, item)
    while isfull(c)
        c.take_limit = 0
        wait_in(c.putters)
        check_channel_state(c)
    end
    count = n_buffered(c)
    c.taken >= max(count, 16) && drop_taken!(c)
    put_last!(c, item)
    wake_all!(c.takers)
    c.put_limit = assume_length(c.taken) + min(c.sz_max, 2count + 64)
    return item
end

function drop_taken!(c::Channel)
    count = n_buffered(c)
    store_move!(c.items, 1, c.items, c.taken + 1, count)
    isbitstype(eltype(c)) || store_resize!(c.items, count)
    c.taken, c.filled, c.take_limit = 0, count, 0
    return nothing
end

@inline function hand_to_taker(c::Channel, item)
    isempty(c.takers) && await_taker(c)
    give_way_to(send!(popfirst!(c.takers), item, false))
    return item
end

@noinline function await_taker(c::Channel)
    while isempty(c.takers)
        wake_all!(c.watchers)
        wait_in(c.putters)
        check_channel_state(c)
    end
end

is_quick_to_take(c::Channel) = lt_int(assume_length(c.taken), assume_length(c.take_limit))

@inline function take_first!(c::Channel{T}) where {T}
    c.taken = at = assume_length(c.taken) + 1
    item = store_get(c.items, at)
    isbitstype(T) || store_unset!(c.items, at)
    return item
end

function wait(c::Channel)
    while isbuffered(c) ? n_buffered(c) == 0 : isempty(c.putters)
        check_channel_state(c)
        c.put_limit = 0
        wait_in(c.watchers)
    end
end

@inline take!(c::Channel) = is_quick_to_take(c) ? take_first!(c) : take_in_turn!(c)

@noinline function take_in_turn!(c::Channel{T}) where {T}
    isbuffered(c) && return (n_buffered(c) == 0 && wait(c); take_filled!(c))
    check_channel_state(c)
    isempty(c.putters) || wake!(c.putters)
    return receive!(pause_in(c.takers))::T
end

@inline function take_filled!(c::Channel)
    isempty(c.putters) || wake!(c.putters)
    isempty(c.putters) && (c.take_limit = c.filled)
    return take_first!(c)
end

function fetch(c::Channel)
    isbuffered(c) || error("`fetch` is not supported on an unbuffered Channel.")
    wait(c)
    return store_get(c.items, c.taken + 1)
end

function empty!(c::Channel{T}) where {T}
    c.items, c.taken, c.filled, c.take_limit, c.put_limit = store_new(T, 0), 0, 0, 0, 0
    wake_all!(c.putters)
    return c
end

IteratorSize(::Type{<:Channel}) = SizeUnknown()
@inline iterate(c::Channel, state = nothing) = is_quick_to_take(c) ? (take_first!(c), nothing) : iterate_in_turn(c)

# A `try` around `take!` would cost as much as the switch of tasks.
@noinline function iterate_in_turn(c::Channel{T}) where {T}
    isbuffered(c) && return iterate_buffered(c)
    isopen(c) || return end_iteration(c.excp)
    isempty(c.putters) || wake!(c.putters)
    task = pause_in(c.takers)
    task._isexception && return end_by_error(task)
    return (receive!(task)::T, nothing)
end

@inline function iterate_buffered(c::Channel)
    while n_buffered(c) == 0
        isopen(c) || return end_iteration(c.excp)
        c.put_limit = 0
        task = pause_in(c.takers)
        task._isexception && return end_by_error(task)
        receive!(task)
    end
    return (take_filled!(c), nothing)
end

@noinline function end_by_error(task::Task)
    e = task.result
    send!(task, nothing, false)
    return end_iteration(e)
end

@noinline end_iteration(@nospecialize(e)) = means_closed(e) ? nothing : throw(e)

@cold show(io::IO, c::Channel) = put(io, typeof(c), "(", c.sz_max, ")")

@cold function show(io::IO, ::MIME"text/plain", c::Channel)
    show(io, c)
    io_flag(io, :compact) && return
    put(io, " (", !isopen(c) ? "closed" : isempty(c) ? "empty" : counted_noun(n_avail(c), "item",
        "items") * " available", ")")
end
