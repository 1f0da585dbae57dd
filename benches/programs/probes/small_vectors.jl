# Arithmetic on vectors of three.
function main(n)
    position, velocity = [0.0, 0.0, 0.0], [1.0, 0.5, 0.25]
    for _ in 1:n
        velocity = velocity - 0.001 * position
        position = position + 0.01 * velocity
    end
    println(round(Int, 1000 * sum(position .^ 2)))
end

main(300_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
