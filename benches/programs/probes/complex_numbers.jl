# Complex arithmetic.
function main(n)
    z, total = 0.1 + 0.2im, 0.0
    for _ in 1:n
        z = z * z + (-0.4 + 0.3im)
        total += abs(z)
    end
    println(round(Int, total))
end

main(2_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
