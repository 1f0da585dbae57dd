# Expected values: RFC 8259, and Python's json for the places of faults.
using JSON, Test
complaint(text; options...) = try JSON.parse(text; options...) catch error; println(error.msg) end

clean = JSON.parse("""{"a": [1, 2.5], "é": "😀"}""")
for text in ("\ufeff{\"a\": [1, 2.5], \"é\": \"😀\"}", "{\r\n\t\"a\": [1, 25e-1],\r\n\t\"\\u00e9\": \"\\ud83d\\ude00\"\r\n}\r\n\r\n")
    @test JSON.parse(text) == clean == JSON.parse(IOBuffer(text)) == JSON.parse(Vector{UInt8}(text))
end
@test JSON.parse("[9223372036854775807, -9223372036854775808, 9223372036854775808]") == [typemax(Int), typemin(Int), big(2)^63]
@test JSON.parse("[ -$("9"^50), 1]") == [1 - big(10)^50, 1] && !any(JSON.isvalidjson, ["01", "1.", "-", "+1", "1e", "0x1"])
@test JSON.parse("[1e999]")[1] == big"1e999" && JSON.parse("-0.0") === -0.0 && JSON.parse("0.1") === 0.1 && JSON.parse("null") === nothing
@test isequal(JSON.parse("[NaN, -Infinity, 1]"; allownan=true), [NaN, -Inf, 1])
@test JSON.parse("{\"a\":1}\r\n\r\n[2]\r\n"; jsonlines=true) == [Dict("a" => 1), [2]]
@test collect(JSON.parse("""{"b": 1, "a": 2, "b": 3}""")) == ["b" => 3, "a" => 2]
@test length(JSON.parse("["^100_000 * "]"^100_000)) == 1

wide = JSON.parse("{" * join(("\"k$(i % 40)\": $i" for i in 1:60), ",") * "}")
@test length(wide) == 40 && wide.k1 == 41 && wide[:k39] == 39 && !haskey(wide, "k40")
wide.extra = push!(JSON.parse("[1]"), "two")
delete!(wide, "k1")
@test wide["extra"] == [1, "two"] && first(wide) == ("k2" => 42) && wide.k0 == 40 && length(wide) == 40

# Objects with the same keys share them, which no change to one may show.
texts = ["""{"a":1,"b":{"a":2}}""", """{"a":3,"b":{}}""", """{"a":4}""", """{"a":5,"b":6,"a":7}""", """{"a":8,"b":9}""", """{"a":1,"b":2}""", """{"b":1}"""]
alike = JSON.parse("[" * join(texts, ",") * "]")
alike[5].c = 0
delete!(alike[6], "a")
@test JSON.json.(alike) == [texts[1:3]; """{"a":7,"b":6}"""; """{"a":8,"b":9,"c":0}"""; """{"b":2}"""; texts[7]]
@test JSON.lazy("""{"a": [{"b": 7}]}""").a[1].b[] == 7 && !JSON.isvalidjson("{")

complaint("{\n  \"a\": 1,\n}")
complaint("[1,\r2 3]")
complaint("// note\n{}")
complaint("{\"a\": 1}\n{\"a\": 2}")
complaint("[1]\n[2,\n[3]"; jsonlines=true)
complaint("[\"é\", NaN]")
complaint("[\n\"caf\xe9\"]")
complaint("")
