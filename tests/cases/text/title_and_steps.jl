# `titlecase`, and indexing text by steps and lists.

for s in ("", "a", "the QUICK fox", "it's a1b_c-d", "@a[b`c{d", "a\r\nb\nc", "élan ǆa", SubString("one two", 2, 6))
    println(repr(titlecase(s)), repr(titlecase(s; strict = false)), repr(titlecase(s; wordsep = isspace)))
end

for s in ("abcde", SubString("xabcdex", 2, 6), "aébc"), indices in (5:-1:1, 4:-1:2, 1:-1:2, 1:2:5, 6:-1:1, 2:-1:0, [4, 1, 1], Int[])
    try
        println(repr(s[indices]))
    catch e
        println(typeof(e))
    end
end
