using CSV, DataFrames, JSON, Tables, Test

df = DataFrame(id=[1, 2], name=["a", missing])
@test_throws "`JSON.json(::DataFrame)` is not supported" JSON.json((table=df,))
for part in (view(df, 1:1, :), df[1, :], groupby(df, :id), CSV.File(IOBuffer("a\n1\n")))
    @test_throws "is not supported" JSON.json(part)
end
println(JSON.json(Tables.rowtable(df)))
println(JSON.json(Tables.columntable(df)))
