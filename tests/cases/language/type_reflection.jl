attempt(f) = try f() catch e; sprint(showerror, e) end
abstract type Shape{T} end
struct Point{T<:Real,N} <: Shape{T}
    coordinates::NTuple{N,T}
    label::Symbol
end
mutable struct Counter
    const name::String
    count::Int
end
struct Marker <: Shape{Int} end

P = Point{Int,2}
println(P.name.name, " ", P.name.module, " ", P.parameters, " ", P.types, " ", P.super, " ", P.name.wrapper)
println(Point.var, " ", Point.var.ub, " ", Point.var.lb, " ", Point.body.var.name, " ", supertype(Point))
println(Union{Int,String,Nothing}.a, " ", Base.uniontypes(Union{Int,String}), " ", Vararg{Int,2}.N)
println(fieldnames(Point), fieldnames(Tuple{Int,Int}), fieldnames(typeof((a = 1, b = 2))), fieldname(P, 2))
println(fieldtypes(P), fieldtypes(Counter), fieldtypes(Pair{Int}), " ", fieldtype(Point, :label))
println(fieldcount(NamedTuple{(:a, :b)}), " ", hasfield(Point, :label), " ", hasfield(P, :x), " ", hasproperty(1 => 2, :first))
println([Int(fieldoffset(Tuple{Int8,Int64,Int16,Int32}, i)) for i in 1:4], " ", sizeof(Point{Int8,3}), " ", sizeof(Counter))
println(isconst(Counter, :name), isconst(Counter, :count), isconst(P, 1), isconst(Base, :pi))
for T in (Int, Shape, Point, P, Counter, String, Symbol, Tuple{Int}, Union{Int,Nothing}, Marker)
    println(T, ": ", Int[isconcretetype(T), isabstracttype(T), isprimitivetype(T), isstructtype(T), ismutabletype(T), isbitstype(T), Base.issingletontype(T)])
end
println(typejoin(Int, Float64), " ", typejoin(P, Marker), " ", typejoin(Tuple{Int}, Tuple{Int,Int}), " ", typejoin(Int8, Int16, UInt8))
println(typeintersect(Shape{Int}, Point), " ", Base.promote_typejoin(Int, Nothing), " ", Base.nonnothingtype(Union{Int,Nothing}))
V = TypeVar(:V, Real)
println(UnionAll(V, Vector{V}), " ", UnionAll(V, Vector{V}) == Vector{<:Real}, " ", hash(UnionAll(V, Vector{V})) == hash(Vector{<:Real}))
println(Marker.instance, " ", isdefined(Marker, :instance), " ", isdefined(P, :instance), " ", nameof(Point), " ", parentmodule(Point))
println(attempt(() -> fieldcount(Real)))
println(attempt(() -> fieldname(P, 3)))
println(attempt(() -> sizeof(Real)))
println(attempt(() -> Point{String}))
println(attempt(() -> Point{Int,2,3}))
println(attempt(() -> Int{2}))
