# Making tasks, and asking about them.

function Task(@nospecialize(f), reserved_stack::Int = 0)
    task = Task(f, current_task().scope, false)
    native(:hold_world, Nothing, task)
    return task
end

@inline function getproperty(task::Task, name::Symbol)
    name === :state && return istaskfailed(task) ? :failed : istaskdone(task) ? :done : :runnable
    name === :exception && return getfield(task, :_isexception) ? getfield(task, :result) : nothing
    name === :backtrace && return istaskfailed(task) ? getfield(task, :failures)[end].backtrace : nothing
    return getfield(task, name)
end

istaskstarted(task::Task) = getfield(task, :started)
istaskdone(task::Task) = getfield(task, :_state) != RUNNABLE
istaskfailed(task::Task) = getfield(task, :_state) == FAILED
task_result(task::Task) = task.result

# Julu's values have no addresses, so an identity stands in for one.
address_text(@nospecialize(x)) = "@" * repr(objectid(x))

@cold function show(io::IO, task::Task)
    put(io, "Task (", task.state, task.started && !istaskdone(task) ? ", started" : "", ") ", address_text(task))
end

function wait_until_done(task::Task)
    task === current_task() && throw_violation("deadlock detected: cannot wait on current task")
    while !istaskdone(task)
        wait_in(task.waiters)
    end
end

function wait(task::Task; throw::Bool = true)
    wait_until_done(task)
    throw && istaskfailed(task) && Core.throw(TaskFailedException(task))
    return nothing
end

fetch(task::Task) = (wait(task); task.result)
fetch(@nospecialize(x)) = x

# Runs `f()` in a new task once `task` has ended.
after_task(@nospecialize(f), task::Task) = (push!(istaskdone(task) ? SCHEDULER.ready : task.waiters, Task(f)); nothing)

function get_task_tls(task::Task)
    task.storage === nothing && (task.storage = IdDict{Any,Any}())
    return task.storage::IdDict{Any,Any}
end

task_local_storage() = get_task_tls(current_task())
task_local_storage(key) = task_local_storage()[key]
task_local_storage(key, value) = task_local_storage()[key] = value

function task_local_storage(body::Function, key, value)
    storage = task_local_storage()
    had_key, previous = haskey(storage, key), get(storage, key, nothing)
    storage[key] = value
    try
        return body()
    finally
        had_key ? storage[key] = previous : delete!(storage, key)
    end
end

thunk_tree(source::LineNumberNode, body) = Expr(:->, Expr(:tuple), Expr(:block, source, body))

macro task(ex)
    return :(Task($(esc(thunk_tree(__source__, ex)))))
end

# Replaces each `$x` by a variable, and adds the variable's assignment to `bindings`.
function lift_interpolations!(bindings::Vector{Any}, @nospecialize(tree))
    tree isa Expr && tree.head !== :quote && tree.head !== :macrocall || return tree
    if tree.head === :$
        name = gensym()
        push!(bindings, Expr(:(=), name, tree.args[1]))
        return name
    end
    lifted = Expr(tree.head)
    for arg in tree.args
        push!(lifted.args, lift_interpolations!(bindings, arg))
    end
    return lifted
end

# `@sync` binds this to the list of what it is to wait for.
const sync_varname = Symbol("##sync#")

# Code that schedules the task `make(() -> ex)`.
function spawn_tree(source::LineNumberNode, @nospecialize(ex), @nospecialize(make))
    bindings = Any[]
    thunk = thunk_tree(source, lift_interpolations!(bindings, ex))
    isempty(bindings) || (thunk = Expr(:let, Expr(:block, bindings...), thunk))
    return :(schedule($(synced_tree(Expr(:call, make, esc(thunk))))))
end

function synced_tree(@nospecialize(waitable))
    list = esc(sync_varname)
    return quote
        let item = $waitable
            $(Expr(:islocal, list)) && push!($list, item)
            item
        end
    end
end

macro async(ex)
    return spawn_tree(__source__, ex, Task)
end

macro sync_add(ex)
    return synced_tree(esc(ex))
end

macro sync(block)
    list = esc(sync_varname)
    return quote
        let $list = Any[]
            local value = $(esc(block))
            sync_end($list)
            value
        end
    end
end

# The list may grow meanwhile, as a task can start others.
function sync_end(items::Vector{Any})
    failures = Any[]
    for item in items
        try
            item isa Task ? wait(item) : @lazily wait(item)
        catch e
            item isa Task && !istaskdone(item) && rethrow()
            push!(failures, e)
        end
    end
    isempty(failures) || throw(CompositeException(failures))
    return nothing
end
