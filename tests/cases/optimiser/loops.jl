# Loops whose checks are hoisted must fail, alias and shrink exactly as the plain ones do.
attempt(f, args...) = try println(f(args...)) catch e; println(typeof(e), e isa BoundsError ? e.i : "") end

function fill_to!(a, first, last, step)
    for i in first:step:last
        a[i+1] = i
    end
    return a
end
for bounds in ((0, 3, 1), (0, 4, 1), (-1, 2, 1), (3, 0, -1), (0, 5, 3), (0, typemax(Int), 1), (0, 3, 2^60), (2^60, 2^60 + 1, 1))
    a = zeros(Int, 4)
    attempt(fill_to!, a, bounds...)
    println(a)
end

function sum_while_popping!(a, pop)
    total = 0
    for i in 1:length(a)
        total += a[i]
        pop(a)
    end
    return total
end
attempt(sum_while_popping!, [1, 2, 3, 4], pop!)
attempt(sum_while_popping!, [1, 2, 3, 4], popfirst!)
attempt(sum_while_popping!, [1, 2, 3, 4], a -> resize!(a, 3))
attempt(sum_while_popping!, [typemax(Int), 2, 3], a -> push!(a, 0))

function reverse_by_swaps!(a, lo, hi)
    while lo < hi
        a[lo], a[hi] = a[hi], a[lo]
        lo += 1
        hi -= 1
    end
    return a
end
shifted = collect(0:5)
popfirst!(shifted)
attempt(reverse_by_swaps!, shifted, 1, 5)
attempt(reverse_by_swaps!, [true, false, false], 1, 3)
attempt(reverse_by_swaps!, [1.0, 2.0], 1, 2^50)

function row_sum(m, i, columns)
    total = 0.0
    for j in columns
        total += m[i, j]
    end
    return total
end
m = reshape(collect(1.0:12.0), 3, 4)
for (i, columns) in ((2, 1:4), (4, 1:3), (0, 2:3), (3, 2:5), (1, 4:-2:1), (9, 1:0))
    attempt(row_sum, m, i, columns)
end

# A key that only wrapping brings into range.
pick(a, x, y) = a[x[1]+y[1]]
attempt(pick, [10, 20, 30], [typemin(Int) + 2], [typemin(Int)])
attempt(pick, [10, 20, 30], [2^50], [3 - 2^50])
attempt(pick, [10, 20, 30], [2^50], [1])

function products(first, last)
    total = 0
    for i in first:last
        total += (i * i) ÷ 2 + i * first
    end
    return total
end
for first in (1, 2^24 - 2, 2^25, 2^32, 2^50 - 2, typemax(Int) - 3, typemin(Int))
    println(products(first, first + 3))
end

count_leaves(n, leaf) = n < 2 ? leaf : count_leaves(n - 1, leaf) + count_leaves(n - 2, leaf)
doubling(n) = n < 1 ? 1 : (x = doubling(n - 1); x + x)
fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
println((count_leaves(20, 2^55), doubling(52), doubling(63), fib(20), fib(-2^60)))

function seen_by_handler(a)
    total = 0
    try
        for i in 1:5
            total += 1
            total += a[i]
        end
    catch
        return -total
    end
    return total
end
println((seen_by_handler([1, 2, 3]), seen_by_handler([1, 2, 3, 4, 5])))

signed_zero(a, b) = (Float64(a * b), Float64(-a), Float64(a ÷ b), Float64(a % b))
println(signed_zero(0, -3))
