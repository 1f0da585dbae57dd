# The layout is that of the DataFrames manual's tables.
using DataFrames
df = DataFrame(n=[1, 20], x=[1 / 3, missing], text=["<b>", "日本\n"], list=[[1], [2, 3]])
println(df, "\n", df[2, 1:2], "\n", df[1:0, 1:2], "\n", DataFrame(), "\n", describe(df[:, 1:2]))
small = IOContext(stdout, :limit => true, :displaysize => (13, 40))
println(small, DataFrame(reshape(1:240, 30, 8), :auto))
println(small, groupby(DataFrame(k=[:a, :b, :c]), :k))
println(repr("text/html", df[1:1, [:n, :text]]))
