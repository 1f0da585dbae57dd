# A function that reads and writes globals.
rate = 0.5
calls = 0
table = collect(1:100)
function charge(i)
    global calls += 1
    table[i % 100 + 1] * rate
end
function main(n)
    total = 0.0
    for i in 1:n
        total += charge(i)
    end
    println(calls, " ", round(Int, total))
end

main(2_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
