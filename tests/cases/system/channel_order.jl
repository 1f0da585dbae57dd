attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
log = String[]
for size in (0, 1, 2)
    c = Channel{Int}(size)
    @sync begin
        @async (for i in 1:4; put!(c, i); push!(log, "p$i"); end; close(c))
        for name in ("a", "b")
            @async for i in c
                push!(log, "$name$i")
            end
        end
    end
    println(join(log, " "))
    empty!(log)
end

wrapping = Channel{String}(Inf)
for i in 1:20
    put!(wrapping, "x$i"); put!(wrapping, "y$i")
    print(take!(wrapping), " ")
end
close(wrapping)
println(collect(wrapping))

c = Channel{Int}(2)
display(c); put!(c, 1.0); display(c)
println(isready(c), isfull(c), isempty(c), fetch(c), eltype(c))
attempt(() -> put!(c, 1.5))
close(c, ArgumentError("why"))
attempt(() -> take!(c))
attempt(() -> take!(c))
attempt(() -> collect(c))
attempt(() -> Channel(-1))
attempt(() -> fetch(Channel()))
attempt(() -> collect(Channel(c -> error("producer"))))
source = Ref{Task}()
println(sum(Channel{Int}(c -> foreach(i -> put!(c, i), 1:4), 2; taskref = source, spawn = true)), istaskdone(source[]))
