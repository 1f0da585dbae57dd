# A stencil over a matrix.
function main(n)
    grid = [Float64(i * j % 7) for i in 1:130, j in 1:130]
    for _ in 1:n, j in 2:129, i in 2:129
        grid[i, j] = (grid[i-1, j] + grid[i+1, j] + grid[i, j-1] + grid[i, j+1]) / 4
    end
    println(round(Int, 1000 * grid[60, 60]))
end

main(100 ÷ parse(Int, get(ENV, "SHRINK", "1")))
