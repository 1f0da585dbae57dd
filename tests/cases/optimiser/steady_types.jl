# Loops over globals whose types hold for a while, and then do not.
total, step, n = 0, 3, 300
for i in 1:n
    global total += step * i
    i == 100 && (global step = 0.5)
end
println(total)

retype(i) = i == 7 && (global scale = 1 // 2)
scale, product = 2, 1
for i in 1:10
    retype(i)
    global product = product * scale + i
end
println(product, " ", scale)

last_turn = 1
for i in 5:-1:1
    global last_turn = i == 1 ? last_turn * 1.5 : last_turn * 2
end
println(last_turn)

k, halves = 0, 4096
while k < 20
    global k += 1
    global halves = iseven(k) || k < 15 ? halves ÷ 2 + k : halves / 2
    k % 9 == 0 && println(k, " ", halves)
end
println(k, " ", halves)

squares, wide = 0, 1
for i in 1:n
    global squares += i^2
    global wide *= 3
end
println(squares, " ", wide)

seen, limits = 0, [1, 2, 3]
try
    for i in 1:n
        global seen += limits[i]
    end
catch e
    println(typeof(e), " ", seen)
end

shared, turns = 0, Channel(0)
@async for change in (1, 2.5, "x")
    put!(turns, 1)
    global shared = change
end
function watch()
    for i in 1:3
        print(shared == 0, " ", shared^2, " ")
        take!(turns)
        yield()
    end
end
watch()
println(shared)
