# Arithmetic on small `BigInt`s.
function main(n)
    x, modulus = big(3), big(10)^40 + 7
    for i in 1:n
        x = (x * x + i) % modulus
    end
    println(x)
end

main(600_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
