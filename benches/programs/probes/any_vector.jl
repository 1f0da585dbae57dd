# A vector made as `[]`.
function main(n)
    total = 0
    for _ in 1:n
        v = []
        for i in 1:500
            push!(v, i)
        end
        for x in v
            total += x
        end
        total += sum(v)
    end
    println(total)
end

main(2_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
