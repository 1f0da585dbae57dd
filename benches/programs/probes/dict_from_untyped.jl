# A `Dict` from pairs, and from a generator, of unknown types.
function main(n)
    entries = []
    for k in 1:12
        push!(entries, "key$k" => k)
    end
    total = 0
    for i in 1:n
        doubled = Dict(key => 2value for (key, value) in entries)
        total += Dict(entries)["key3"] + doubled["key5"]
    end
    println(total)
end

main(60_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
