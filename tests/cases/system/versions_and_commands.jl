attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
println(sort([v"1.0.0+1", v"1.0.0", v"1.0.0-rc.1", v"1.0.0-", v"1.0.0-2", v"0.10", v"0.9", v"1.0.0+", v"1.0.0-rc"]))
println(VERSION >= v"1.12", v"1.2.3rc1".prerelease, VersionNumber("v2.1"), tryparse(VersionNumber, "1.2.3.4"), v"1-a" == v"1-a", Base.nextminor(v"1.2.3"))
attempt(() -> VersionNumber("one"))
attempt(() -> VersionNumber(1, 2, 3, ("a b",)))
@static VERSION < v"1.6" ? println("old") : println("new")
names = ["a b", "c"]
command = `tool 'x y' "it's" f\ g $(1:2).txt $names "$(1 + 1)" '' \$HOME`
println(command, collect(command))
println(pipeline(`a`, `b`), " ", setenv(`a`, "A" => "b"; dir = "/x"), " ", `a` == Cmd(["a"]), Base.shell_split("a 'b c'"))
attempt(() -> `a $nothing`)
