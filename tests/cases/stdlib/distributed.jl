using Distributed

offset = 10
@everywhere using Statistics
@everywhere shifted(x) = x + $offset
println((nprocs(), nworkers(), myid(), workers(), procs()))
println(pmap(shifted, [1 2; 3 4]), pmap(+, 1:2, 3:4), pmap(x -> x > 1 ? error("no") : x, 1:2; on_error=identity))
total = @distributed (+) for (i, x) in collect(enumerate(2:4))
    i * x
end
println(total)
squares = zeros(Int, 3)
@sync @distributed for i in 1:3
    squares[i] = i^2
end
println(squares)
println(fetch(@spawnat :any mean(squares)), " ", @fetch(1 + 1), " ", remotecall_fetch(round, 1, 1.26; digits=1))
println(typeof(fetch(remotecall(sqrt, 1, -1))))
try
    remotecall_fetch(sqrt, 1, -1)
catch e
    println(typeof(e), " ", typeof(e.captured.ex))
end
results = RemoteChannel(() -> Channel{Int}(2))
remote_do(channel -> (foreach(i -> put!(channel, i), 1:3); close(channel)), 1, results)
println([take!(results) for _ in 1:3])
