# 64-bit mixing.
function main(n)
    h = 0xcbf29ce484222325
    for i in 1:n
        h = (h ⊻ (i % UInt64)) * 0x00000100000001b3
        h ⊻= h >> 29
    end
    println(h)
end

main(1_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
