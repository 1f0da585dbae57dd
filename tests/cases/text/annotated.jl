using Base: AnnotatedString, AnnotatedChar, annotate!, annotatedstring, annotations

s = AnnotatedString("naïve café", [(1:6, :kind, :adjective), (8:12, :price, 2.5)])
show_all(x) = println(typeof(x), " ", String([Char(c) for c in x]), " ", Tuple.(annotations(x)))
foreach(show_all, (s, s[8], SubString(s, 3, 9), "a " * s, s * '!', lpad(s, 12), rpad(s, 11, '.'), annotatedstring(1, s, s[1])))
println(length(s), " ", s == "naïve café", " ", s == AnnotatedString("naïve café"), " ", String(s), " ", Tuple.(annotations(s, 2:8)))
show_all(annotate!(annotate!(s, 1:2, :first, true), :lang, :fr))
println(occursin("café", s))
println(repr(s), " ", repr("text/plain", s))
