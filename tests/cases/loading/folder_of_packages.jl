# Recorded with `julia --compiled-modules=existing`.
push!(LOAD_PATH, joinpath(@__DIR__, "data", "folder"))

using Shapes
import Shapes, Units as U
println(describe(Square(2)), " ", Shapes.Inner.unit(), " ", U.LENGTH, " ", Shapes.HOME)
println(parentmodule(Shapes), " ", fullname(Shapes.Inner), " ", pkgversion(Shapes), " ", pkgversion(U))
println(relpath(pathof(Shapes), @__DIR__), " ", relpath(pkgdir(Shapes.Inner, "ext"), @__DIR__))
display(Base.PkgId(Shapes))
println(Base.identify_package("Units") == Base.PkgId(U), " ", Base.find_package("Absent"))

println(Base.get_extension(Shapes, :ShapesSparseExt))
using SparseArrays
println(describe(spzeros(2, 2)), " ", Base.get_extension(Shapes, :ShapesSparseExt))

import Primes
println(Primes.SOURCE)

cause(e) = e isa LoadError ? cause(e.error) : e
for name in (:Undeclared, :Failing, :Misnamed, :Absent)
    try
        @eval using $name
    catch e
        println(typeof(e), " ", first(split(cause(e).msg, '\n')))
    end
end
