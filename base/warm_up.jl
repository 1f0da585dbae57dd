# Runs when the image is built, with its output thrown away, so that the specialisations that most
# programs need are compiled already. It must leave no trace: no globals, types or methods of Base.

Core.include(@__MODULE__, "../packages/Plots/warm_up.jl")

function each_way_to_show(x)
    for how in (print, println, show, display, string, repr)
        how(x)
    end
    println("x = ", x)
    println(x, " ", x)
    print(x, " ")
    return "x = $x", "$x", "$x and $x", "($x)"
end

foreach(each_way_to_show, Any[
    1, 1.5, true, 'a', "text", :name, nothing, missing, 0x01, 1.5f0, 1 // 2, 1 + 2im, 1.5 + 2.5im, big(2), π, 1:3,
    1:2:5, 0.0:0.5:1.0, Int, Vector{Float64}, Union{Int,Nothing}, sin, (1, 2), (1.5, 2.5), (1, "a"), (a = 1, b = 2.5),
    1 => 2, "a" => 1, [1, 2], [1.5, 2.5], ["a", "b"], ['a'], [:a], [true], Any[1, "a", 2.5], [[1], [2]], [(1, 2)],
    [1 2; 3 4], [1.5 2.5; 3.5 4.5], Dict("a" => 1), Dict(1 => 2), Dict(:a => 1.5), Set([1]), split("a b"),
    SubString("ab", 1, 1), :(f(x) + 2y[1] % 3), :(x = a < b && c ? 1.5 : "s"), ErrorException("e"),
])

# Top-level code makes each call by itself; a function's code inlines or calls other instances.
macro both_ways(block)
    return esc(quote
        $(Expr(:let, Expr(:block), block))
        (() -> $block)()
    end)
end

for (a, b) in Any[(7, 2), (7.5, 2.0), (7, 2.0), (7.5, 2)]
    for f in (+, -, *, /, ^, ÷, %, mod, <, <=, >, >=, ==, !=, min, max, isless, isequal, isapprox, =>, tuple)
        f(a, b)
    end
    for f in (-, abs, sqrt, sin, cos, exp, log, float, round, floor, ceil, zero, one, iszero, hash, Float64, typeof)
        f(a)
    end
    round(a / b, digits = 2), round(Int, a), floor(Int, a), lpad(a, 4), rpad(a, 4), a + b + a, a * b * a
end

@both_ways begin
    text = " Ada,tea,3,2.5\nBrook,scone,1,1.75 "
    lines = split(strip(text), "\n")
    words = split(lines[1], ",")
    split(text), split(text, ','), split(lines[1]), strip(words[1]), String(words[1]), words[1] == "Ada"
    parse(Int, words[3]), parse(Float64, words[4]), parse(Int, "1"), parse(Float64, "1.5"), tryparse(Int, "x")
    for f in (uppercase, lowercase, uppercasefirst, titlecase, reverse, length, collect, isempty, Symbol, first, last)
        f(text)
    end
    lpad("a", 3), rpad("a", 3), lpad(1, 2, '0'), lpad("1", 2, "0"), text * text, text^2, repeat("-", 3), '-'^3, text[2], text[2:3]
    join(words, ", "), join(["a"], ", "), join([1, 2], " "), join([1.5], ", "), join(['a'])
    occursin("a", text), contains(text, "a"), startswith(text, "a"), endswith(text, "a"), replace(text, "a" => "b")
    occursin(r"\d", text), match(r"(\d)", text)[1], collect(eachmatch(r"\w+", text))
    io = IOBuffer()
    print(io, "a", 1, 1.5, 'c'), println(io, "a"), write(io, "a"), String(take!(io))
end

function use_vector(v, x)
    push!(v, x), pop!(v), length(v), v[1], v[end], v[1:2], v[2:end], first(v), last(v), isempty(v), x in v, v == v
    sort(v), sort(v, rev = true), sort!(copy(v)), reverse(v), unique(v), vcat(v, v), append!(copy(v), v), maximum(v), minimum(v)
    v[1] = x
    for (i, y) in enumerate(v), (a, b) in zip(v, v), j in eachindex(v)
        v[j] = y
    end
    return [y for y in v], [y for y in v if y == x], map(y -> y, v), filter(y -> y == x, v), findfirst(y -> y == x, v)
