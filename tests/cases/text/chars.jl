include("data/check.jl")

const SAMPLES = Char['a', 'Z', '5', ' ', '\n', '_', '+', 'é', 'ß', 'ǅ', 'Ⓐ', '½', '日', '😀', 0x300, 0xa0, 0x85, 0xad, 0x2028, 0xd800, 0x110000]

@check begin
    SAMPLES
    [join(c for c in SAMPLES if f(c)) for f in (isletter, isdigit, isxdigit, isnumeric, isspace, ispunct, isprint, iscntrl, isuppercase, islowercase, isascii, isvalid)]
    map(textwidth, SAMPLES), map(ncodeunits, SAMPLES)
    map(uppercase, SAMPLES), map(lowercase, SAMPLES), map(titlecase, SAMPLES)
    [repr("text/plain", c) for c in Char['a', '😀', '\xff', '\xc0\x80', 0xd800, 0x110000, '\'', '"', '$', '\\', '\0']]
    isletter('\xff'), isspace('\xff'), isvalid('\xc0\x80'), Base.ismalformed('\xe2\x88'), textwidth('\xff')
    Int('a'), UInt8('a'), Float64('a'), codepoint('λ'), Char(0x3bb), Char(97.0), 'λ' % UInt8, Int32('a'), convert(Char, 65)
    'a' + 1, 1 + 'a', 'z' - 'a', 'λ' - 1, 'a' + 0x01, 'a' < 'b', 'a' == 97, cmp('b', 'a'), max('a', 'é')
    collect('a':'e'), 'a':2:'e', length('a':'z'), 'c' in 'a':'e', ('a':'z')[3], reverse('a':'c'), String('a':'c')
    Char(-1)
    Char(0x200000)
    Int('\xff')
    Int('\xc0\x80')
    UInt8('λ')
    'a' - 100
    'a' + 'b'
    uppercase("a\xff")
    'a'^3, 'a' * 'b', length('a'), collect('a'), 'a'[1], typemax(Char), isvalid(Char, 0xd800), reinterpret(UInt32, 'é')
    uppercase("straße ǆ"), lowercase("İΣ ABC"), titlecase("the JULIA don't-care é"), titlecase("a bC", strict=false)
    titlecase("a-b c", wordsep=isspace), uppercasefirst("élan"), lowercasefirst("ABC"), uppercasefirst("")
    Symbol.(["a b", "+", "=", "::", "end", "true", "1", "", "a.b", ".+", "'", "&&", "?", "@a", "...", ":", "\$", "==", "a\"b", "+=", "=>", "a!"])
    Symbol("a", 1, :b), Symbol('c'), String(:a), :a < :b, sort([:b, :a]), string(:a, :b), Symbol(SubString("abc", 2))
    Symbol("a\0")
end
