# Regular expressions with captures.
function main(n)
    lines = ["user$i logged in at $(i % 24):$(i % 60)" for i in 1:100]
    total = 0
    for i in 1:n
        m = match(r"(\w+) logged in at (\d+):(\d+)", lines[i % 100 + 1])
        total += length(m[1]) + parse(Int, m[2])
    end
    println(total)
end

main(200_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
