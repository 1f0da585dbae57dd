attempt(f) = try f() catch e; sprint(showerror, e) end
module Outer
export shown
public known
shown() = 1
known() = 2
hidden = 3
const limit = 4
typed::Float64 = 5
module Inner end
end
using .Outer
println(names(Outer), filter(name -> !startswith(String(name), '#'), names(Outer; all = true)))
println(Base.isexported(Outer, :shown), Base.isexported(Outer, :known), Base.ispublic(Outer, :known), Base.ispublic(Outer, :hidden))
println(fullname(Outer.Inner), fullname(Base.Meta), " ", parentmodule(Outer.Inner), " ", which(Main, :shown), " ", which(Main, :sin))
println(isconst(Outer, :limit), isconst(Outer, :hidden), isdefined(Outer, :nope))
Outer.typed = 1
println(Outer.typed)
println(attempt(() -> Outer.limit = 1))
println(attempt(() -> Outer.nope = 1))
println(attempt(() -> @eval Outer const hidden = 1))

scratch = Module(:Scratch)
Core.eval(scratch, :(x = 1 + 2))
println(scratch.x, " ", scratch, " ", isdefined(scratch, :eval))
println(include_string(scratch, "y = x + 1\ny * 2"), " ", include_string(ex -> :(-$ex), scratch, "y"))
try
    include_string(scratch, "1\nerror(\"two\")", "piece.jl")
catch e
    println(typeof(e), " ", e.file, " ", e.line, " ", e.error)
end
mktempdir() do directory
    write(joinpath(directory, "a.jl"), "include(\"b.jl\") + 1")
    write(joinpath(directory, "b.jl"), "length(basename(@__FILE__))")
    println(include(joinpath(directory, "a.jl")), " ", evalfile(joinpath(directory, "a.jl")), " ", include(identity, joinpath(directory, "a.jl")))
end
