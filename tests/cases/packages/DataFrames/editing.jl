# Expected values: worked out from the rules of the DataFrames manual.
using DataFrames, Test
sample() = DataFrame(k=["a", "b", "a"], x=[1, 2, 3], y=[0.5, 1.5, 2.5])

df = sample()
@test df[!, :x] === df.x && df[:, :x] !== df.x && select(df, :x).x !== df.x && select(df, :x; copycols=false).x === df.x
@test names(df, Not(:k)) == names(df, Between(:x, :y)) == names(df, r"[xy]") == names(df, Real) == names(df, Cols(!=("k"))) == ["x", "y"]
@test df[end, end] == 2.5 && df[Not(2), "x"] == [1, 3] && df[2, :] == (k="b", x=2, y=1.5) && [4, 5, 6][Not(2)] == [4, 6]
@test DataFrame([1 2; 3 4], [:a, :b]) == DataFrame([(a=1, b=2), (a=3, b=4)]) == DataFrame(Dict("b" => [2, 4], "a" => [1, 3]))
@test_throws DimensionMismatch DataFrame(a=1:2, b=1:3)
@test_throws "most similar names are: \"x\"" df.X
@test_throws "missing" df[[true, missing, false], :]
@test_throws BoundsError df[4, :x]

df.z .= 0
df[df.x .> 1, :z] .= 7
df[!, :x] .= df.x ./ 2
df[1, [:k, :z]] = ("c", -1)
part = view(df, [1, 3], :)
part.w = [true, false]
part[:, :y] .*= 2
@test isequal(df, DataFrame(k=["c", "b", "a"], x=[0.5, 1, 1.5], y=[1, 1.5, 5], z=[-1, 7, 7], w=[true, missing, false]))
@test coalesce.(df[:, [:z, :w]], 9) .+ [1 2] == DataFrame(z=[0, 8, 8], w=[3, 11, 2])

# A row that does not fit leaves the table as it was.
df = sample()
@test_throws InexactError push!(df, ("c", 1.5, 1.0))
@test_throws ArgumentError push!(df, (k="c", x=1))
@test df == sample()
@test push!(df, (y=1, x=4, k="c"))[4, :] == (k="c", x=4, y=1.0) && push!(df, ["d", 0.5, 0]; promote=true).x == [1, 2, 3, 4, 0.5]
df.same = df.x
@test nrow(push!(df, ("e", 1.0, 1.0, 2.0))) == 6 && df.same[end] == 2 && df.x[end] == 1
df.same = df.x
@test sort!(df, :x).same == df.x == [0.5, 1, 1, 2, 3, 4] && deleteat!(df, 1:2).same == [1, 2, 3, 4]
push!(df.x, 0)
@test_throws "corrupt" df[1:2, :]

df = sample()
@test names(select(df, :y, :, :x => sum, [:x, :y] => ByRow(+), :x => ByRow(x -> (lo=x, hi=2x)) => AsTable)) == ["y", "k", "x", "x_sum", "x_y_+", "lo", "hi"]
@test transform(df, AsTable(Not(:k)) => ByRow(sum) => :total).total == [1.5, 3.5, 5.5]
@test_throws "duplicate" select(df, :x, :y => :x)
@test_throws "length 2" transform(df, :x => diff)
gd = groupby(df, :k)
@test gd[(k="a",)].x == [1, 3] && !haskey(gd, ("z",)) && groupindices(gd) == [1, 2, 1] && keys(gd)[2].k == "b"
@test combine(gd, Not(:k) .=> sum; renamecols=false) == DataFrame(k=["a", "b"], x=[4, 2], y=[3, 1.5])
@test combine(group -> first(group, 1), gd) == df[1:2, :] && combine(gd, :x => reverse, nrow).nrow == [2, 2, 1]
@test transform!(gd, :x => sum => :s) === df && df.s == [4, 2, 4]
@test combine(groupby(DataFrame(n=[2, 1, 2]), :n), nrow).n == [1, 2] && size(combine(groupby(df[1:0, :], :k), :x => sum, nrow)) == (0, 3)
@test rename(df, :x => :y, :y => :x).x == df.y && names(insertcols(df, :x, :new => 0; after=true))[3] == "new"
@test isequal(vcat(df[1:1, [:k]], df[2:2, [:x]]; cols=:union), DataFrame(k=["a", missing], x=[missing, 2]))
@test flatten(DataFrame(a=1:2, b=[[5, 6], Int[]]), :b) == DataFrame(a=1, b=[5, 6]) && permutedims(df[1:2, 1:2], :k) == DataFrame(k="x", a=1, b=2)

gaps = DataFrame(k=["a", missing], v=1:2)
@test_throws "matchmissing" innerjoin(gaps, gaps; on=:k, makeunique=true)
@test nrow(semijoin(gaps, gaps; on=:k, matchmissing=:equal)) == 2 && antijoin(gaps, gaps; on=:k, matchmissing=:notequal).v == [2]
@test_throws "not unique" innerjoin(df, dropmissing(gaps); on=:k, validate=(true, true))
@test isequal(leftjoin!(df, dropmissing(gaps); on=:k).v, [1, missing, 1])
println(Tables.rowtable(sample())[1])
