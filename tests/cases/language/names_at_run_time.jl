# Fields, keywords and methods that are chosen by a value.

function attempt(f)
    try
        println(repr(f()))
    catch e
        println(typeof(e))
    end
end

mutable struct Account
    const id::Int
    balance::Float64
    owner::Union{Nothing,String}
    notes::Any
end

struct Frozen
    x::Int
end

account = Account(1, 0, nothing, nothing)
assign(x, name, value) = setproperty!(x, name, value)
function assign_each(account)
    for (name, value) in Any[(:balance, 2), (:owner, SubString("ada", 1, 2)), (:notes, 1), (:id, 2), (:balance, "a"), (:absent, 1)]
        attempt(() -> assign(account, name, value))
    end
    println(account)
    attempt(() -> assign(Frozen(1), :x, 2))
    attempt(() -> assign((1, 2), :x, 2))
end

@eval mutable struct Long
    $((:($(Symbol(:f, i))::Float64) for i in 1:20)...)
end

# A type whose fields are often set by name gets code of its own.
assign_each(account)
long = Long(1:20...)
for i in 1:3000
    assign(account, (:balance, :notes)[i % 2 + 1], i)
    assign(long, Symbol(:f, i % 20 + 1), i)
    for x in (Frozen(1), (1, 2))
        try assign(x, :x, 2) catch end
    end
end
assign_each(account)
println(long)

keywords(; options...) = values(options)
sized(; width = 1, height = 2) = (width, height)
for options in Any[
    Dict(:width => 3), Dict{Symbol,Any}(:height => "a"), Dict{Symbol,Int}(), [:width => 1, :height => 2.5, :width => 7],
    [(:height, Int)], (k => 0 for k in (:height, :width)), Dict("width" => 1), [:depth => 1], [1], zip([:width], [nothing]),
]
    attempt(() -> keywords(; options...))
    attempt(() -> keywords(; height = 0, options..., last = 1))
    attempt(() -> sized(; options...))
end
many = [Symbol(:k, i) => i for i in 1:100]
println(keywords(; many...) == NamedTuple{Tuple(first.(many))}(Tuple(1:100)))
println(merge((a = 1, b = 2), [:b => Int, :c => ()]), NamedTuple(Dict(:a => 1)))

describe(::Int) = 1
describe(::Type{String}) = 2
describe(::Int, ::Any) = 3
describe(::Any, ::Int) = 4
function survey(values)
    println([applicable(describe, x) for x in values], [applicable(describe, 1, x) for x in values])
    println([hasmethod(describe, (typeof(x),)) for x in values], [applicable(f, 1) for f in Any[describe, 1, Int, tuple]])
end
values_ = Any[1, 2.5, String, Int, "a"]
survey(values_)
describe(::AbstractString) = 5
survey(values_)
println(hasmethod(describe, ()), hasmethod(describe, (Int, String)), hasmethod(describe, (Integer,)), hasmethod(describe, (Type{String},)))
println(hasmethod(sized, (), (:width,)), hasmethod(describe, (Int,); world = Base.get_world_counter()))
attempt(() -> hasmethod(describe, (1,)))
