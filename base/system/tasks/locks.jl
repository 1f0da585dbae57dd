# Locks, and what is built on them alone.

abstract type AbstractLock end

function lock(f, l::AbstractLock)
    lock(l)
    try
        return f()
    finally
        unlock(l)
    end
end

function trylock(f, l::AbstractLock)
    trylock(l) || return false
    try
        return f()
    finally
        unlock(l)
    end
end

macro lock(l, ex)
    return quote
        local held = $(esc(l))
        lock(held)
        try
            $(esc(ex))
        finally
            unlock(held)
        end
    end
end

macro lock_nofail(l, ex)
    return :(@lock $(esc(l)) $(esc(ex)))
end

# Frees a lock however often it is held, and gives what `relockall` needs to restore it.
unlockall(l::AbstractLock) = unlock(l)
relockall(l::AbstractLock, token) = lock(l)
assert_havelock(l::AbstractLock) = islocked(l) ? nothing : throw_violation("lock must be held")

mutable struct ReentrantLock <: AbstractLock
    locked_by::Union{Nothing,Task}
    reentrancy_cnt::Int
    const waiters::TaskQueue
    ReentrantLock() = new(nothing, 0, TaskQueue())
end

islocked(l::ReentrantLock) = l.locked_by !== nothing
assert_havelock(l::ReentrantLock) = l.locked_by === current_task() ? nothing : throw_violation("lock must be held")

function trylock(l::ReentrantLock)
    islocked(l) && l.locked_by !== current_task() && return false
    l.locked_by = current_task()
    l.reentrancy_cnt += 1
    return true
end

function lock(l::ReentrantLock)
    trylock(l) || @lazily wait_for_lock(l)
    return nothing
end

function wait_for_lock(l::ReentrantLock)
    SCHEDULER.lock_conflicts += 1
    while !trylock(l)
        wait_in(l.waiters)
    end
end

function unlock(l::ReentrantLock)
    l.locked_by === current_task() ||
        error(islocked(l) ? "unlock from wrong thread" : "unlock count must match lock count")
    l.reentrancy_cnt -= 1
    if l.reentrancy_cnt == 0
        l.locked_by = nothing
        isempty(l.waiters) || wake!(l.waiters)
    end
    return nothing
end

function unlockall(l::ReentrantLock)
    count, l.reentrancy_cnt = l.reentrancy_cnt, 1
    unlock(l)
    return count
end

relockall(l::ReentrantLock, count::Int) = (lock(l); l.reentrancy_cnt = count; nothing)

@cold show(io::IO, ::ReentrantLock) = put(io, "ReentrantLock()")

@cold function show(io::IO, ::MIME"text/plain", l::ReentrantLock)
    islocked(l) || return put(io, "ReentrantLock() (unlocked)")
    put(io, "ReentrantLock() (locked by ", l.locked_by === current_task() ? "current " : "", l.locked_by, ")")
end

# The lock of a condition that only one thread uses.
struct AlwaysLockedST <: AbstractLock end

lock(::AlwaysLockedST) = nothing
unlock(::AlwaysLockedST) = nothing
trylock(::AlwaysLockedST) = true
islocked(::AlwaysLockedST) = true

struct Lockable{T,L<:AbstractLock}
    value::T
    lock::L
end

Lockable(value) = Lockable(value, ReentrantLock())
getindex(l::Lockable) = (assert_havelock(l.lock); l.value)
lock(f, l::Lockable) = lock(() -> f(l.value), l.lock)

Core.@each f (lock, unlock, trylock, islocked) begin
    f(l::Lockable) = f(l.lock)
end

mutable struct Semaphore
    const sem_size::Int
    curr_cnt::Int
    const waiters::TaskQueue
    Semaphore(size) = size > 0 ? new(size, 0, TaskQueue()) : throw(ArgumentError("Semaphore size must be > 0"))
end

function acquire(s::Semaphore)
    while s.curr_cnt >= s.sem_size
        wait_in(s.waiters)
    end
    s.curr_cnt += 1
    return nothing
end

function acquire(f, s::Semaphore)
    acquire(s)
    try
        return f()
    finally
        release(s)
    end
end

function release(s::Semaphore)
    s.curr_cnt > 0 || error("release count must match acquire count")
    s.curr_cnt -= 1
    isempty(s.waiters) || wake!(s.waiters)
    return nothing
end

# With one thread, once for each thread is once for the process.
Core.@each (Once, name) ((OncePerProcess, "OncePerProcess"), (OncePerThread, "OncePerThread")) begin
    mutable struct Once{T,F} <: Function
        value::Union{Nothing,Some{T}}
        has_failed::Bool
        const initializer::F
        const lock::ReentrantLock
        Once{T,F}(initializer::F) where {T,F} = new{T,F}(nothing, false, initializer, ReentrantLock())
    end

    (once::Once)() = something(once.value === nothing ? lock(() -> initialize_once!(once, name),
        once.lock) : once.value)
end

function initialize_once!(once::Union{OncePerProcess{T},OncePerThread{T}}, name::String) where {T}
    once.value === nothing || return once.value::Some{T}
    once.has_failed && error(name, " initializer failed previously")
    once.has_failed = true
    return once.value = Some{T}(once.initializer())
end

getindex(once::OncePerThread, thread::Integer) =
    thread == 1 ? once() : throw(ArgumentError("thread id outside of allocated range"))

mutable struct OncePerTask{T,F} <: Function
    const initializer::F
end

(once::OncePerTask{T})() where {T} = get!(once.initializer, task_local_storage(), once)::T

Core.@each Once (OncePerProcess, OncePerThread, OncePerTask) begin
    Once{T}(initializer) where {T} = Once{T,Core.Typeof(initializer)}(initializer)
    Once(initializer) = Once{promote_op(initializer)}(initializer)
end