end

function use_numbers(v)
    return sum(v), prod(v), cumsum(v), extrema(v), argmax(v), v + v, 2v, v / 2, v .+ 1, v .* v, v .^ 2, v .> 1, sum(y -> y, v),
        sum(y for y in v), count(y -> y > 1, v), any(y -> y > 1, v), sqrt.(v)
end

for v in Any[[2, 1], [2.5, 1.5], ["b", "a"]]
    use_vector(v, v[1])
    push!(v, v[1]), pop!(v), length(v), v[1], v[end], v[1:2], sort(v), reverse(v), maximum(v), minimum(v), setindex!(v, v[1], 1)
    v isa Vector{String} || (use_numbers(v), sum(v), v + v, 2v, v .+ 1, v .* v, v .^ 2, sum(v) / length(v))
end

@both_ways begin
    zeros(3), ones(3), zeros(Int, 3), zeros(2, 2), fill(0, 3), fill(0.0, 3), trues(3), falses(3), collect(1:3), sum(1:3)
    Int[], Float64[], String[], Any[], [1, 2, 3], [1.5, 2.5, 3.5], [1, 2, 3, 4, 5], range(0, 1, length = 3), collect(0:0.5:1)
    m = [i^2 * j / 4 for i in 1:2, j in 1:2]
    m * m, m * [1.0, 2.0], m', m[1, 2], m[:, 1], m[1, :], size(m), size(m, 1), sum(m), [1 2; 3 4] * [1 2; 3 4]
    [i^2 for i in 1:3], [string(i) for i in 1:3], [i / 2 for i in 1:3 if i > 1]
end

function use_dict(::Type{K}, ::Type{V}, key, value) where {K,V}
    d = Dict{K,V}()
    d[key] = value
    get(d, key, value), get!(d, key, value), haskey(d, key), d[key], length(d), Dict(key => value, key => value)
    sort(collect(keys(d))), sort(collect(d), by = last, rev = true), sort(collect(d), by = first), collect(values(d))
    V <: Number && sum(values(d))
    for (k, v) in d
        d[k] = v
    end
    s = Set{K}()
    return delete!(d, key), push!(s, key), key in s, Set([key])
end

for key in Any["a", 1, :a, 'a'], value in Any[1, 1.5, "a"]
    use_dict(typeof(key), typeof(value), key, value)
    d = Dict(key => value, key => value)
    d[key] = d[key]
    haskey(d, key), get(d, key, value), length(d)
end

for attempt in (() -> error("e"), () -> [1][2], () -> throw(ArgumentError("e")), () -> sqrt(-1.0), () -> Dict("a" => 1)["b"], () -> Int(1.5))
    try
        attempt()
    catch e
        println(e, typeof(e), sprint(showerror, e))
        Base.error_report()
    end
end

for code in (
    :(@show 1 + 1), :(@assert true "fine"), :(@time 1), :(@elapsed 1), :(@inbounds [1][1]), :(@views [1][1:1]), :(@. 1 + 1),
    :(@inline f(x) = x), :(@enum E a b), :(@kwdef struct S x::Int = 1 end), :(@info "a" x = 1), :(r"a"),
)
    macroexpand(Main, code)
end

macro quoted(x)
    label = string(x)
    return quote
        value = $(esc(x))
        for _ in 1:$(esc(x))
            println($label, " => ", value)
        end
    end
end

@quoted max(1, 2) + 1

for part in ("arrays", "collections", "libraries", "system")
    Core.include(@__MODULE__, "warm_up/$part.jl")
end

# What was imported here is not the program's doing.
foreach(importers -> filter!(!=(:Main), importers), values(Base.IMPORTERS))

Base.Docs.shelve!()
