# Vectors, tuples, pairs, dictionaries and sets as text.
function main(n)
    total = 0
    for i in 1:n
        total += length("$([i, 2, 3]) $((i, "a", 2.5)) $([[i], [1, 2]])")
        total += count(isdigit, string(Dict("k" => i), Set([i]), (id = i, name = "x")))
    end
    println(total)
end

main(30_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
