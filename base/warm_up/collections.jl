# The part of base/warm_up.jl for sets, tuples, sorting, text and kinds of number.

function use_keys(key, value)
    d, s = Dict{typeof(key),typeof(value)}(), Set([key])
    d[key] = get(d, key, value)
    haskey(d, key), pop!(copy(d), key), merge(d, d), isempty(d), d == d, collect(d), empty!(d)
    return key in s, key ∉ s, push!(s, key), union(s, s), intersect(s, s), setdiff(s, s), s ⊆ s, collect(s), delete!(s, key)
end

for key in Any[1, "a", :a, 'a', (1, 2)]
    use_keys(key, 1)
    untyped, items = Dict(), []
    untyped[key] = get(untyped, key, 0) + 1
    haskey(untyped, key), untyped[key], push!(items, key), length(items), items[1], pop!(items)
end

for v in Any[[(2, 1), (1, 2)], [(2.5, 1), (1.5, 2)], [(2, "a"), (1, "b")], [(2, 0.5), (1, 1.5)], ["b", "a"], [2, 1], [2.5, 1.5], ['b', 'a']]
    sort(v), sortperm(v), sortperm(v; rev = true), sort(v; by = first), sort(v; by = last, rev = true), maximum(v), unique(v)
end

@both_ways begin
    line = "ada lovelace, 36"
    word = split(line)[1]
    for s in (line, word)
        uppercase(s), lowercase(s), length(s), reverse(s), strip(s), lstrip(s), rstrip(s), lpad(s, 20), rpad(s, 20), s[1], s[end], s[2:end]
        first(s, 2), last(s, 2), collect(s), split(s, " "), split(s, ' '), split(s, ""), s * "a", 'a' in s, s < s, startswith(s, "a")
        count(isletter, s), all(isdigit, s), filter(isletter, s), findfirst("a", s), findfirst('a', s), replace(s, r"a" => "b")
    end
    counts = Dict{String,Int}()
    counts[word] = get(counts, word, 0) + 1
    parse.(Int, split("1 2")), parse.(Float64, split("1 2")), String(['a']), join(Any[1, "a"], " "), join((1, 2), " "), sort(split(line))
    string(5; base = 2), string(5; pad = 2), string(UInt64(5); base = 16), bitstring(5), digits(12), ndigits(12), round(1.25; sigdigits = 2)
    gcd(4, 6), lcm(4, 6), factorial(4), binomial(4, 2), isqrt(9), divrem(7, 2), mod1(7, 2), clamp(1.5, 0.0, 1.0), powermod(2, 3, 5), trunc(Int, 1.5)
end

for x in Any[big(7), 1 // 2, 1.5 + 2.5im, big(1.5)], f in (+, -, *, /, ==)
    f(x, x), f(x, 2), f(2, x), abs(x), x^2
end
big(7) ÷ big(2), big(7) % big(2), big(7) % 2, big(7) < big(2), factorial(big(4)), big(10)^20, Int(big(7)), sum(digits(big(7)))

titlecase("élan"), Dict(Any["a" => 1]), Dict(Any["a" => 1, "b" => "c"])

# What a loop that prints comes to use.
for io in (stdout, IOBuffer()), x in Any[[1], [1.5], ["a"], (1, 2)]
    Base.specialised(show, io, x)
end
