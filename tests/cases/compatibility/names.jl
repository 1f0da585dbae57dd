# Holds docs/compatibility.md to the truth. exported_names.txt is from Julia 1.12:
#     foreach(println, filter(name -> Base.isexported(Base, name), names(Base)))
# names.out is not recorded from Julia: it says that every list of faults is empty.

const EXPORTED = Symbol.(readlines(joinpath(@__DIR__, "exported_names.txt")))
const PAGE = read(joinpath(@__DIR__, "..", "..", "..", "docs", "compatibility.md"), String)

function listed(heading)
    section = match(Regex("^### $heading\$(.*?)^#", "ms"), PAGE)[1]
    rows = [split(line, '|')[3] for line in split(section, '\n') if startswith(line, '|')]
    return [Symbol(m[1]) for row in rows for m in eachmatch(r"`([^`]+)`", row)]
end

is_present(name) = any(home -> Base.isexported(home, name) && isdefined(home, name), (Base, Core))

function is_refused(attempt)
    try
        attempt()
        return false
    catch e
        return e isa Core.UnsupportedError
    end
end

# What only throws is defined in these files, so nothing else has to be called to find out.
is_refusal(m::Method) = basename(String(m.file)) == "unsupported.jl"

function only_throws(name)
    f = getglobal(Base, name)
    f isa Function && !isempty(methods(f)) && all(is_refusal, methods(f)) || return false
    startswith(String(name), '@') && return is_refused(() -> eval(Expr(:macrocall, name, LineNumberNode(1), :x)))
    return any(args -> is_refused(() -> f(args...)), [(`true`,), (devnull, C_NULL, 0)])
end

present = filter(is_present, EXPORTED)
absent, throwing = setdiff(EXPORTED, present), filter(only_throws, present)
report(fault, names) = println(fault, ": ", isempty(names) ? "none" : join(names, ' '))

report("wrongly listed, or not listed, as absent", symdiff(absent, listed("Absent")))
report("wrongly listed, or not listed, as throwing", symdiff(throwing, listed("Present, but only throw")))
report("exported only by Julu", setdiff(filter(name -> Base.isexported(Base, name), names(Base)), EXPORTED))

working = length(present) - length(throwing)
claim = "$working of the $(length(EXPORTED)) names that Base exports ($(round(100working / length(EXPORTED); digits = 1))%)"
report("missing from the page", occursin(claim, PAGE) ? [] : [claim])
