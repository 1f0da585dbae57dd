# Prints the least part of a generated file on which two commands still differ. It needs a real Julia, to start them:
#   julia shrink.jl FILE "julia --compile=min" "target/release/julu -O2"
# The first command is the reference. Where `julu -O0` is right, it is a much faster one.

const FILE, REFERENCE, SUSPECT = ARGS
const SCRATCH = joinpath(mktempdir(), "candidate.jl")

# Dropping a statement can make a loop endless.
function outcome(command, seconds)
    output = IOBuffer()
    limited = `timeout --signal=KILL $seconds $(Base.shell_split(command)) $SCRATCH`
    succeeded = success(pipeline(limited; stdout=output, stderr=devnull))
    return (; succeeded, output=take!(output))
end

function differs(source)
    write(SCRATCH, source)
    seconds = 5 + count('\n', source) ÷ 100
    expected = outcome(REFERENCE, seconds)
    return expected.succeeded && outcome(SUSPECT, seconds) != expected
end

# Drops runs of `items`, long ones first, while `still_differs()`.
function thin!(still_differs, items)
    width = cld(length(items), 2)
    while width > 0
        stop = length(items)
        while stop > 0
            start = max(stop - width + 1, 1)
            dropped = splice!(items, start:stop)
            still_differs() || splice!(items, start:start-1, dropped)
            stop = start - 1
        end
        width = width == 1 ? 0 : cld(width, 2)
    end
end

is_block(tree) = Meta.isexpr(tree, (:block, :toplevel))
bodies(tree) = Meta.isexpr(tree, (:if, :for, :while, :let, :try)) ? filter(is_block, tree.args) : []

# Puts the body of a branch, loop or handler in its place, while `still_differs()`.
function unwrap!(still_differs, statements)
    for at in length(statements):-1:1, body in bodies(statements[at])
        before = copy(statements)
        splice!(statements, at, body.args)
        still_differs() && break
        copy!(statements, before)
    end
end

function shrink!(still_differs, tree)
    tree isa Expr || return
    if is_block(tree) && length(tree.args) > 1
        thin!(still_differs, tree.args)
    end
    is_block(tree) && unwrap!(still_differs, tree.args)
    foreach(child -> shrink!(still_differs, child), tree.args)
end

without_lines(tree) = tree
function without_lines(tree::Expr)
    parts = [part isa LineNumberNode ? nothing : without_lines(part) for part in tree.args if !(is_block(tree) && part isa LineNumberNode)]
    return Expr(tree.head, parts...)
end

function main()
    prelude, programs... = split(read(FILE, String), r"^# program \d+\n"m)
    whole() = prelude * join(programs)
    differs(whole()) || error("the reference fails on $FILE, or the two commands agree")
    thin!(() -> differs(whole()), programs)

    tree = without_lines(Meta.parseall(whole()))
    source() = join(tree.args, "\n") * "\n"
    # Each round tries again much of what the last one did.
    verdicts = Dict{String,Bool}()
    still_differs() = get!(() -> differs(source()), verdicts, source())
    still_differs() || return print(whole())
    while true
        before = source()
        shrink!(still_differs, tree)
        source() == before && return print(before)
    end
end

main()
