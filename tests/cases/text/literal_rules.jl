using Printf

s = "the theme thaws, naïvely"
for rules in (("the" => "1", "them" => "2"), ("them" => "2", "the" => "1"), ('a' => "aa", "ws" => 'w', "ï" => ""),
        ("he" => "th", "th" => "he"), ("" => "-",), ("" => "-", "t" => "T"), ("x" => "y", "z" => "w"), ("e t" => "", "the" => "_"))
    println(replace(s, rules...), "|", replace(s, rules...; count=2), "|", replace("", rules...))
end
println(replace(s, (c => uppercase(c) for c in 'a':'m')...), " ", repr(replace("\xc3\xaf\xaf", "\xaf" => "x", "q" => "")))
println(count("th", s), count("aa", "aaaaa"), count("aa", "aaaaa"; overlap=true), count('ï', s), count("", "ab"), count("ab", "ab"^99))
println([m.match for m in eachmatch(r"\w*", "a bc")], match(r"e+", s).offsets, match(r"e+", s).captures)
println(repr("plain"), repr("a\"b"), repr("\$x"), repr("a\\b"), repr("\x7f"), escape_string("a,b", ","))

println(@sprintf("%5d|%-4s|%.2f|%3s|%x|%.1f|%d|%e", 42, "é", 1.005, SubString("abc", 2), 255, 3, 2.5, 1e10))
println(@sprintf("%s|%s|%.2s|%#s|%c|%5s", 1, 2.5, "abc", "q", 65, NaN), @sprintf("|%*d|%%|", 4, 7), @sprintf("none"))
println(@sprintf("%+08.2f|%5d|%s|%d", -Inf, typemin(Int), :a, true), @sprintf("|%f|%g", 2^62 + 1, 100000))
println(try Printf.format(Printf.Format("%d %d"), 1) catch e; e.msg end)
