using TOML, Dates
text = raw"""
# comment
title = "a \\b \u00e9\t" # trailing
'odd key'.inner = 'C:\x'
lines = '''
one
two'''
numbers = [1_000, -0, +7,
    # inside
    3,]
mixed = [1.5e3, -inf, 0xff, 0b101, true, [1], {x = 1, y.z = "q"}]
when = [1979-05-27, 1979-05-27 07:32:00.25Z, 07:32:00]
big = 99999999999999999999

[a.b.c]
k = 1
[a]
j = 2
[only.tables.here]
[[fruit]]
name = "apple"
[fruit.shape]
round = true
[[fruit.kinds]]
n = 1
[[fruit]]
name = "pear"
"""
data = TOML.parse(text)
for key in ("title", "lines", "numbers", "when", "big")
    println(key, " ", repr(data[key]))
end
TOML.print(filter(p -> p.first != "mixed", data); sorted=true)
println(TOML.parse(sprint(TOML.print, data)) == data, " ", TOML.parse(replace(text, "\n" => "\r\n"))["a"] == data["a"])
println(TOML.parse("s = \"\"\"a\\\n   b\"\"\"")["s"], " ", data["mixed"][1:6])
TOML.print(string, Dict("s" => :symbol))
for bad in ("a = ", "a=1\na=2", "[a]\n[a]", "a=\"x", "a=1 b", "a=[1 2]", "a={x=1}\n[a.b]", "a=[]\n[[a]]", "a=1__0",
            "a=2020-13-01", "a=\"\\q\"", "a={x=1,}", "=1", "a=1\n[a.b]", "a=tru")
    println(repr(bad), " ", TOML.tryparse(bad) isa TOML.ParserError)
end
showerror(stdout, TOML.tryparse("a=1\na=2"))
