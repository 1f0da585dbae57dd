# Parsing integers and floats.
function main(n)
    texts = [string(i * 37 % 10007) for i in 1:1000]
    total = 0.0
    for i in 1:3n
        t = texts[i % 1000 + 1]
        total += parse(Int, t) + parse(Float64, t)
    end
    println(round(Int, total))
end

main(300_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
