# Structs as text, by the default `show`.
struct Point
    x::Int
    y::Float64
end

struct Segment
    from::Point
    to::Point
    label::String
end

function main(n)
    total = 0
    for i in 1:n
        total += count('.', repr(Segment(Point(i, 0.5), Point(1, i / 4), "edge")))
    end
    println(total)
end

main(40_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
