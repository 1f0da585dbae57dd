# Opening and closing a set around some code.

# A set without a type of its own has its parent's.
function inherited_type()
    parent = get_testset()
    while parent isa ContextTestSet
        parent = parent.parent_ts
    end
    return parent isa FallbackTestSet ? DefaultTestSet : typeof(parent)
end

# Gives the state of the random numbers, which is to be restored afterwards.
function enter_set(@nospecialize(T), @nospecialize(description), file::Symbol; options...)
    T isa Type && T <: AbstractTestSet || error("Expected `", T, "` to be an AbstractTestSet, it is a ", typeof(T), ".")
    set = T === DefaultTestSet ? DefaultTestSet(String(description)::String; source = file, options...) :
        T(description; options...)
    outer_rng = (copy(default_rng()), copy(get_tls_seed()))
    seed = get_rng(set) === nothing ? set_rng!(set, outer_rng[2]) : get_rng(set)
    @lazily set_random_state(seed, seed)
    push_testset(set)
    return outer_rng
end

set_random_state(state, seed) = (copy!(default_rng(), state); copy!(get_tls_seed(), seed); nothing)

function leave_set((state, seed))
    set_random_state(state, seed)
    return finish(pop_testset())
end

function handle_escaped(@nospecialize(e), source::LineNumberNode)
    e isa InterruptException && rethrow()
    if e isa FailFastError
        get_testset_depth() > 1 && rethrow()
    else
        try
            return report(caught_error(:nontest_error, Expr(:tuple), e, source))
        catch stop
            stop isa FailFastError && get_testset_depth() == 1 || rethrow()
        end
    end
    put(stdout, "\nFail-fast enabled: Fail or Error occurred\n\n")
end

# Runs `body` in a set, and gives the finished set to the function `keep`, even after a `break`.
function set_tree(
    source::LineNumberNode, @nospecialize(args::Tuple), @nospecialize(description), @nospecialize(body), keep,
)
    T, options = Expr(:call, inherited_type), Expr(:parameters)
    for i in 1:nfields(args) - 1
        arg = getfield(args, i)
        if arg isa AbstractString || isexpr(arg, :string)
            description = esc(arg)
        elseif arg isa Symbol || isexpr(arg, :.)
            T = esc(arg)
        elseif isexpr(arg, :(=))
            push!(options.args, Expr(:kw, arg.args[1], esc(arg.args[2])))
        else
            error("Unexpected argument ", arg, " to @testset")
        end
    end
    return quote
        let outer_rng = Core.opaque(enter_set)($options, $T, $description, $(QuoteNode(something(source.file, :none))))
            try
                $(esc(body))
            catch e
                Core.opaque(handle_escaped)(e, $(QuoteNode(source)))
            finally
                push!($keep, Core.opaque(leave_set)(outer_rng))
            end
        end
    end
end

assignments(@nospecialize(header)) =
    isexpr(header, :block) ? filter(arg -> !(arg isa LineNumberNode), header.args) : Any[header]

function loop_description(loop::Expr)
    text = Expr(:string)
    for assignment in assignments(loop.args[1])
        variable = assignment.args[1]
        push!(text.args, string(isempty(text.args) ? "" : ", ", variable, " = "), esc(variable))
    end
    return text
end

function context_tree(block::Expr)
    context = Expr(:tuple)
    for assignment in assignments(block.args[1])
        isexpr(assignment, :(=)) || error("Malformed `let` expression is given")
        push!(context.args, :($(string(assignment.args[1])) => $(esc(assignment.args[1]))))
    end
    body = quote
        push_testset(ContextTestSet(get_testset(), $context))
        try
            $(esc(block.args[2]))
        finally
            pop_testset()
        end
    end
    return Expr(:let, Expr(:block, map(esc, assignments(block.args[1]))...), body)
end

macro testset(args...)
    isempty(args) && error("No arguments to @testset")
    body = getfield(args, nfields(args))
    isexpr(body, :let) && return @lazily context_tree(body)
    if isexpr(body, :for)
        header = Expr(:block)
        for assignment in assignments(body.args[1])
            push!(header.args, Expr(:(=), esc(assignment.args[1]), esc(assignment.args[2])))
        end
        loop = Expr(:for, header, set_tree(__source__, args, loop_description(body), body.args[2], :sets))
        return :(let sets = Any[]; $loop; sets end)
    end
    isexpr(body, :block) || isexpr(body, :call) ||
        error("Expected function call, begin/end block or for loop as argument to @testset")
    description = isexpr(body, :call) ? string(body.args[1]) : "test set"
    return :(let sets = Any[]; $(set_tree(__source__, args, description, body, :sets)); sets[1] end)
end
