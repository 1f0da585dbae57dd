# A short string from a file must behave as the String of the same text does.
using CSV, Dates, Test
text = " Zoë, 12 "
short = String15(text)
for f in (length, hash, strip, uppercase, titlecase, reverse, collect, split, Symbol, string, repr, textwidth, isascii, chop, lastindex,
          s -> split(s, ','), s -> rsplit(s, ","; limit=2), s -> s[2:4], s -> first(s, 3), s -> last(s, 3), s -> s * "!", s -> s^2, s -> "<$s>",
          s -> replace(s, "o" => "0", r"\d" => "#"), s -> match(r"\d+", s).match, s -> [m.offset for m in eachmatch(r"\w", s)],
          s -> occursin(r"ë", s), s -> occursin("12", s), s -> startswith(s, " Z"), s -> endswith(s, r"\d "), s -> findfirst("1", s),
          s -> findfirst(r"1", s), s -> count(isspace, s), s -> lpad(s, 12), s -> join([s, s], "|"), s -> Dict(text => 1)[s], s -> s in Set([text]),
          s -> s < "a", s -> parse(Int, split(s)[2]), s -> filter(isletter, s), s -> Vector{UInt8}(s), s -> push!(String[], s), s -> [s, "x"])
    @test f(short) == f(text)
end
@test parse(Float64, String3("1.5")) == 1.5 && Date(String15("2020-01-02")) == Date(2020, 1, 2)
@test occursin.(r"a", String1["a", "b"]) == [true, false] && eltype([String1["a"]; String3["abc"]]) == String3
@test_throws "too large" String3("four")
println(sort(String3["b", "a"]))
