using Base64, Unicode
include("data/check.jl")

@check begin
    graphemes("ab"), collect(graphemes("e\u301👩‍👩‍👧‍👦🇫🇷🇩🇪\r\n\xffa")), length(graphemes("a" * "\u301"^40 * "b")), graphemes("exposé", 3:6), graphemes("ab", 2:1)
    graphemes("exposé", 3:9)
    [collect(Unicode.normalize("é\u212bﬁ한", form)) for form in (:NFC, :NFD, :NFKC, :NFKD)]
    Unicode.normalize("JúLiA ẞς", casefold=true), Unicode.normalize("JúLiÅ", stripmark=true), Unicode.normalize("µ", chartransform=Unicode.julia_chartransform)
    Unicode.normalize("a\r\nb\tc\1d\ve", stripcc=true), Unicode.normalize("a\r\nb\r", newline2lf=true), Unicode.normalize("a\uad‘−—", lump=true, stripignore=true)
    Unicode.normalize("a", :X)
    Unicode.normalize("\xff")
    isequal_normalized("no\u00ebl", "noe\u308l"), isequal_normalized("É", "e", casefold=true, stripmark=true), Unicode.isassigned(0x378), Unicode.isassigned('a')
    [base64encode("abcé"[1:n]) for n in 0:4], base64encode([0xff, 0xfe]), base64encode(print, 1, 2), String(base64decode("YWLD\nqQ=="))
    base64decode("YQ"), base64decode("YQ==YQ=="), base64decode(""), stringmime("text/plain", 1), stringmime("image/png", UInt8[1, 2])
    base64decode("Y")
    (io = IOBuffer(); pipe = Base64EncodePipe(io); write(pipe, "Hel"); print(pipe, "lo"); close(pipe); seekstart(io); read(Base64DecodePipe(io), String))
end
