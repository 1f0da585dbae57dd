# Expected values: read off the texts.
using CSV, Dates, Test
table(text; options...) = CSV.read(IOBuffer(text), Tables.columntable; options...)
written(table; options...) = String(take!(CSV.write(IOBuffer(), table; options...)))

text = "a,b,c\n1,2,3\n4,5,6\n7,8,9\n"
@test table("it's \"odd\n\n" * text; header=3, limit=1) == (a=[1], b=[2], c=[3])
@test table(text; header=false, skipto=3, footerskip=1) == (Column1=[4], Column2=[5], Column3=[6])
@test table(text; header=[:x, :y, :z], skipto=4) == (x=[7], y=[8], z=[9]) && keys(table(text; header=1:2)) == (:a_1, :b_2, :c_3)
@test keys(table(text; select=[3, 1])) == (:a, :c) && keys(table(text; drop=(i, name) -> name == :a)) == (:b, :c)
@test map(eltype, table(text; types=Dict(:a => Float32, 2 => String), downcast=true)) == (a=Float32, b=String, c=Int8)
@test eltype(table(text; typemap=Dict(Int => Float64)).a) == Float64
@test_throws "`types`" table(text; types=Dict(:z => Int))
@test_throws MethodError table(text; no_such_option=1)
@test keys(table("first name,2nd,end\n1,2,3\n"; normalizenames=true)) == (:first_name, :_2nd, :_end)
@test table("# note, \"one\na::b\n# two\n\"x::y\"::2\n"; comment="#", delim="::") == (a=["x::y"], b=[2])
@test table("  a   b \n  1  22 \n333   4\n"; delim=' ', ignorerepeated=true) == (a=[1, 333], b=[22, 4])
@test table("a,b\n'x\\'y',1\n"; quotechar='\'', escapechar='\\').a == ["x'y"] && table("a\n\"x\n"; quoted=false).a == ["\"x"]
@test table("a,1,2\nb,x,y\n"; transpose=true) == (a=[1, 2], b=["x", "y"])
@test isequal(table("a\nNA\n-999\n3\n"; missingstring=["NA", "-999"]).a, [missing, missing, 3])
@test isequal(table("a,b\n1\n2,3,4\n"; silencewarnings=true), (a=[1, 2], b=[missing, 3], Column3=[missing, 4]))
@test isequal(table("a\n1\n\n2\n"; ignoreemptyrows=false).a, [1, missing, 2])
@test isequal((@test_logs (:warn, r"line 3") table("a\n1\nx\n"; types=Int)).a, [1, missing])
@test table("a;b\n1,234;2\n"; decimal=',').a == [1.234] && table("a\n\"1,234,567\"\n"; groupmark=',').a == [1234567]
@test table("a,b\nyes,TRUE\nno,false\n"; truestrings=["yes"], falsestrings=["no"]) == (a=[true, false], b=["TRUE", "false"])
@test table("d,n\n31/01/2020,5\n"; dateformat="dd/mm/yyyy") == (d=[Date(2020, 1, 31)], n=[5])
@test table("t,s\n1969-12-31T23:59:59.5,08:30:00\n") == (t=[DateTime(1969, 12, 31, 23, 59, 59, 500)], s=[Time(8, 30)])
@test map(eltype, table("a,b,c\nx,$("y"^31),$("z"^32)\n")) == (a=String1, b=String31, c=String)
@test eltype(table("a\nx\n"; stringtype=String).a) == String

file = CSV.File([IOBuffer(text), IOBuffer("a\n0\n")]; source=:from => ["p", "q"])
@test file.a == [1, 4, 7, 0] && [row.from for row in file] == ["p", "p", "p", "q"] && ismissing(file[4].b)
@test first(CSV.Rows(IOBuffer(text))).b == "2" && Tables.matrix(CSV.File(IOBuffer(text))) == [1 2 3; 4 5 6; 7 8 9]

awkward = (text=["a,b", "say \"hi\"", "two\nlines", missing], x=[1.5, NaN, -Inf, missing])
@test isequal(table(written(awkward)), awkward) && isequal(table(written((a=[missing, 1],))).a, [missing, 1])
@test_throws "transform" written((a=[nothing],))
mktempdir() do folder
    path = CSV.write(joinpath(folder, "t.csv"), [(a=1, b="x")])
    (a=[2], b=["y"]) |> CSV.write(path; append=true)
    @test read(path, String) == "a,b\n1,x\n2,y\n"
end
print(written(awkward), written((d=[Date(2020)], x=[0.5], s=["q"], m=[missing]); delim=';', decimal=',', dateformat="d.m.yyyy",
                                quotestrings=true, missingstring="NA", header=["D", "X", "S", "M"]))
