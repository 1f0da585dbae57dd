# Distributed computing with the one process there is, which is then also the only worker.
module Distributed

export @distributed, @everywhere, @fetch, @fetchfrom, @spawnat, Future, ProcessExitedException, RemoteChannel, RemoteException,
    addprocs, myid, nprocs, nworkers, pmap, procs, remote_do, remotecall, remotecall_fetch, remotecall_wait, workers

myid() = 1
nprocs() = 1
nworkers() = 1
procs() = [1]
workers() = [1]

addprocs(args...; options...) = error("`addprocs` is not supported: Julu runs in one process")

struct ProcessExitedException <: Exception
    worker_id::Int
end

struct RemoteException <: Exception
    pid::Int
    captured::CapturedException
end

Base.showerror(io::IO, e::RemoteException) = showerror(io, e.captured)

check_process(id::Integer) = id == 1 || error("no process with id $id exists")

# The result of a call, or its failure as a value.
function outcome(f, args...; options...)
    try
        return f(args...; options...)
    catch e
        return RemoteException(1, CapturedException(e, catch_backtrace()))
    end
end

struct Future
    result::Channel{Any}
end

Future(id::Integer=1) = (check_process(id); Future(Channel{Any}(1)))

Base.isready(future::Future) = isready(future.result)
Base.wait(future::Future) = (wait(future.result); future)
# As in Julia, a local call that failed gives its `RemoteException` as a value.
Base.fetch(future::Future) = fetch(future.result)

function Base.put!(future::Future, value)
    isready(future) && error("Future can be set only once")
    put!(future.result, value)
    return future
end

struct RemoteChannel{T<:AbstractChannel}
    channel::T

    function RemoteChannel(make::Function, id::Integer=1)
        channel = remotecall_fetch(make, id)
        return new{typeof(channel)}(channel)
    end
end

RemoteChannel(id::Integer=1) = RemoteChannel(() -> Channel{Any}(1), id)

for f in (:take!, :fetch, :isready, :isopen, :isempty, :close, :iterate)
    @eval Base.$f(remote::RemoteChannel, args...) = $f(remote.channel, args...)
end
Base.put!(remote::RemoteChannel, value) = (put!(remote.channel, value); remote)
Base.wait(remote::RemoteChannel) = (wait(remote.channel); remote)
Base.eltype(::Type{RemoteChannel{T}}) where {T} = eltype(T)
Base.IteratorSize(::Type{<:RemoteChannel}) = Base.SizeUnknown()

function remotecall(f, id::Integer, args...; options...)
    future = Future(id)
    schedule(Task(() -> put!(future, outcome(f, args...; options...))))
    return future
end

function remotecall_fetch(f, id::Integer, args...; options...)
    check_process(id)
    result = outcome(f, args...; options...)
    return result isa RemoteException ? throw(result) : result
end

remotecall_wait(f, id::Integer, args...; options...) = wait(remotecall(f, id, args...; options...))

function remote_do(f, id::Integer, args...; options...)
    check_process(id)
    errormonitor(schedule(Task(() -> f(args...; options...))))
    return nothing
end

process_id(id) = id === :any ? 1 : id

macro spawnat(id, ex)
    return Base.synced_tree(:(remotecall(() -> $(esc(ex)), process_id($(esc(id))))))
end

macro fetchfrom(id, ex)
    return :(remotecall_fetch(() -> $(esc(ex)), process_id($(esc(id)))))
end

macro fetch(ex)
    return :(remotecall_fetch(() -> $(esc(ex)), 1))
end

function evaluate_on(ids, ex)
    for id in ids
        check_process(id)
        Core.eval(Main, ex)
    end
    return nothing
end

macro everywhere(ids, ex)
    return :(evaluate_on($(esc(ids)), $(esc(Expr(:quote, ex)))))
end

macro everywhere(ex)
    return :(evaluate_on(1, $(esc(Expr(:quote, ex)))))
end

macro distributed(args...)
    1 <= length(args) <= 2 || throw(ArgumentError("wrong number of arguments to @distributed"))
    loop = args[end]
    Meta.isexpr(loop, :for) && Meta.isexpr(loop.args[1], :(=)) || error("malformed @distributed loop")
    variable, items = loop.args[1].args
    body = esc(Expr(:->, Expr(:tuple, variable), loop.args[2]))
    length(args) == 2 && return :(mapfoldl($body, $(esc(args[1])), $(esc(items))))
    return Base.synced_tree(:(errormonitor(schedule(Task(() -> foreach($body, $(esc(items))))))))
end

# With one worker, `distributed` and `batch_size` change nothing.
function pmap(f, items...; distributed=true, batch_size=1, on_error=nothing, retry_delays=[], retry_check=nothing)
    function handled(args...)
        try
            return f(args...)
        catch e
            on_error === nothing && rethrow()
            return on_error(e)
        end
    end
    return asyncmap(isempty(retry_delays) ? handled : retry(handled; delays=retry_delays, check=retry_check), items...; ntasks=1)
end

end
