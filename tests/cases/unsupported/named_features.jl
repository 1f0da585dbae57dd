# Julia can do all of these, so the expected output is Julu's own.
using Pkg, Sockets
for attempt in (() -> Pkg.add("Example"), () -> connect(2000), () -> run(`ls`), () -> pointer([1]), () -> ccall(:rand, Cint, ()))
    try
        attempt()
    catch e
        println(sprint(showerror, e))
    end
end
