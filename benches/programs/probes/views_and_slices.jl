# Sums of views and copied slices.
function main(n)
    v = collect(1:1000)
    total = 0
    for i in 1:n
        at = i % 900 + 1
        total += sum(@view v[at:at+19]) + maximum(v[at:at+9])
    end
    println(total)
end

main(200_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
