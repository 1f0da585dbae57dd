attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
println(splitext.(["a.b.c", ".a", "a.", "a.b/c", "é.ü"]))
println(splitdir.(["", "/", "a/", "/a", "a//b"]), splitpath("/a/b/"))
println(normpath.(["", "/..", "a//b", "a/b/..", "../a/../..", "./"]))
println(relpath.(["/a/b", "/a", "/"], ["/a/c", "/a", "/a"]), joinpath("a", "", "b"), joinpath(["a", "/b"]))
withenv("JULU_CASE" => 1, "HOME" => "/home/x") do
    println(ENV["JULU_CASE"], "JULU_CASE" in keys(ENV), expanduser("~/a"), contractuser("/home/x/a"), contractuser("/home/xy"))
    withenv(() -> println(get(ENV, "JULU_CASE", :unset)), "JULU_CASE" => nothing)
end
attempt(() -> ENV["JULU_CASE"])
println(Sys.WORD_SIZE, Sys.isunix(:Linux), Sys.iswindows(:Darwin), Libc.strftime("%F %T %a %b", Libc.TmStruct(5, 4, 3, 2, 0, 100, 0, 1, 0)))
