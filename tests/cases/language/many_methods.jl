# So many methods of one function are found through an index.
pick(x, y) = :any
for n in 1:450
    @eval pick(::Val{$n}, y) = $n
    n % 3 == 0 && @eval pick(x, ::Val{$n}) = -$n
end
pick(::Val{7}, y) = :replaced
pick(::Val{9}, ::Val{9}) = :both
pick(::Type{Int}, y) = :int
pick(::DataType, y::String) = :kind
pick(::Val{N}, y::Float64) where {N} = :float

outcome(args...) = try pick(args...) catch e; typeof(e) end
for args in ((Val(1), 0), (Val(450), 0), (Val(451), 0), (Val(7), 0), (0, Val(3)), (0, Val(4)), (Val(2), Val(3)),
             (Val(9), Val(9)), (Int, 0), (Float64, "a"), (Vector, 0), (Val(451), 1.0), (Val(1), 1.0))
    println(args, " ", outcome(args...))
end
println(length(methods(pick)), " ", length(methods(pick, (Val{6}, Int))), " ", length(methods(pick, (Val, Int))))
