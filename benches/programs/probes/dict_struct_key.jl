# A dictionary whose keys are structs.
struct Cell
    row::Int
    column::Int
end
function main(n)
    d = Dict{Cell,Int}()
    for i in 1:n
        k = Cell(i % 101, i % 37)
        d[k] = get(d, k, 0) + 1
    end
    println(length(d))
end

main(500_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
