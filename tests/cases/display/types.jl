struct Point; x::Int; y::Float64; end
struct Box{T,N}; value::T; end
struct Bounded{T<:Real,V<:AbstractVector{T}} end
module Shapes
export Square, area
struct Grid{T,N} end
struct Hidden end
const Square{T} = Grid{T,2}
area(x) = x
end
const IntBox = Box{Int,1}
const Either = Union{Point,Box{String,2}}
plain(x) = (show(stdout, MIME"text/plain"(), x); println())
for T in Any[
    Array{T,3} where T, Array{<:Real}, Array{T} where T<:Real, Array{Int}, Dict{K,Int} where K, Tuple{T,T} where T,
    Vector{T} where Int<:T<:Real, NTuple{3,Int}, NTuple{4,Int}, Tuple{Int,String,String,String,String,String},
    Tuple{Vararg{Int}}, NTuple, NTuple{N,Int} where N, @NamedTuple{a::Int, b}, NamedTuple{(:a,)}, NamedTuple,
    typeof(pairs((a = 1,))), AbstractVecOrMat{Int}, Union{Vector{Int},Matrix{Int},Nothing}, Type{Int}, Type, Type{<:Real},
    Union{Int,String,Missing,Float64,Point}, Vararg{Int,2}, Vararg{Int}, Vararg, Complex{Float64}, Complex{Int},
    Vector{Vector{T}} where T, Vector{Vector{T} where T}, Val{:a}, Val{'c'}, Val{(1, 2)}, Val{0x01}, Dict{<:Integer,>:Int},
    Pair{A,B} where {A,B<:A}, typeof(1:2.0), typeof(keys(Dict(1 => 2))), BitArray{1}, Union{T,Nothing} where T, Tuple,
    Tuple{}, Union{}, Box{Int,1}, Box{Int}, Box{<:Real,2}, Either, Union{Either,Int}, Bounded{Int}, Bounded,
    Shapes.Grid{Int,2}, Shapes.Grid{Int,3}, Shapes.Hidden, Vector{Shapes.Hidden}, typeof(sin), typeof(+), typeof(Shapes.area),
    Vector{<:Vector{<:Real}}, Vector{T} where T<:Vector, Vector{T} where T<:(Vector{S} where S<:Real),
    AbstractVector{<:AbstractString}, Matrix, Function, DataType, typeof(==(1)), Base.RefValue{Int}, Vector{Any},
    Dict{String,Vector{Int}}, Union{Int,Vector}, TypeVar(:T, Real), Vector.body, Int.name, Int.parameters, Dict.body.body,
    Tuple{Vector{T},S} where {T,S<:T}, typeof(Base.tail), Set{T} where T>:Int, typeof(Iterators.take(1:2, 1)),
]
    println(T)
end
foreach(plain, Any[Vector, Vector{Int}, Matrix{Vector{Int}}, Shapes.Square{Int}, Union{Int,Nothing}, typeof(plain), IntBox, Int, Either])
println(repr(Shapes.Hidden; context = :module => Shapes), " ", repr(Shapes.Hidden; context = :compact => true))
println(repr(Point; context = :module => nothing), " ", repr(Vector{Int}; context = :compact => false))
foreach(plain, Any[plain, tuple, Shapes.area, sin ∘ cos, !isodd, Returns(1), splat(+), Shapes, Base, Base.Iterators, undef])
println(Shapes.area, " ", repr(Shapes.area), " ", repr(+), " ", [sin, cos], " ", (+) ∘ abs, " ", ==(1), " ", Colon(), " ", repr(:), " ", !(sin ∘ cos))
