include("data/check.jl")

const S = "aé∀😀z"
const BAD = "\xe2\x88a\x80\xf0\x9f\x98\xff\xc0\x80"
attempt(f) = try f() catch e; nameof(typeof(e)) end

@check begin
    length(S), ncodeunits(S), lastindex(S), sizeof(S), collect(eachindex(S)), collect(S), [p for p in pairs(S)]
    collect(BAD), collect(keys(BAD)), length(BAD), reverse(BAD), isvalid(BAD), BAD, textwidth(BAD)
    [join((attempt(() -> f(s, i)) for i in -1:13), ' ') for f in (getindex, thisind, nextind, prevind, isvalid), s in (S, BAD, SubString(S, 2, 7))]
    [attempt(() -> f(S, i, n)) for f in (nextind, prevind), i in (0, 1, 3, 4, 11, 12), n in (0, 1, 2, 9)]
    S[3]
    S[2:8]
    S[20]
    S[2:70]
    SubString(S, 3, 4)
    S[2:4], S[5:4], S[:], S[[1, 2]], S[end], S[begin:2], "abcdef"[1:2:5], "abc"[end:-1:1], get(S, 99, '?')
    first(S), last(S), first(S, 2), last(S, 2), first(S, 99), last(S, 99), first(S, 0), last(S, 0), last("", 1), length(S, 2, 7)
    first("")
    first(S, -1)
    SubString(S, 2, 4), SubString(SubString(S, 2), 3, 6), SubString(S, 5, 1), view(S, 1:2), typeof(@views S[1:2]), SubString(S, 2)[1:3]
    SubString(S, 2).offset, parentindices(SubString(S, 2, 4)), typeof(string(SubString(S, 2))), ["a", SubString("b")], SubString{String}["a"]
    "a" < "b", "a" < "ab", "é" > "z", cmp("b", "a"), SubString("xab", 2) == "ab", hash(SubString("xab", 2)) == hash("ab"), isless(SubString("a"), "b")
    codeunits("aé"), codeunit("é", 2), Vector{UInt8}("é"), String([0x61, 0xff]), b"a\x01\n", String(codeunits("ab")), String(view([0x61, 0x62], 1:1))
    (v = [0x61]; String(v); v)
    reverse(S), collect(Iterators.reverse(S)), map(uppercase, S), filter(isascii, S), count(isascii, S), maximum(S), unique("aab"), sort(collect("cab"))
    map(Int, S)
    "a" * 'b' * SubString("c"), "ab"^2, repeat("é", 0), one(String), prod(["a", "b"]), *("a"), string(), string(1, 2.5, 'c', :d, true, nothing, [1], 1f0, 0x01)
    repeat("a", -1)
    string(1:30...), join(1:3), join(1:3, ", ", " and "), join([], "-"), join("abc", '-'), join((1, "a", 2.0), 0), sprint(join, 1:3, ",", "&")
    (x = 2; s = lazy"a $x $(x + 1)"; (s, typeof(s), length(s), s == "a 2 3", s[1:3], uppercase(s), s * "!"))
    "\0\x01\a\e\x7f\\\$\"'\u85\u85a\u200b\U10ffff\x001", raw"a\b$\"", escape_string("a\"\n\$é"), escape_string("é\n\\", ascii=true), escape_string("a\\b\n", keep='\\')
    sprint(escape_string, "a\"b"), escape_string("ab", "a"), unescape_string("\\n\\x41\\u3bb\\101\\\\\\\"\\U1F600"), unescape_string("\\g\\n", ['g'])
    unescape_string("\\q")
    unescape_string("\\xg")
    ascii("aé")
    repr("text/plain", "ab"^400, context=:limit => true)
    summary("é"), summary(""), bytes2hex([0x01, 0xff]), hex2bytes("01fF"), transcode(UInt16, "a😀"), transcode(String, UInt16[0xd83d, 0xde00]), transcode(UInt32, "é")
    hex2bytes("abc")
end
