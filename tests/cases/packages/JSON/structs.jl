# Expected values: written out from the declarations.
using JSON, Dates, Test

@enum Size small large
struct Order
    id::Int
    size::Size
    placed::Date
    note::Union{Nothing,String}
    counts::Dict{Symbol,Float64}
    grid::Matrix{Int}
end
text = """{"id":1,"size":"large","placed":"2024-02-29","note":null,"counts":{"a":1.0,"b":2.5},"grid":[[1,3],[2,4]]}"""
order = JSON.parse(text, Order)
@test order.size === large && order.placed == Date(2024, 2, 29) && order.grid == [1 2; 3 4] && JSON.json(order) == text
@test !occursin("note", JSON.json(order; omit_null=true))
@test_throws "no key \"size\"" JSON.parse("""{"id": 1}""", Order)
@test_throws "cannot read \"x\" as Int64" JSON.parse("[\"x\"]", Vector{Int})
@test_throws InexactError JSON.parse("1.5", Int)
@test JSON.parse("""[1, "a", [2]]""", Tuple{Float64,Symbol,Set{Int}}) == (1.0, :a, Set(2))
@test JSON.parse("""{"x": 1, "y": 2}""", @NamedTuple{x::Float64}) === (x=1.0,)
@test_throws "\"y\"" JSON.parse("""{"x": 1, "y": 2}""", @NamedTuple{x::Float64}; unknown_fields=:error)

@defaults struct Settings
    name::String &(json=(name="Name",),)
    day::Date = Date(2000) &(json=(dateformat="dd/mm/yyyy",),)
    secret::Int = 4 &(json=(ignore=true,),)
end
@test JSON.parse("""{"Name": "a", "secret": 9}""", Settings) == Settings("a") == Settings("a", Date(2000), 4)
@test JSON.json(JSON.parse("""{"Name": "a", "day": "02/03/2004"}""", Settings)) == """{"Name":"a","day":"02/03/2004"}"""

abstract type Shape end
Base.@kwdef struct Disc <: Shape
    radius::Float64 = 1.0
end
@kwarg struct Box <: Shape
    width::Int = 2
    height::Int = 2width
end
@noarg mutable struct Counter
    hits::Int = 0
end
@choosetype Shape x -> haskey(x, "radius") ? Disc : Box
@test JSON.parse("""[{"radius": 3}, {"width": 5}]""", Vector{Shape}) == [Disc(3), Box(5, 10)]
@test JSON.parse("{}", Counter).hits == 0 && JSON.parse!("""{"hits": 3}""", Counter()).hits == 3

struct Percent
    value::Float64
end
JSON.lower(p::Percent) = "$(p.value)%"
JSON.lift(::Type{Percent}, text::String) = Percent(parse(Float64, chop(text)))
@test JSON.parse(JSON.json([Percent(1.5)]), Vector{Percent}) == [Percent(1.5)]

loop = Any[1]
@test JSON.json(push!(loop, loop)) == "[1,null]" && JSON.json([JSONText("{\"raw\": 1}")]) == "[{\"raw\": 1}]"
@test JSON.json([NaN, -Inf]; allownan=true) == "[NaN,-Infinity]" && JSON.json([(a=1,), (a=2,)]; jsonlines=true) == "{\"a\":1}\n{\"a\":2}\n"
@test JSON.json([pi, 1 // 2]; float_style=:fixed, float_precision=2) == "[3.14,0.50]" && JSON.json("\b\f\r\t\x7f") == raw""" "\b\f\r\t\u007f" """[2:end-1]
@test_throws "allownan" JSON.json(Inf)
mktempdir() do folder
    @test JSON.parsefile(JSON.json(joinpath(folder, "order.json"), order; pretty=4), Order).counts == order.counts
end
println(JSON.json((short=[1, 2], long=[1, 2, 3], empty=Dict()); pretty=true, inline_limit=3))
