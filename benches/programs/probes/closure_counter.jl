# A closure that assigns to what it captures.
function counter()
    count = 0
    () -> (count += 1)
end
function main(n)
    next = counter()
    total = 0
    for _ in 1:n
        total += next()
    end
    println(total)
end

main(3_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
