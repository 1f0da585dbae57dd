const Bindings = Dict{Symbol,Any}

"A pattern such as `x_`, `x_Symbol` or `xs__`. An unnamed one binds nothing."
struct Placeholder
    name::Union{Symbol,Nothing}
    kinds::Vector{Any}
    slurps::Bool
end

function placeholder(@nospecialize(pattern))
    pattern isa Symbol || return nothing
    text = String(pattern)
    ('_' in text && !startswith(text, '@')) || return nothing
    text in ("_", "__") && return Placeholder(nothing, Any[], text == "__")
    startswith(text, '_') && return nothing
    endswith(text, "__") && return Placeholder(Symbol(chop(text; tail=2)), Any[], true)
    endswith(text, '_') && return Placeholder(Symbol(chop(text)), Any[], false)
    words = split(text, '_')
    any(isempty, words) && return nothing
    return Placeholder(Symbol(words[1]), Any[kind(word) for word in words[2:end]], false)
end

"A capitalised word names a type, and any other an expression's head."
kind(word) = isuppercase(word[1]) ? getglobal(Main, Symbol(word)) : Symbol(word)

is_slurp(@nospecialize(pattern)) = (p = placeholder(pattern); p !== nothing && p.slurps)
is_alternative(@nospecialize(pattern)) = iscall(pattern, :|) && length(pattern.args) == 3

function bound_names!(names::Vector{Symbol}, @nospecialize(pattern))
    p = placeholder(pattern)
    p === nothing || p.name === nothing || p.name in names || push!(names, p.name)
    pattern isa QuoteNode && bound_names!(names, pattern.value)
    pattern isa Expr && foreach(a -> bound_names!(names, a), pattern.args)
    return names
end

bind!(bindings::Bindings, p::Placeholder, @nospecialize(value)) = p.name === nothing || isequal(get!(bindings, p.name, value), value)

function normalise(@nospecialize(ex))
    ex = unblock(ex)
    ex isa QuoteNode && return Expr(:quote, ex.value)
    isexpr(ex, :kw) && return Expr(:(=), ex.args...)
    return rmlines(ex)
end

function matches!(bindings::Bindings, @nospecialize(pattern), @nospecialize(original))
    pattern = normalise(pattern)
    p = placeholder(pattern)
    if p !== nothing
        p.slurps && return bind!(bindings, p, isexpr(original, :block) ? rmlines(original).args : Any[original])
        value = unblock(original)
        return (isempty(p.kinds) || isexpr(value, p.kinds...)) && bind!(bindings, p, value)
    end
    if is_alternative(pattern)
        attempt = copy(bindings)
        matches!(attempt, pattern.args[2], original) || return matches!(bindings, pattern.args[3], original)
        merge!(bindings, attempt)
        return true
    end
    ex = normalise(original)
    pattern isa Expr || return isequal(pattern, ex)
    pattern.head === :block && (ex = block(ex))
    return isexpr(ex, pattern.head) && all_match!(bindings, pattern.args, ex.args)
end

function all_match!(bindings::Bindings, patterns::Vector{Any}, items::Vector{Any})
    slurp = findfirst(is_slurp, patterns)
    slurp == findlast(is_slurp, patterns) || throw(ArgumentError("Pattern may only contain one slurp."))
    extra = length(items) - length(patterns)
    (slurp === nothing ? extra == 0 : extra >= -1) || return false
    for (i, pattern) in enumerate(patterns)
        if i == slurp
            bind!(bindings, placeholder(pattern), items[i:i+extra]) || return false
        else
            matches!(bindings, pattern, items[slurp !== nothing && i > slurp ? i + extra : i]) || return false
        end
    end
    return true
end

"What each placeholder of `pattern` matches in `ex`, or `nothing`."
function trymatch(pattern, ex)
    bindings = Bindings()
    return matches!(bindings, pattern, ex) ? bindings : nothing
end

lookup(bindings::Bindings, name::Symbol) = get(bindings, name, nothing)
lookup(::Nothing, ::Symbol) = nothing
assignments(pattern) = Any[:($(esc(name)) = lookup(bindings, $(QuoteNode(name)))) for name in bound_names!(Symbol[], pattern)]
quoted(pattern) = esc(Expr(:quote, pattern))

"`@capture(ex, f_(args__))` says whether `ex` fits, and sets `f` and `args`, to `nothing` if it does not."
macro capture(ex, pattern)
    return quote
        local bindings = trymatch($(quoted(pattern)), $(esc(ex)))
        $(assignments(pattern)...)
        bindings !== nothing
    end
end

"Evaluates the first of the `pattern => result` lines that fits `ex`, or gives `nothing`."
macro match(ex, clauses)
    result = nothing
    for clause in reverse(rmlines(block(clauses)).args)
        iscall(clause, :(=>)) || error("Invalid match clause $clause")
        _, pattern, body = clause.args
        result = quote
            bindings = trymatch($(quoted(pattern)), subject)
            bindings === nothing ? $result : $(Expr(:let, Expr(:block, assignments(pattern)...), esc(body)))
        end
    end
    return :(let subject = $(esc(ex)), bindings = nothing; $result; end)
end
