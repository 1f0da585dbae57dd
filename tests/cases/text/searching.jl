include("data/check.jl")

const S = "aé b, éa b"
attempt(f) = try f() catch e; nameof(typeof(e)) end

@check begin
    [[attempt(() -> f(p, S, i)) for i in 0:14] for f in (findnext, findprev), p in ('é', isspace)]
    [[attempt(() -> f(p, S, i)) for i in (1, 2, 4, 5, 8, 10, 12)] for f in (findnext, findprev), p in ("é", " b", "", "x")]
    findfirst("é", S), findlast("é", S), findfirst('x', S), findlast('a', S), findfirst("", ""), findlast("", "abc"), findfirst(isspace, ""), findlast('a', "")
    findall("a", S), findall('é', S), findall(isspace, S), findall("aa", "aaaa", overlap=true), findall("", "ab"), count("aa", "aaaa"), count('a', S)
    occursin("b,", S), occursin('z', S), contains(S, "é"), filter(contains("a"), ["a", "b"]), occursin("abc")("b"), 'é' in S, '\xc3' in S, occursin("", "")
    "a" in S
    startswith(S, "aé"), startswith(S, 'a'), startswith(S, ('x', 'y')), endswith(S, " b"), endswith("", 'a'), startswith("é", "\xc3"), endswith("a")("ba")
    findfirst([0x02, 0x03], [0x01, 0x02, 0x03]), findlast([0x02], [0x02, 0x02])
    strip("  a b\n"), lstrip("  é "), rstrip("  é\u2003"), strip("xxaxx", 'x'), strip("[a]", ['[', ']']), strip(isdigit, "1a2"), strip("   "), typeof(strip("a"))
    strip("a", "a")
    chop("aé"), chop("abc", head=1), chop("abc", head=5, tail=5), chop(""), chop("abc", tail=0), chomp("a\r\n"), chomp("a\n\n"), chomp("a\r"), chomp("")
    chopprefix("éa", "é"), chopprefix("a", "b"), chopsuffix("aé", "é"), chopsuffix("a", "b"), chopprefix("a", "a"), chopsuffix("", ""), chopprefix("", "")
    lpad(5, 3), lpad(5, 3, '0'), rpad("日", 4), lpad("abc", 2), lpad("a", 6, "xy"), rpad("a", 6, "日b"), rpad(:a, 2), lpad('a', 2), lpad(1.5, 5, "0")
    lpad("a", 5, "")
    [f(s, n) for f in (rtruncate, ltruncate, ctruncate), s in ("abcdefgh", "日本語a日本語"), n in (0, 1, 4, 5, 6, 8)]
    [split(s, d; limit, keepempty) for s in ("", "a,b,,c,", ",é,"), d in (',', ",,", "", (',', 'b'), r",*"), limit in (0, 2), keepempty in (true, false)]
    [rsplit(s, d; limit, keepempty) for s in ("a,b,,c,", ",é,"), d in (',', ",,", (',', 'b')), limit in (0, 2), keepempty in (true, false)]
    split(" a\tb\u2003c\n"), split("a  b c ", limit=2), split(" a", keepempty=true), rsplit("a b c", limit=2), split(SubString("xa b", 2)), split("a1b", isdigit), split("abc", "", limit=1)
    collect(eachsplit("a b")), collect(eachsplit("a,,b", ',')), collect(eachrsplit("a.b", ".")), collect(eachsplit("é∀", "")), first(eachsplit("a=b", "="))
    replace("banana", "a" => "o"), replace("banana", 'a' => "", count=2), replace("é∀", "" => "-"), replace("", "" => "x"), replace("aaa", "aa" => 'b'), replace("a", "a" => 1)
    replace("abc", "a" => "b", "b" => "c"), replace("abc", "ab" => "1", "a" => "2", 'c' => uppercase), replace("a b", isspace => '_'), replace("abc", ['a', 'c'] => typeof)
    replace("ab", "a" => typeof), replace("ab", 'a' => typeof), replace("ab", "a" => "b", count=0), replace("ab"), sprint(replace, "ab", "a" => "c"), replace("ab", Dict("a" => "x")...)
    replace("a", "a" => "b", count=-1)
end
