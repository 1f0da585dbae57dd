# Usage: julia dump.jl CACHE [DIRECTORY...]
# Copies each .jl file that Julia installs, or that the directories hold, to CACHE/N.jl and writes its trees to CACHE/N.tree.

include("sexpr.jl")

function dump_trees(cache, roots)
    mkpath(cache)
    paths = [joinpath(dir, name) for root in roots for (dir, _, names) in walkdir(root) for name in names if endswith(name, ".jl")]
    for (number, path) in enumerate(paths)
        source = read(path, String)
        write(joinpath(cache, "$number.jl"), source)
        write(joinpath(cache, "$number.tree"), join(tree_lines(source), '\n'))
    end
end

dump_trees(ARGS[1], length(ARGS) > 1 ? ARGS[2:end] : [joinpath(Sys.BINDIR, Base.DATAROOTDIR, "julia")])
