# A project can be chosen. There is nothing else to manage, and each other function says so.
module Pkg

function activate(path::Union{AbstractString,Nothing} = nothing; temp::Bool = false, io::IO = stderr)
    Base.set_active_project(temp ? mktempdir() : path)
    file = Base.active_project()
    file === nothing && return nothing
    printstyled(io, "  Activating"; color = :green, bold = true)
    println(io, isfile(file) ? "" : " new", " project at `", contractuser(dirname(file)), "`")
end

Core.@each f (add, build, develop, instantiate, precompile, resolve, rm, status, test, update) begin
    function f(args...; options...)
        Core.throw_unsupported("Pkg.$(nameof(f))", "Julu downloads nothing; `using` finds bundled packages and those on `LOAD_PATH`")
    end
end

end
