# Threads, as in a Julia that was started with only one.

module Threads

using Base: AbstractLock, Event, isexpr

export Atomic, Event, SpinLock, atomic_add!, atomic_and!, atomic_cas!, atomic_fence, atomic_max!, atomic_min!,
    atomic_nand!, atomic_or!, atomic_sub!, atomic_xchg!, atomic_xor!, ngcthreads, nthreadpools, nthreads, threadid,
    threadpool, threadpoolsize, @spawn, @threads
public Condition

const Condition = Base.GenericCondition{ReentrantLock}

threadid() = 1
threadid(task::Task) = task.sticky || istaskstarted(task) ? 1 : 0
maxthreadid() = 1
ngcthreads() = 1
nthreadpools() = 2
threadpool(thread = 1) = :default
threadpoolsize(pool::Symbol = :default) =
    pool === :default ? 1 : pool === :interactive ? 0 : error("invalid threadpool specified")
nthreads(pool::Symbol = :default) = threadpoolsize(pool)

unstuck_task(@nospecialize(f)) = (task = Task(f); task.sticky = false; task)

check_pool(pool) = pool in (:default, :interactive, :samepool) ||
    throw(ArgumentError("unsupported threadpool in @spawn: $pool"))

macro spawn(ex)
    return Base.spawn_tree(__source__, ex, unstuck_task)
end

macro spawn(pool, ex)
    pool isa QuoteNode && check_pool(pool.value)
    return Expr(:block, Expr(:call, check_pool, esc(pool)), Base.spawn_tree(__source__, ex, unstuck_task))
end

# The loop has a task of its own, so that a failure arrives wrapped as it would from several.
run_loop(@nospecialize(loop)) = Base.sync_end(Any[schedule(unstuck_task(loop))])

function threaded_tree(source::LineNumberNode, @nospecialize(loop))
    isexpr(loop, :for) || throw(ArgumentError("@threads requires a `for` loop expression"))
    header = loop.args[1]
    isexpr(header, :(=)) || throw(ArgumentError("nested outer loops are not currently supported by @threads"))
    items = gensym(:items)
    thunk = Base.thunk_tree(source, Expr(:for, Expr(:(=), header.args[1], items), loop.args[2]))
    return Expr(:call, run_loop, esc(Expr(:let, Expr(:(=), items, header.args[2]), thunk)))
end

macro threads(loop)
    return threaded_tree(__source__, loop)
end

macro threads(order, loop)
    order isa QuoteNode && order.value in (:static, :dynamic, :greedy) ||
        throw(ArgumentError("unsupported schedule argument in @threads"))
    return threaded_tree(__source__, loop)
end

function foreach(f, channel::Channel; schedule = nothing, ntasks::Integer = 1)
    return Base.sync_end(Any[Base.schedule(unstuck_task(() -> Base.foreach(f, channel))) for _ in 1:ntasks])
end

mutable struct SpinLock <: AbstractLock
    owned::Int
    SpinLock() = new(0)
end

Base.islocked(l::SpinLock) = l.owned != 0
Base.trylock(l::SpinLock) = !islocked(l) && (l.owned = 1; true)
Base.unlock(l::SpinLock) = islocked(l) ? (l.owned = 0; nothing) : error("unlock count must match lock count")

# Spinning would never end, as the holder needs this thread.
function Base.lock(l::SpinLock)
    while !trylock(l)
        isempty(Base.SCHEDULER.ready) && !Base.SCHEDULER.has_timers &&
            error("deadlock: no task is left to unlock this SpinLock")
        yield()
    end
end

mutable struct Atomic{T}
    value::T
    Atomic{T}(value = zero(T)) where {T} = new{T}(value)
end

Atomic() = Atomic{Int}()
Base.getindex(x::Atomic) = x.value
Base.setindex!(x::Atomic, value) = (x.value = value; nothing)

atomic_fence() = nothing
atomic_xchg!(x::Atomic{T}, value::T) where {T} = (old = x.value; x.value = value; old)
atomic_cas!(x::Atomic{T}, expected::T, value::T) where {T} = x.value === expected ? atomic_xchg!(x, value) : x.value

Core.@each (name, op) (
    (atomic_add!, +), (atomic_sub!, -), (atomic_and!, &), (atomic_or!, |), (atomic_xor!, xor), (atomic_nand!, nand),
    (atomic_max!, max), (atomic_min!, min),
) begin
    name(x::Atomic{T}, value::T) where {T} = atomic_xchg!(x, op(x.value, value))
end

end
