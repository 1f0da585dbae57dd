# Loops that run as whole-loop kernels, and the ways in which a kernel has to stop.
digest(v) = foldl((h, x) -> (31h + reinterpret(UInt64, Float64(x)) % 1000003) % 1000000007, v; init=UInt64(0))
floats(n) = [(i * i % 97 - 40) / 7 for i in 1:n]
ints(n) = [i * i % 101 - 50 for i in 1:n]

function axpy!(y, a, x)
    for i in eachindex(x)
        y[i] += a * x[i]
    end
    return y
end

function dot_loop(x, y)
    s = 0.0
    for i in eachindex(x)
        s += x[i] * y[i]
    end
    return s
end

function shifted!(y, x, shift, range)
    for i in range
        y[i] = 2x[i+shift] + 1
    end
    return y
end

function two_stores!(a, b, shift, n)
    for i in 1:n
        a[i] = i
        b[i+shift] = -i
    end
    return a
end

function store_then_load!(a, b, out)
    for i in eachindex(out)
        a[i] = i / 2
        out[i] = b[i] + 1
    end
    return out
end

function scatter!(counts, keys)
    for i in eachindex(keys)
        counts[keys[i]] += i
    end
    return counts
end

function census(x)
    low, high, odd, last_negative, all_small = x[1], x[1], 0, 0, true
    for i in eachindex(x)
        low, high = min(low, x[i]), max(high, x[i])
        x[i] < 0 && (last_negative = i)
        isodd(i) && x[i] > 0 && (odd += 1)
        all_small &= x[i] < 50
    end
    return low, high, odd, last_negative, all_small
end

function positives(x)
    out, n = similar(x), 0
    for value in x
        value > 0 || continue
        n += 1
        out[n] = value * value - 3value
    end
    return resize!(out, n)
end

function powers(n, scale)
    total = 0
    for i in 1:n
        total += i * i * scale % 1000 + i * scale
    end
    return total
end

function roots!(out, x)
    for i in eachindex(x)
        out[i] = sqrt(x[i]) + log(x[i] + 1)
    end
    return out
end

function smooth(x)
    level, i = 0.0, 1
    while i <= length(x)
        level = 0.5level + (x[i] * x[i] - 3x[i] + 1) / (abs(x[i]) + 2) * (x[i] - 1) / (x[i] * x[i] + 1)
        i += 1
    end
    return level, i
end

function eliminate!(A, k)
    for j in k+1:size(A, 2), i in size(A, 1):-1:k+1
        A[i, j] -= A[i, k] * A[k, j]
    end
    return A
end

function guarded(x)
    s = 0.0
    for i in 1:length(x)+40
        i <= length(x) && (s += x[i] * x[i])
    end
    return s
end

for n in (0, 1, 30, 127, 128, 129, 1000)
    x, k = floats(n), ints(n)
    println(n, ": ", digest(axpy!(floats(n), 0.3, x)), " ", digest(axpy!(x, 2.0, x)), " ", dot_loop(x, floats(n)))
    println(digest(positives(x)), " ", digest(positives(k)), " ", smooth(x), " ", guarded(x), " ", powers(n, 7))
    n > 0 && println(census(floats(n)), census(k), census([floats(n); NaN; floats(n)]))
    println(digest(x .* 2 .- k), " ", count(x .> k), " ", digest([i * -1.0 for i in -n:n]), " ", digest(Float32.(x) ./ 3))
    println(sum(i^2 for i in k if i % 3 == 1; init=0), " ", sum(a * b for (a, b) in zip(k, k); init=0), " ", count(iseven, k))
    println(digest(reinterpret(Float64, complex.(x, 1) .* (2 + im))), " ", digest(map(i -> (i & 255) ⊻ (i >> 2), k)))
end

for shift in (-200, -3, -1, 0, 1, 5), range in (201:700, 700:-1:201, 201:3:700)
    x = floats(800) ./ 1e200
    print(digest(shifted!(x, x, shift, range)), " ")
end
println()
for shift in (0, 1, 60)
    a, b = zeros(Int, 400), floats(300)
    print(digest(two_stores!(a, a, shift, 300)), " ", digest(store_then_load!(b, b, zeros(300))), " ")
end
println(digest(scatter!(zeros(Int, 101), ints(1000) .+ 51)), " ", digest(scatter!(zeros(Int, 500), collect(500:-1:1))))
println(digest(eliminate!(reshape(floats(200 * 6), 200, 6), 2)))

# Integers that leave the range of doubles on the way.
println(powers(1000, 10^9), " ", powers(1000, 10^13), " ", powers(1000, -3), " ", powers(600_000, 1))
println(sum(x * 3 for x in [ints(200); typemax(Int); ints(200)]))

# An error comes at its own turn, after every turn before it.
out = zeros(500)
for attempt in (() -> roots!(out, [1.0:300; -1; 1:199]), () -> shifted!(out, floats(400), 0, 1:500))
    try
        attempt()
    catch e
        println(typeof(e), " ", findlast(!iszero, out))
    end
end
