# Loops over what is likely to be a range of integers, and sometimes is not.
n = 3
function visit()
    seen = []
    for i in 1:n, j in i:n
        j == 3 && continue
        push!(seen, (i, j))
        length(seen) == 7 && break
    end
    return seen
end
println(visit())
for value in (2.5, 0, 0.5, 0x02, big(2), 100, 5 // 2)
    global n = value
    println(visit())
end

source = 2:3:9
total() = (s = 0; for x in source; s += x; end; s)
for value in (2:3:9, 9:-2:0, [1.5, 2], (), 1:0, Set([4]), 7, typemax(Int)-2:1:typemax(Int), Iterators.take(Iterators.cycle(1:2), 5))
    global source = value
    print(total(), " ")
end
source = nothing
println(try total() catch e; typeof(e) end)

# The arrays change, and change their types, on the way.
n, a = 200, 0.5
x, y = collect(1.0:n), zeros(n)
for i in 1:n
    y[i] = a * x[i] + y[max(i - 1, 1)]
    i == 50 && (global x = Any[1:n;])
    i == 100 && (global y = copy(y) .+ 1)
    i == 150 && (global a = 2)
end
println(sum(y))
for pass in 1:3
    for i in 2:n-1
        y[i] = x[i-1] + x[i+1]
    end
    global x, y = y, x
end
println(sum(x), " ", sum(y))
try
    for i in 1:n+1
        y[i] = i
    end
catch e
    println(typeof(e), " ", y[end])
end

scale = 2
for value in (2, 0.5, 1 // 2, true)
    global scale = value
    println([scale * i for i in 1:3], [scale * i * j for i in 1:2, j in 1:1], [i < 3 ? scale : "s" for i in 1:3], [scale for _ in fill(0)])
end
println(sum(Any[1:40;]), " ", sum(Any[1:40; 0.5]), " ", sum(Any[typemax(Int); 1:20]), " ", sum(Any[1:20; true]))
