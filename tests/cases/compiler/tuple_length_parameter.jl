# The length of a tuple is a static parameter that only the value can fix.
count_of(::NTuple{N,Int}) where {N} = N
unknown(x) = Base.inferencebarrier(x)

converted(t) = count_of(Dims(t))
asserted(t) = count_of(unknown(t)::Tuple{Vararg{Int}})
println(converted((0x01, 2)), asserted((1, 2, 3)), asserted(()))
