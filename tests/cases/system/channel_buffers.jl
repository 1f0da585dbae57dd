# Buffers of several sizes, with several tasks at each end, keep their order and their limit.
for size in (1, 3, 64, Inf), T in (Int, Any)
    c = Channel{T}(size)
    putters = [@async(for i in 1:200
        put!(c, 1000k + i)
        i % 37 == 0 && yield()
    end) for k in 1:3]
    takers = [@async collect(c) for _ in 1:2]
    foreach(wait, putters)
    close(c)
    taken = fetch.(takers)
    in_order = all(issorted(filter(x -> x ÷ 1000 == k, items)) for items in taken, k in 1:3)
    println(size, " ", T, " ", sum(length, taken), " ", sum(sum(items; init=0) for items in taken), " ", in_order)
end

c = Channel{String}(2)
for round in 1:50
    put!(c, "a$round")
    put!(c, "b$round")
    round % 25 == 0 && println(isfull(c), " ", fetch(c))
    take!(c), take!(c)
end
put!(c, "last")
close(c)
println(take!(c), " ", try put!(c, "more") catch e; typeof(e) end)
