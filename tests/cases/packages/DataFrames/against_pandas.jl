# Expected values: pandas.
using DataFrames, Statistics, Printf
cell(x) = x === missing ? "NA" : x isa Real ? @sprintf("%.4f", x) : string(x)
dump_rows(label, df) = println(label, ": ", join((join(map(cell, row), ",") for row in eachrow(df)), " "))

df = DataFrame(id=1:24, team=[("red", "blue", "green")[1+i^2%7%3] for i in 1:24], year=[2020 + i * 5 % 4 for i in 1:24],
               score=[i % 6 == 0 ? missing : i * 37 % 19 / 2 for i in 1:24])
teams = groupby(df, :team; sort=true)
dump_rows("combine", combine(teams, nrow, :score .=> [mean, median, std] .∘ skipmissing .=> [:mean, :median, :std], :id => maximum))
dump_rows("two keys", combine(groupby(df, [:year, :team]; sort=true), :id => sum))
dump_rows("transform", select(teams, :id => cumsum, :id => (x -> x .- mean(x)); keepkeys=false))
dump_rows("subset", subset(teams, :id => x -> x .> median(x), :score => ByRow(>(3)); skipmissing=true))
dump_rows("sort", sort(dropmissing(df), [:team, order(:score; rev=true)])[:, [:id]])
dump_rows("unique", unique(df, [:team, :year]; keep=:last)[:, [:id]])
dump_rows("describe", describe(df, :mean, :std, :min, :q25, :median, :q75, :max, :nmissing; cols=[:year, :score]))
wide = sort(unstack(df, :year, :team, :id; combine=sum), :year)[:, [:year, :blue, :green, :red]]
dump_rows("unstack", wide)
dump_rows("stack", stack(wide, Not(:year)))

prizes = DataFrame(colour=["red", "red", "blue", "gold"], year=[2020, 2020, 2021, 2021], prize=[1, 2, 3, 4])
for f in (innerjoin, leftjoin, rightjoin, outerjoin)
    dump_rows(f, sort(f(df[1:9, 1:3], prizes; on=[:team => :colour, :year => :year]), [:id, :prize]))
end
