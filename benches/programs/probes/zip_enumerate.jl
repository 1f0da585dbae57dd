# `zip` and `enumerate`.
function main(n)
    a, b = collect(1:1000), collect(1000:-1:1)
    total = 0
    for _ in 1:n, (i, (x, y)) in enumerate(zip(a, b))
        total += i * x - y
    end
    println(total)
end

main(2_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
