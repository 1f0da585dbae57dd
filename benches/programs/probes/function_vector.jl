# Calling the functions in a vector.
function main(n)
    steps = [x -> x + 1, x -> 2x, x -> x % 1009, abs]
    x = 1
    for _ in 1:n, f in steps
        x = f(x)
    end
    println(x)
end

main(700_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
