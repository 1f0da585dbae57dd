attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
using Base.Threads, Base.ScopedValues
total, squares = Atomic{Int}(0), zeros(Int, 4)
@threads for i in 1:4
    atomic_add!(total, i)
    squares[i] = i^2
end
println(total[], squares, atomic_cas!(total, 10, 1), atomic_max!(total, 5), total[], fetch(@spawn 1 + 1))
function failing()
    @threads :static for i in 1:1
        error("in loop")
    end
end
attempt(failing)

mutable struct Counter
    @atomic hits::Int
end
c = Counter(1)
println((@atomic c.hits += 2), " ", (@atomic c.hits max 7), " ", (@atomicswap c.hits = 0), " ", (@atomicreplace c.hits 0 => 4))
println((@atomic :monotonic c.hits), " ", (@atomic c.hits = 2.0), " ", (@atomiconce c.hits = 9))

const depth = ScopedValue(0)
const user = ScopedValue{String}()
println(with(() -> fetch(@async depth[]), depth => 1), depth[], isassigned(user), @with(user => "x", depth => 2.0, (user[], depth[])))
attempt(() -> user[])
println(depth, ScopedValues.get(user), ScopedValues.get(depth))

memory = AtomicMemory{Int}(undef, 2)
@atomic memory[1] = 1
println((@atomic memory[1] += 2), " ", (@atomicswap memory[1] = 4), " ", (@atomicreplace memory[1] 4 => 5), " ", @atomic memory[1])
