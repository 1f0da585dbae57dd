area(r::Real; scale = 1) = scale * r
area(w::T, h::T) where {T<:Real} = w * h
area(::String, rest::Symbol...) = :none
for m in sort(collect(methods(area)); by = m -> m.line)
    println(m.name, " ", m.module, " ", m.line, " ", m.nargs, " ", m.isva, " ", Base.method_argnames(m), " ", Base.kwarg_decl(m))
    println(first(split(repr(m), " @ ")))
end
println(length(methods(area, (Int, Any))), " ", which(area, (Int, Int)).line, " ", length(methods(area, Base)))
println(applicable(area, 1), applicable(area, 1, 1.0), applicable(area, "a", :b, :c), applicable(Int, 1.0))
println(hasmethod(area, Tuple{Int}, (:scale,)), hasmethod(area, Tuple{Int}, (:other,)), hasmethod(area, (Any,)))
println(Base.return_types(area, (Float64, Float64)), " ", Base.promote_op(area, Int), " ", Base.infer_return_type(area, (String,)))
println(@invoke(area(2::Real; scale = 3)), " ", invoke(area, Tuple{Real}, 2), " ", @invokelatest(area(2; scale = 4)))

left(::Int, y) = 1
left(x, ::Int) = 2
println(Base.isambiguous(methods(left)...))
Base.delete_method(which(left, (Int, String)))
println(left(1, 1), " ", length(methods(left)))

function define_and_call()
    @eval fresh(x) = x + 1
    return @invokelatest fresh(1)
end
println(define_and_call())
