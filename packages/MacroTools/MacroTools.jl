"Tools for taking Julia expressions apart and putting them together."
module MacroTools

export @capture, @match, @esc, @expand, isexpr, isline, iscall, rmlines, unblock, block, inexpr, namify, isdef,
    longdef, shortdef, prettify, splitdef, combinedef, splitarg, combinearg

include("expressions.jl")
include("patterns.jl")
include("definitions.jl")

end
