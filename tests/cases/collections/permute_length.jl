for p in ([2, 1], [2], [4, 1, 2, 3])
    v = [1, 2, 3, 4]
    try permute!(v, p) catch e; print(typeof(e), " ") end
    println(v)
end
