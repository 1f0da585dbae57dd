# The part of base/warm_up.jl for tasks, logging, files, Test and Dates.

using Dates, Test

fetch(@async 1), fetch(Threads.@spawn 1), schedule(@task 1), yield(), task_local_storage(:key, 1),
    lock(() -> 1, ReentrantLock())
@sync @async sleep(0.001)

for T in (Any, Int, String), size in (0, 2)
    channel = Channel{T}(c -> foreach(i -> put!(c, T === String ? "a" : i), 1:4), size)
    take!(channel), isopen(channel), collect(channel), close(Channel{T}(size))
end

try
    @sync @async error("e")
catch e
    sprint(showerror, e)
end

@time 1
@elapsed(1), time(), VERSION >= v"1.6", string(VERSION), get(ENV, "A", "b"), haskey(ENV, "A")
joinpath("a", "b"), basename("a"), dirname("a"), splitext("a.b"), normpath("a")

redirect_stderr(devnull) do
    @info "message" count = 1 text = "a"
    @warn "message"
end

# No file can have this name, but trying has the code inferred.
for attempt in (
    readlines, isfile, readdir, rm, mkpath, mktemp, mktempdir, tempname, path -> foreach(println, eachline(path)),
    path -> read(path, String), path -> write(path, "a"), path -> open(io -> println(io, "a"), path, "w"),
)
    try
        attempt("\0")
    catch
    end
end

@testset "outer" begin
    @testset "inner $i" for i in 1:1
        @test 1 == 1
        @test 1.0 ≈ 1.0 atol = 0.1
        @test isempty([]) && true
        @test_throws ErrorException error("e")
    end
end

for t in (Date(2000, 1, 1), DateTime(2000, 1, 1, 1, 1))
    println(t + Day(1)), string(t + Month(1)), println(t - t), t < t, dayname(t), year(t), Dates.format(t, "u d"),
        typeof(t)(string(t))
end

# The image must hold no coroutine, and each run must seed itself.
Base.roottask.coroutine = Base.roottask.storage = Base.RandomCore.ACTIVE.task = nothing
