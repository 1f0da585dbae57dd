# Running and awaiting several tasks.

waitany(tasks; throw::Bool = true) = wait_for_group(tasks, false, false, throw)
waitall(tasks; failfast::Bool = true, throw::Bool = true) = wait_for_group(tasks, true, failfast, throw)

function wait_for_group(group, needs_all::Bool, failfast::Bool, throws::Bool)
    all(task -> task isa Task, group) || error("Expected an iterator of `Task` object")
    tasks = collect(Task, group)
    ended = Channel{Task}(Inf)
    foreach(task -> istaskdone(task) ? put!(ended, task) : after_task(() -> put!(ended, task), task), tasks)
    for _ in tasks
        has_failed = istaskfailed(take!(ended))
        (!needs_all || failfast && has_failed) && break
    end
    throws && any(istaskfailed, tasks) &&
        throw(CompositeException(Any[TaskFailedException(t) for t in tasks if istaskfailed(t)]))
    return filter(istaskdone, tasks), filter(!istaskdone, tasks)
end

const DEFAULT_WORKER_COUNT = 100

function asyncmap(f, collections...; ntasks = 0, batch_size = nothing)
    limit = ntasks isa Function ? ntasks() : ntasks
    limit isa Number && limit >= 0 ||
        throw(ArgumentError("ntasks must be specified as a positive integer or a 0-arg function. ntasks=$ntasks"))
    batch_size === nothing || batch_size isa Number && batch_size >= 1 ||
        throw(ArgumentError("batch_size must be specified as a positive integer. batch_size=$batch_size"))
    # Each cell holds the arguments of a call, and then its result.
    cells = Ref{Any}[]
    enlist(args...) = last(push!(cells, Ref{Any}(args)))
    shaped = length(collections) == 1 && collections[1] isa AbstractString ? map(enlist, collect(collections[1])) :
        map(enlist, collections...)
    batches = collect(Iterators.partition(cells, something(batch_size, 1)))
    count = min(length(batches), limit == 0 ? DEFAULT_WORKER_COUNT : Int(limit))
    workers = [schedule(Task(() -> work_through!(f, batches, batch_size !== nothing))) for _ in 1:count]
    failures = filter(!isnothing, map(fetch, workers))
    isempty(failures) || throw(first(failures))
    results = map(getindex, shaped)
    return length(collections) == 1 && collections[1] isa AbstractString ? String(results) : results
end

# Gives the exception that stopped it, if any.
function work_through!(f, batches::Vector, is_batched::Bool)
    try
        while !isempty(batches)
            batch = popfirst!(batches)
            arguments = map(getindex, batch)
            results = is_batched ? f(arguments) : (f(arguments[1]...),)
            foreach(setindex!, batch, results)
        end
    catch e
        empty!(batches)
        return capture_exception(e, catch_backtrace())
    end
end

asyncmap!(f, results, first, others...; options...) = copyto!(results, asyncmap(f, first, others...; options...))
