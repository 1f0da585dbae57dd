using InteractiveUtils

stable(x) = x + 1
unstable(x) = (y = x > 0 ? x : 0.0; y + 1)
scaled(x; by = 2) = x * by

println(last(@code_typed stable(1)), " ", last(@code_typed unstable(1)), " ", last(@code_typed scaled(1; by = 0.5)))
println(last(only(code_typed(stable, (Float32,)))), " ", code_typed(stable, (Int, Int)))

for f in (stable, unstable)
    for line in eachline(IOBuffer(sprint(code_warntype, f, (Int,))))
        startswith(line, r"MethodInstance|Arguments|Locals|Body|  [xy]::") && println(line)
    end
end
