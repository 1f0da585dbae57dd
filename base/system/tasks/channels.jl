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
    ring::Store{T}   # holds `count` items from the index `first`, wrapping round
    capacity::Int
    first::Int
    count::Int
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
        return new{T}(store_new(T, 0), 0, 1, 0, size, :open, nothing, takers, TaskQueue(), watchers, ReentrantLock())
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
n_avail(c::Channel) = c.count + length(c.putters)
isready(c::Channel) = c.count > 0 || !isempty(c.putters)
isempty(c::Channel) = !isready(c)
isfull(c::Channel) = c.count >= c.sz_max
check_channel_state(c::Channel) = isopen(c) ? nothing : throw(c.excp)

Core.@each f (lock, unlock, trylock) begin
    f(c::Channel) = f(c.lock)
end

lock(f, c::Channel) = lock(f, c.lock)

function close(c::Channel, @nospecialize(e::Exception = closed_exception()))
    c.state, c.excp = :closed, e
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

function put!(c::Channel{T}, value) where {T}
    check_channel_state(c)
    item = convert(T, value)::T
    if assume_length(c.count) < assume_length(c.capacity)
        put_last!(c, item)
    else
        make_room!(c) ? put_last!(c, item) : hand_to_taker(c, item)
    end
    return item
end

@inline function put_last!(c::Channel, item)
    count, capacity = assume_length(c.count), assume_length(c.capacity)
    index = assume_length(c.first) + count
    store_set!(c.ring, index > capacity ? index - capacity : index, item)
    c.count = count + 1
    isempty(c.takers) || wake_all!(c.takers)
    return nothing
end

# Gives `false` if the channel is unbuffered.
@noinline function make_room!(c::Channel{T}) where {T}
    isbuffered(c) || return false
    while isfull(c)
        wait_in(c.putters)
        check_channel_state(c)
    end
    c.count < c.capacity && return true
    capacity = min(max(4, 2 * c.capacity), c.sz_max)
    ring = store_new(T, capacity)
    unwrapped = c.capacity - c.first + 1
    store_move!(ring, 1, c.ring, c.first, unwrapped)
    store_move!(ring, unwrapped + 1, c.ring, 1, c.first - 1)
    c.ring, c.capacity, c.first = ring, capacity, 1
    return true
end

@noinline function hand_to_taker(c::Channel, item)
    while isempty(c.takers)
        wake_all!(c.watchers)
        wait_in(c.putters)
        check_channel_state(c)
    end
    push!(SCHEDULER.ready, send!(popfirst!(c.takers), item, false))
    yield()
    return nothing
end

function take_first!(c::Channel{T}) where {T}
    index = assume_length(c.first)
    item = store_get(c.ring, index)
    isbitstype(T) || store_unset!(c.ring, index)
    c.first = index == c.capacity ? 1 : index + 1
    c.count = assume_length(c.count) - 1
    isempty(c.putters) || wake!(c.putters)
    return item
end

function wait(c::Channel)
    while isbuffered(c) ? c.count == 0 : isempty(c.putters)
        check_channel_state(c)
        wait_in(c.watchers)
    end
end

take!(c::Channel) = c.count != 0 ? take_first!(c) : wait_and_take!(c)

@noinline function wait_and_take!(c::Channel{T}) where {T}
    isbuffered(c) && return (wait(c); take_first!(c))
    check_channel_state(c)
    isempty(c.putters) || wake!(c.putters)
    return wait_in(c.takers)::T
end

function fetch(c::Channel)
    isbuffered(c) || error("`fetch` is not supported on an unbuffered Channel.")
    wait(c)
    return store_get(c.ring, c.first)
end

function empty!(c::Channel{T}) where {T}
    c.ring, c.capacity, c.first, c.count = store_new(T, 0), 0, 1, 0
    wake_all!(c.putters)
    return c
end

IteratorSize(::Type{<:Channel}) = SizeUnknown()
iterate(c::Channel, state = nothing) = c.count != 0 ? (take_first!(c), nothing) : wait_and_iterate(c)

@noinline function wait_and_iterate(c::Channel)
    try
        return (wait_and_take!(c), nothing)
    catch e
        means_closed(e) || rethrow()
        return nothing
    end
end

@cold show(io::IO, c::Channel) = put(io, typeof(c), "(", c.sz_max, ")")

@cold function show(io::IO, ::MIME"text/plain", c::Channel)
    show(io, c)
    io_flag(io, :compact) && return
    put(io, " (", !isopen(c) ? "closed" : isempty(c) ? "empty" : counted_noun(n_avail(c), "item",
        "items") * " available", ")")
end
