# A type that is shown often gets code of its own, which must write the same text.

struct Point
    x::Int
    y::Float64
end

mutable struct Link
    name::String
    next::Union{Nothing,Link}
end

mutable struct Partial
    set::Int
    unset::Vector{Int}
    Partial() = new(1)
end

struct Wide{T}
    a::T; b::T; c::Char; d::Symbol; e::Bool; f::Nothing; g::Missing; h::UInt8; i::Float32; j::Any
end

struct Tag
    n::Int
end

function texts(x)
    return (repr(x), string(x), repr(x; context = :compact => true), repr(x; context = :limit => true),
        repr(x; context = :typeinfo => typeof(x)))
end

function check(x)
    before = texts(x)
    for _ in 1:500
        texts(x)
    end
    after = texts(x)
    println(after == before, " ", join(unique(after), "   "))
end

ring = Link("a", nothing)
ring.next = Link("b", ring)
nest = Any[1]
push!(nest, (nest, 2))

for x in Any[
    [1, 2], [1 / 3, 2.0], ["a\n", "\$"], ['a'], [:a, Symbol("b c")], [true, false], Any[1, "a", 1 / 3, [true]], Int[], [0x01],
    Float32[1.5], [1, nothing], [1, missing], [[1], Int[]], [[true]], collect(1:30), string.(1:25), Vector{String}(undef, 2),
    [1 2; 3 4], [1.5 1 / 3], reshape(1:8, 2, 2, 2) .+ 0, fill(1), reshape([1, 2], 2, 1), view([1, 2, 3], 1:2),
    (), (1,), (1, 2), (1, "a", 1 / 3), (true, 1.5f0), ntuple(i -> i / 2, 11), [(true, 1.5f0)], (Int, [Int]),
    (a = 1,), (a = 1 / 3, var"b c" = "x"), NamedTuple{(:a,),Tuple{Any}}((1,)), [(a = true,)],
    1 => 2, "a" => (1 => 2), (+) => 1, Pair{Any,Int}(1, 2), Pair{Any,Int}[1 => 2], [1 => true],
    Dict("a" => 1), Dict{Symbol,Any}(:a => [1.5]), Dict(1 => true), Dict{Int,Int}(), keys(Dict(1 => 2)), Set([1]), Set([true]),
    Set{Int}(), 1:3, 1:2:5, 0:0.5:1, CartesianIndex(1, 2), nothing, missing, Vector{Int},
    Point(1, 1 / 3), [Point(1, 2)], Dict(1 => Point(1, 2)), Partial(), ring, nest,
    Wide(1, 2, 'c', :d, true, nothing, missing, 0x01, 1.5f0, (1, [2])), [Tag(1)], (Tag(1), 2), Tag(1) => 2,
]
    check(x)
end

# Methods that come later are followed.
Base.show(io::IO, tag::Tag) = print(io, "#", tag.n)
Base.show(io::IO, t::Tuple{Int,String,Float64}) = print(io, "triple")
Base.show(io::IO, ::Type{Point}) = print(io, "P")
foreach(check, Any[[Tag(1)], (Tag(1), 2), Tag(1) => 2, [(1, "a", 2.0)], Point(1, 2)])

Base.typeinfo_implicit(::Type{Tag}) = true
Base.isdelimited(::IO, ::Tag) = false
foreach(check, Any[[Tag(1)], Tag(1) => 2])

Base.show(io::IO, x::Float64) = print(io, "float")
foreach(check, Any[[1.5], (1.5, 2), Point(1, 2)])
