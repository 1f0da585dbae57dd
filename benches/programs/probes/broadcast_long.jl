# Fused broadcasts over long vectors.
function main(n)
    x, y = collect(1.0:1000.0), zeros(1000)
    for _ in 1:n
        y = 0.5 .* y .+ sqrt.(x)
    end
    println(round(Int, sum(y)))
end

main(3_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
