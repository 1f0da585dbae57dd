include("data/check.jl")

found(pattern, s, flags="") = [m.match for m in eachmatch(Regex(pattern, flags), s)]
refusal(pattern) = try Regex(pattern) catch e; e.msg end

@check begin
    r"a/\"b"ismxa, r"a" == r"a", r"a" == r"a"i, r"a" * "b." * r"c"i, r"a"i * r"b"i, r"a"^2, s"a\1\n", r"a".pattern
    (m = match(r"(?<x>é)(b)?(c)", "aécd"); (m, m.captures, m.offset, m.offsets, m[:x], m["x"], m[2], keys(m), haskey(m, :y), collect(m), length(m)))
    (m = match(r"(?<h>\d+):(?<m>\d+)", "at 12:45"); (h, n) = m; (h, n, NamedTuple(m), sort(collect(Dict(m))), typeof(m)))
    match(r"(?<x>a)", "a")[:y]
    match(r"a", "ba", 2), match(r"a", "ba", 3), match(r"^a", SubString("ba", 2)), match(r"a", "\xffa"), match(r"a", "éa", 2)
    match(r"a", "ca", 7)
    occursin(r"^\s*(?:#|$)", " # x"), startswith("ab", r"b"), endswith("ab", r"a|ab"), findfirst(r"é+", "aéé"), findall(r"a*", "baa"), count(r"a.a", "ababa", overlap=true)
    chopprefix("aab", r"a+"), chopsuffix("abb", r"b+"), split("a1b22c", r"\d+"), split("a b", r"\b"), collect(eachmatch(r"a.a", "a1a2a", overlap=true))
    found("|a", "aa"), found("", "é∀"), found("a*", "baab"), found("(?<!a)", "aé"), found("\\b", "é a"), found("\\B", "éa"), found("a*?", "aa")
    found("\\w+", "é_1 x² 日本"), found("\\w+", "aéb", "a"), found("\\d", "1٣"), found("\\s", "a\u2003\v"), found("\\h", "a \n"), found("\\R", "a\r\n\n"), found("[^\\W\\d]+", "a1é")
    found("a\$", "a\n"), found("a\$", "a\n\n"), found("^", "a\nb\n", "m"), found(".\$", "a\nb\n", "m"), found(".", "\r\n"), found(".", "\n", "s"), found("a\\Z", "a\n"), found("a\\z", "a\n")
    found("[]a]", "]a"), found("[^]a]", "]b"), found("[a-]", "-"), found("[[a]", "["), found("[a&&b]", "&"), found("[\\b]", "\b"), found("[[:alpha:][:digit:]]+", "aé1-"), found("[[:^punct:]]", "a!+")
    found("a{,2}", "aaa"), found("a{", "a{"), found("a{x}", "a{x}"), found("{", "{"), found("a{2}+", "aaaa"), found("a++a", "aa"), found("a{2,}?", "aaaa"), found("(?U)a+", "aa")
    found("\\Qa.b\\E+", "a.bb"), found("\\x41\\u00e9\\101\\cA\\0", "AéA\1\0"), found("\\<\\/\\-", "</-"), found("a b # c\n [ ]", "ab ", "x"), found("a(?#x)b", "ab")
    found("(?i)é", "É"), found("(a(?i)b)c", "aBc aBC"), found("a(?-i:b)", "Ab AB", "i"), found("(a)\\1", "aA", "i"), found("\\p{Lu}\\P{L}\\p{Greek}\\pN", "A-λ1")
    found("(?<q>['x]).*?\\k<q>", "'a'"), found("(?P<a>x)(?P=a)\\g{-1}\\g1", "xxxx"), found("(?<=a|bc)x", "ax bcx cx"), found("a\\Kb", "ab"), found("\\Ga", "aaba"), found("(?>a|ab)c", "abc ac")
    found("\\((?:[^()]|(?R))*\\)", "(a(b)) (c"), found("(a|b)(?1)", "ab"), found("(<)?a(?(1)>|!)", "<a> a!"), found("(?(?=a)ab|c)", "ab c"), match(r"(?<n>\d)(?&n)", "12"), match(r"^(\[(?:(?1)|\d)(?:,(?1))*\])$", "[[1],[[2],[3]]]")
    length(match(r"\((?:[^()]|(?R))*\)", "("^30 * ")"^30).match)
    match(r"(a)|(b)", "b"), match(r"(?:(a)|b)*", "ab"), match(r"(a*)*", "b"), match(r"(a*)+", "aab"), match(r"(?=a)*(?:)*a", "a"), match(r"(a){0}b", "b"), match(r"(a|ab)(c|bcd)(d*)", "abcd")
    length(match(r"(?:a|b)*(?=c)", "ab"^2000 * "c").match), count(r"\b\w+\b", "é word "^2000), occursin(r"^\w{1,100}$", "é"^50)
    replace("a1b22", r"\d+" => "#"), replace("ab", r"(a)(b)" => s"\2\1\0"), replace("ab", r"(?<x>a)(c)?" => s"[\g<x>\g<2>\\\n]"), replace("abc", r"b*" => "-"), replace("a b", r"\w" => uppercase)
    replace("aa", r"|a" => "-"), replace("ab", r"a" => s"\0\0", "b" => s"<\0>"), replace("ab ab", r"a\Kb" => s"\0\0"), replace("a.b", r"\." => "\\1"), replace("aaa", r"a" => "b", count=2)
    replace("a", r"a" => s"\1")
    replace("a", r"a" => s"\g<x>")
    Regex("a", "q")
    map(refusal, ["a(b", "[a", "*a", "a)", "a{2,1}", "a**", "(?<n", "(?<1a>x)", "\\", "[b-a]", "\\1", "(?z)", "\\p{Foo}", "\\y"])
    map(refusal, ["[:alpha:]", "(?<a>x)(?<a>y)", "\\k<x>", "a{99999}", "(?#a", "\\L", "[\\d-z]", "\\c", "^*", "(?i)*"])
end
