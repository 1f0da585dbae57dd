# Splitting and joining.
function main(n)
    line = "alpha,beta,gamma,delta,epsilon,zeta"
    total = 0
    for _ in 1:n
        total += length(join(reverse(split(line, ",")), " "))
    end
    println(total)
end

main(150_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
