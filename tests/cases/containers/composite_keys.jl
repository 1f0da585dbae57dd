# Keys made of integers, `Bool`s and strings, and untyped dictionaries whose keys change kind.
struct Cell; row::Int; column::Int8; open::Bool; end
struct Folded; n::Int; end
Base.hash(x::Folded, h::UInt) = hash(abs(x.n), h)
Base.:(==)(a::Folded, b::Folded) = abs(a.n) == abs(b.n)
struct Shallow; n::Int; end
Base.hash(x::Shallow) = hash(abs(x.n))
Base.isequal(a::Shallow, b::Shallow) = abs(a.n) == abs(b.n)

function churn(make, d)
    for i in 1:3000
        d[make(i % 701)] = get(d, make(i % 701), 0) + i
        i % 3 == 0 && delete!(d, make(i * 7 % 701))
    end
    other = copy(d)
    other[make(9999)] = 1
    println(length(d), " ", length(other), " ", sum(values(d)), " ", count(i -> haskey(d, make(i)), 0:10_000))
end

for make in (i -> (i % 30, i ÷ 30), i -> (i * 2^52, -i), i -> ("k$i", i % 2), i -> (isodd(i), "k$i"), i -> (isodd(i), i),
    i -> ((i, 1), 'x', :y), i -> Cell(i, i % 5, iseven(i)), i -> (Cell(i, 0, true), 1), i -> CartesianIndex(i, 2), i -> i => "v",
    i -> ntuple(k -> i + k, 11), i -> (i, 0.5), i -> (i,), i -> (i, nothing), i -> "k$i", i -> Symbol(i), i -> (i, i, i))
    churn(make, Dict{typeof(make(1)),Int}())
    churn(make, Dict())
end

negate(n) = n * -1
println(haskey(Dict((0, 1) => 1), (negate(0), 1)), " ", Dict(true => 1, false => 2)[0], " ", Dict((1, 2) => 3)[(1.0, 0x02)])
println(Dict(("a", 1) => 4)[(SubString("ab", 1, 1), true)], " ", Dict((1 => 2) => 5)[1.0 => 2], " ", haskey(Dict((1, 2) => 3), (1, 2, 3)))
println(Folded(-3) in Set([Folded(3)]), " ", (Folded(-3), 1) in Set([(Folded(3), 1)]), " ", Shallow(-3) in Set([Shallow(3)]))
println(Cell(1, 1, true) in Set([(1, 1)]), " ", (1, 1) in Set([Cell(1, 1, true)]), " ", IdDict((1, 2) => 3)[(1, 2)])

for (first, second, probe) in ((1, "1", 1.0), ("a", :a, SubString("ab", 1, 1)), ('a', 97, 'a'), ((1, 2), (1, 2, 0), (1.0, 2)))
    d = Dict{Any,Any}(first => 1)
    print(haskey(d, second), " ")
    d[second] = 2
    println(d[first], " ", d[second], " ", d[probe], " ", length(d), " ", length(push!(empty!(d), second => 1)))
end
