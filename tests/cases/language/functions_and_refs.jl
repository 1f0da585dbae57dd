attempt(f) = try f() catch e; sprint(showerror, e) end
println((sqrt ∘ abs ∘ -)(1, 5), " ", (!isodd)(2), " ", !(!isodd) === isodd, " ", 4 |> sqrt |> Int, " ", Returns(1)(2; a = 3))
println(Base.Fix1(-, 1)(3), " ", Base.Fix2(-, 1)(3), " ", Base.Fix{3}(tuple, :c)(1, 2, 4), " ", splat(+)((1, 2)), " ", filter(!=(2), 1:3))
println(attempt(() -> Base.Fix{3}(tuple, :c)(1)))
println(typeof(==(1)), " ", typeof(Returns(Int)), " ", Base.Fix2(round, RoundUp)(1.2))

r = Ref{Float64}(1)
r[] += 1
a = [1, 2]
Ref(a, 2)[] = 5
println(r, " ", isassigned(Ref{String}()), " ", a, " ", in.(1:3, Ref(a)), " ", eltype(r), size(r))
println(something(nothing, Some(nothing), 1), " ", Some(1) == Some(1.0), " ", convert(Union{Nothing,Float64}, 1), " ", [1, nothing])
println(attempt(() -> convert(Nothing, 1)), " ", promote_type(Union{Nothing,Int}, Float64))
println(attempt(() -> ((p, q, s) = Set([1]))))
