"Whether `x` is an expression with one of these heads, or a value of one of these types."
isexpr(x) = x isa Expr
isexpr(x, kinds...) = any(kind -> kind isa Type ? x isa kind : x isa Expr && x.head === kind, kinds)
isline(x) = x isa LineNumberNode || isexpr(x, :line)
iscall(x, f) = isexpr(x, :call) && x.args[1] == f

walk(x, inner, outer) = outer(x)
walk(x::Expr, inner, outer) = outer(Expr(x.head, Any[inner(a) for a in x.args]...))

"Replaces each node by `f` of it, leaves first."
postwalk(f, x) = walk(x, child -> postwalk(f, child), f)

"Replaces each node by `f` of it, root first, and then walks what `f` returned."
prewalk(f, x) = walk(f(x), child -> prewalk(f, child), identity)

replace(ex, old, new) = prewalk(x -> x == old ? new : x, ex)
inexpr(ex, x) = isequal(ex, x) || ex isa Expr && any(a -> inexpr(a, x), ex.args)

"Drops the line numbers directly inside `x`. `striplines` drops them at every depth."
rmlines(x) = x
function rmlines(x::Expr)
    # A macro call's second argument is its place, which may be `nothing` but not missing.
    x.head === :macrocall && length(x.args) >= 2 && return Expr(:macrocall, x.args[1], nothing, filter(!isline, x.args[3:end])...)
    return Expr(x.head, filter(!isline, x.args)...)
end

striplines(ex) = prewalk(rmlines, ex)

"The statement inside any blocks that hold only it."
function unblock(ex)
    isexpr(ex, :block) || return ex
    statements = rmlines(ex).args
    return length(statements) == 1 ? unblock(statements[1]) : ex
end

block(ex) = isexpr(ex, :block) ? ex : Expr(:block, ex)

"The name in an expression such as `Foo{T} <: Bar`."
namify(name::Symbol) = name
namify(ex::Expr) = namify(ex.args[ex.head === :. ? 2 : 1])
namify(quoted::QuoteNode) = namify(quoted.value)
namify(global_name::GlobalRef) = global_name.name

function flatten1(ex)
    isexpr(ex, :block) || return ex
    statements = Any[]
    for statement in ex.args
        isexpr(statement, :block) ? append!(statements, statement.args) : push!(statements, statement)
    end
    return length(statements) == 1 ? statements[1] : Expr(:block, statements...)
end

"Merges nested blocks."
function flatten(ex)
    return postwalk(ex) do x
        isexpr(x, :try) || return flatten1(x)
        # The parts of a `try` must stay blocks; its second argument is the exception's name.
        return Expr(:try, Any[i == 2 || part === false ? part : block(part) for (i, part) in enumerate(x.args)]...)
    end
end

isgensym(x) = x isa Symbol && occursin('#', String(x))

function rename_gensyms(new_name, ex)
    names = Dict{Symbol,Symbol}()
    return prewalk(x -> isgensym(x) ? get!(() -> new_name(x, length(names) + 1), names, x) : x, ex)
end

function gensymname(symbol::Symbol)
    words = filter(word -> !all(isdigit, word), split(String(symbol), '#'))
    return isempty(words) ? "x" : String(words[1])
end

"Renames generated symbols to their stem and a number."
gensym_ids(ex) = rename_gensyms((symbol, n) -> Symbol(gensymname(symbol), "_", n), ex)

const ANIMALS = [:otter, :heron, :lynx, :gecko, :bison, :wren, :koala, :newt, :ibex, :tapir, :moth, :seal]

"Renames generated symbols to animals."
function alias_gensyms(ex)
    return rename_gensyms(ex) do _, n
        lap, i = fldmod1(n, length(ANIMALS))
        alias = lap == 1 ? ANIMALS[i] : Symbol(ANIMALS[i], lap)
        while inexpr(ex, alias)
            alias = Symbol(alias, "_")
        end
        return alias
    end
end

unresolve(ex) = prewalk(x -> x isa Function ? nameof(x) : x, ex)

"Makes generated code easier to read."
function prettify(ex; lines=false, alias=true)
    ex = unresolve(flatten(lines ? ex : striplines(ex)))
    return alias ? alias_gensyms(ex) : ex
end

"Like `quote`, without line numbers."
macro q(ex)
    return esc(Expr(:quote, striplines(ex)))
end

"`@esc x y` is `x = esc(x); y = esc(y)`."
macro esc(names...)
    return Expr(:block, Any[:($(esc(name)) = esc($(esc(name)))) for name in names]...)
end

"Like `@macroexpand`, with readable names."
macro expand(ex)
    return :(alias_gensyms(macroexpand($__module__, $(QuoteNode(ex)))))
end
