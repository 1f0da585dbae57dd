# A dictionary with string keys.
function main(n)
    words = ["word$i" for i in 1:5000]
    d = Dict{String,Int}()
    for i in 1:2n
        w = words[i * 31 % 5000 + 1]
        d[w] = haskey(d, w) ? d[w] + 1 : 1
    end
    println(length(d), " ", maximum(values(d)))
end

main(800_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
