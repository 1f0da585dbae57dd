# Asking whether a value has a method.
function main(n)
    items = Any["ab", :name, [1, 2], nothing]
    total = 0
    for _ in 1:n, x in items
        total += applicable(length, x) + hasmethod(iterate, (typeof(x),))
    end
    println(total)
end

main(300_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
