export AbstractChannel, AtomicMemory, CapturedException, Channel, CompositeException, Condition, InvalidStateException,
    Lockable, OncePerProcess, OncePerTask, OncePerThread, ReentrantLock, Task, TaskFailedException,
    Threads, Timer, asyncmap, asyncmap!, bind, current_task, errormonitor, fetch, isfull, islocked, isready, istaskdone,
    istaskfailed, istaskstarted, lock, notify, put!, schedule, sleep, task_local_storage, timedwait, trylock, unlock,
    wait, waitall, waitany, yield, yieldto, modifyfield!, modifyglobal!, modifyproperty!, replacefield!, replaceglobal!,
    replaceproperty!, setfieldonce!, setglobalonce!, setpropertyonce!, swapfield!, swapglobal!, swapproperty!, @async,
    @atomic, @atomiconce, @atomicreplace, @atomicswap, @lock, @sync, @task
public AbstractLock, Event, Semaphore, acquire, release

Core.include(Base, "scheduler.jl")
Core.include(Base, "task.jl")
Core.include(Base, "locks.jl")
Core.include(Base, "conditions.jl")
Core.include(Base, "timers.jl")
Core.include(Base, "channels.jl")
Core.include(Base, "failures.jl")
Core.include(Base, "groups.jl")
Core.include(Base, "scoped_values.jl")
Core.include(Base, "atomics.jl")
Core.include(Base, "threads.jl")
public ScopedValues
