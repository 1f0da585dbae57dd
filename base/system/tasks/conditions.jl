# Waiting for something that another task announces.

struct GenericCondition{L<:AbstractLock}
    waitq::TaskQueue
    lock::L
    GenericCondition{L}(l::L = L()) where {L<:AbstractLock} = new{L}(TaskQueue(), l)
end

GenericCondition(l::AbstractLock) = GenericCondition{typeof(l)}(l)

const Condition = GenericCondition{AlwaysLockedST}

Core.@each f (lock, unlock, trylock, islocked, assert_havelock) begin
    f(c::GenericCondition) = f(c.lock)
end

lock(f, c::GenericCondition) = lock(f, c.lock)
isempty(c::GenericCondition) = isempty(c.waitq)

function wait(c::GenericCondition; first::Bool = false)
    assert_havelock(c)
    first ? pushfirst!(c.waitq, current_task()) : push!(c.waitq, current_task())
    c isa Condition && return wait()
    token = unlockall(c.lock)
    try
        return wait()
    finally
        relockall(c.lock, token)
    end
end

notify(c::GenericCondition, @nospecialize(value = nothing); all::Bool = true, error::Bool = false) =
    notify(c, value, all, error)
function notify(c::GenericCondition, @nospecialize(value), all::Bool, error::Bool)
    assert_havelock(c)
    return notify_queue!(c.waitq, value, all, error)
end
notify_error(c::GenericCondition, @nospecialize(e)) = notify(c, e, true, true)

@cold show(io::IO, c::GenericCondition) =
    c isa Condition ? put(io, "Condition()") : put(io, GenericCondition, "(", c.lock, ")")

mutable struct Event
    const notify::GenericCondition{ReentrantLock}
    const autoreset::Bool
    set::Bool
    Event(autoreset::Bool = false) = new(GenericCondition{ReentrantLock}(), autoreset, false)
end

function wait(event::Event)
    event.set ? event.set = !event.autoreset : wait_in(event.notify.waitq)
    return nothing
end

function notify(event::Event)
    woken = notify_queue!(event.notify.waitq, nothing, !event.autoreset, false)
    event.set = !event.autoreset || woken == 0
    return nothing
end

reset(event::Event) = (event.set = false; nothing)
