# Throwing and catching.
check(i) = i % 2 == 0 ? throw(ArgumentError("even")) : i
function main(n)
    total = 0
    for i in 1:n
        try
            total += check(i)
        catch e
            e isa ArgumentError || rethrow()
            total -= 1
        end
    end
    println(total)
end

main(400_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
