# What packages use, though Base and LinearAlgebra do not export it.
using LinearAlgebra
const LA = LinearAlgebra

println(Base.OrderStyle.((1, "a", [1])), Base.ArithmeticStyle.((1, 1.0, "a")), Base.RangeStepStyle.((1:2, 0.1:0.2)))
sizes = (Base.HasLength(), Base.HasShape{2}(), Base.IsInfinite(), Base.SizeUnknown())
println([(Iterators.zip_iteratorsize(a, b), Iterators.take_iteratorsize(a)) for a in sizes for b in sizes])
println(Base.mapany(-, 1:2), Base._sub2ind((2, 3), 2, 2), Base._ind2sub((2, 3), 5), Base._tablesz(17), Base.Sort.midpoint(2, 7))
println(Base.IteratorsMD.split(CartesianIndex(1, 2, 3), Val(1)), Base.PermutedDimsArrays.genperm((:a, :b), (2, 1)))
println(Base.heads((1, 2), (3,)), Base.tails((1, 2), (3,)), Base.merge_names((:a, :b), (:c, :a)), Base.diff_names((:a, :b), (:a,)))
println(Base.merge_types((:a, :b), typeof((a=1, b=2)), typeof((b=1.0,))), Base._counttuple(Tuple{Int,Int}))
println(Base.exponent_raw_max(Float32), Base.exponent_half(Float64), Base.BitInteger_types, Base.FastMath.pow_fast(2.0, 3))
println(Base.prompt(IOBuffer("\n"), stdout, "Name"; default="none"), Base.prompt(IOBuffer(), devnull, "Name"))
io = IOBuffer()
print(io, "abc")
println(String(io.data[1:io.ptr-1]))

A, x = [4.0 1 2; 0.5 3 1; 1 -1 5], [1.0, 2, 3]
println(LA.symmetric(A, :L), LA.hermitian(2 + 0im), LA.symmetric_type(Matrix{Int}), LA.haszero.((Int, String, Real)))
println(LA.fillstored!(UpperTriangular(copy(A)), 7), LA.copytri!(copy(A), 'U'), LA.inertia(bunchkaufman([1.0 2; 2 1])))
println(LA.norm1(x), LA.opnormInf(A), LA.copy_similar(Diagonal(1:2), Float32), LA.zeroslike(Matrix{Int}, 1, 2))
for result in (
    BLAS.symv('L', 2.0, A, x), BLAS.symm('R', 'U', A, A), BLAS.syr!('U', 2.0, x, copy(A)), triu(BLAS.syrk('U', 'T', 1.0, A)),
    tril(BLAS.herk('L', 'N', im * A)), triu(BLAS.syr2k('U', 'N', A, A .+ 1)), BLAS.trmv('U', 'T', 'U', A, x), BLAS.trsv('L', 'N', 'N', A, x),
    BLAS.trmm!('R', 'L', 'N', 'N', 2.0, A, copy(A)), BLAS.trsm('R', 'U', 'N', 'N', 2.0, A, A), BLAS.dot(2, x, 2, x, 1), BLAS.scal(2, 3.0, x, 2),
)
    println(round.(result; digits=6) .+ 0)
end
