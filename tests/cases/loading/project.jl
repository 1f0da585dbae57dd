Base.set_active_project(joinpath(@__DIR__, "data", "project"))
println(relpath(Base.active_project(), @__DIR__))

using Study
println(Study.answer(), " ", pkgversion(Study), " ", relpath(pathof(Study.Inner), @__DIR__))
try
    @eval using Deep
catch e
    println(first(split(e.msg, '\n')))
end
