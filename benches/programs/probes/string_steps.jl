# Strings indexed backwards and by steps.
function main(n)
    total = 0
    for i in 1:n
        text = string(i, "0110", i % 7)
        total += (text == text[end:-1:1]) + count('1', text[1:2:end])
    end
    println(total)
end

main(400_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
