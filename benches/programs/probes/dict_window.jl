# A dictionary that is kept at one size, as a cache is.
function main(n)
    width = 4096
    recent = Dict(7919i => i for i in 1:width)
    total = 0
    for i in width+1:n
        total += pop!(recent, 7919(i - width))
        recent[7919i] = i
    end
    println(total)
end

main(600_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
