using LinearAlgebra, SparseArrays

struct Wrapped <: AbstractFloat
    value::Float64
end
Wrapped(x::Wrapped) = x
Base.promote_rule(::Type{Wrapped}, ::Type{<:Union{Float64,Int}}) = Wrapped
for op in (:+, :-, :*, :/)
    @eval Base.$op(a::Wrapped, b::Wrapped) = Wrapped($op(a.value, b.value))
end
for op in (:<, :<=, :(==))
    @eval Base.$op(a::Wrapped, b::Wrapped) = $op(a.value, b.value)
end
Base.:-(a::Wrapped) = Wrapped(-a.value)
Base.sqrt(a::Wrapped) = Wrapped(sqrt(a.value))
Base.Float64(a::Wrapped) = a.value
println(norm(Wrapped.([3, 4])).value)

v, A = sparsevec([1, 4], [2.0, 1], 5), sparse([1, 2], [2, 1], [1.0, 2], 3, 3)
foreach(println, (reverse(v), sort(-v), reverse(A), reverse(A; dims=2), v .* (1:5), A .* [1, 2, 3], A .* trues(3), A .* fill(2)))
A .= A .* (1:3)
println(A)
println([1 1; 1 0]^big(100))
println(:((+).(a, b)))
println(Base.Unicode.normalize("é"; stripmark=true), collect(Base.Unicode.graphemes("e\u301x")))
