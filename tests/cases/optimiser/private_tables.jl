# Objects that a function keeps to itself for a while.
function squares(n)
    v = Int[]
    for i in 1:n
        i % 3 == 0 || push!(v, i * i)
    end
    return v
end
println(squares(0), squares(7), " ", sum(squares(1000)), " ", length(squares(1000)))

function pairs_pushed(n)
    v = Float64[]
    for i in 1:n
        push!(v, i)
        push!(v, -i / 2)
    end
    return v
end
println(sum(pairs_pushed(300)), " ", pairs_pushed(300)[end-3:end])

function out_of_range(i)
    v = [1, 2, 3]
    push!(v, 4)
    v[2] = 20
    return v[i]
end
try
    out_of_range(5)
catch e
    println(e.a, " ", e.i)
end

function caught_inside(i)
    v = [1, 2]
    push!(v, 3)
    try
        v[i]
    catch e
        push!(e.a, 4)
        return e.a === v, v
    end
end
println(caught_inside(9))

function shared_later(n)
    v = Int[]
    for i in 1:n
        push!(v, i)
    end
    m = reshape(v, 2, :)
    m[1, 1] = 100
    for i in 1:n
        push!(v, -i)
    end
    return v, m
end
println(shared_later(4))

function escapes_in_some_turn(n, keep)
    kept = Vector{Int}[]
    v = Int[]
    for i in 1:n
        push!(v, i)
        i == keep && push!(kept, v)
    end
    return kept, v, !isempty(kept) && kept[1] === v
end
println(escapes_in_some_turn(3, 2), escapes_in_some_turn(3, 0))

function one_for_each_turn(n)
    rows = Vector{Int}[]
    for i in 1:n
        row = Int[]
        for j in 1:i
            push!(row, j)
        end
        i == 4 && return rows, row
        push!(rows, row)
        pop!(row)
    end
    return rows, Int[]
end
println(one_for_each_turn(3), one_for_each_turn(9))

function as_queue(n)
    queue, total = [1], 0
    while !isempty(queue)
        x = popfirst!(queue)
        total += x + (isempty(queue) ? 0 : queue[end])
        2x <= n && push!(queue, 2x, 2x + 1)
    end
    return total
end
println(as_queue(500))

function counted(words)
    counts = Dict{String,Int}()
    for word in words
        counts[word] = get(counts, word, 0) + 1
    end
    return counts["a"], length(counts), counts["z"]
end
println(counted(["a", "z", "a"]))
try
    counted(["a"])
catch e
    println(e)
end

mutable struct Tally
    total::Int
    last::Any
end
function tallied(n)
    t = Tally(0, nothing)
    for i in 1:n
        t.total += i
        t.total > 20 && throw(t)
        t.last = isodd(i) ? i : string(i)
    end
    t.last = t
    return t.total, t.last === t
end
println(tallied(3))
try
    tallied(10)
catch t
    println(t)
end

println([[1, 2]; 2^60], [0.5; [1.5]; -0.0], [Int[]; 7], Real[[1, 2.5]; 3])
io = IOBuffer(maxsize=9)
print(io, 123456, 7.25, 8)
println(String(take!(io)))
io = IOBuffer()
print(io, typemin(Int), " ", 1e100, " ", SubString("héllo", 2, 4), " ", NaN)
seek(io, 1)
print(IOContext(io, :compact => true), 1 / 3, 55)
println(String(take!(io)))
