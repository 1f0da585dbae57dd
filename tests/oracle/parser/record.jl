# Usage: julia record.jl TABLE...
# Rewrites each row of a table in translate/syntax/tests as `source  ==>  Julia's answer`.
# In a row, ⏎ stands for a line feed and ␍ for a carriage return.

include("sexpr.jl")

const ARROW = "  ==>  "

function answer(source)
    nodes = Meta.parseall(source).args
    any(failed, nodes) || return join(sprint.(sexpr, nodes), ' ')
    report = split(sprint(showerror, nodes[end].args[1]), '\n')
    position = chopprefix(report[findfirst(startswith("# Error"), report)], "# Error @ none:")
    return "$(nodes[end].head) $position $(split(report[end], " ── ")[end])"
end

function record(row)
    (isempty(row) || startswith(row, "## ")) && return row
    source = first(split(row, ARROW))
    return source * ARROW * answer(replace(source, '⏎' => '\n', '␍' => '\r'))
end

for table in ARGS
    write(table, join(record.(readlines(table)), '\n'), '\n')
end
