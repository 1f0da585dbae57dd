a, b = collect(1.0:5.0), zeros(5)
@views @. b[2:end-1] = (a[1:end-2] + a[3:end]) / 2
println(b)
@views @. b[begin:2] += a[end] * a[4:5]
println(b)
@. @views b[1:2] = a[2:3]^2
println(b)
