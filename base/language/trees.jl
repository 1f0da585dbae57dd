# Working with syntax trees.

isexpr(@nospecialize(ex), head::Symbol) = ex isa Expr && ex.head === head
isexpr(@nospecialize(ex), heads) = ex isa Expr && ex.head in heads
isexpr(@nospecialize(ex), heads, count::Int) = isexpr(ex, heads) && length((ex::Expr).args) == count

const is_expr = isexpr

copy(ex::Expr) = Core._copyast(ex)::Expr

function ==(a::Expr, b::Expr)
    a.head === b.head && length(a.args) == length(b.args) || return false
    for i in 1:length(a.args)
        isequal(a.args[i], b.args[i]) || return false
    end
    return true
end

==(a::QuoteNode, b::QuoteNode) = isequal(a.value, b.value)
hash(node::QuoteNode, h::UInt) = hash(node.value, hash(QuoteNode, h))::UInt

function hash(ex::Expr, h::UInt)
    h = hash(ex.head, h)
    for arg in ex.args
        h = hash(arg, h)::UInt
    end
    return h
end

gensym() = relabel(Symbol, string_concat("##", string(Core._unique())))
gensym(tag::String) = relabel(Symbol, string_concat("##", tag, "#", string(Core._unique())))
gensym(tag::Symbol) = gensym(relabel(String, tag))

macro gensym(names...)
    assignments = Expr(:block)
    for name in names
        push!(assignments.args, :($(esc(name)) = gensym($(String(name)))))
    end
    push!(assignments.args, nothing)
    return assignments
end

function remove_linenums!(@nospecialize(ex))
    ex isa Expr || return ex
    if ex.head === :block || ex.head === :quote
        filter!(arg -> !(arg isa LineNumberNode || isexpr(arg, :line)), ex.args)
    end
    for arg in ex.args
        remove_linenums!(arg)
    end
    return ex
end

function macroexpand(m::Module, @nospecialize(ex); recursive::Bool = true)
    return native_reentrant(:macroexpand, Any, m, tagged(ex), recursive)
end

Core.@each (name, recursive_expansion) ((var"@macroexpand", true), (var"@macroexpand1", false)) begin
    name(source::LineNumberNode, m::Module, @nospecialize(ex)) = name(source, m, m, ex)
    function name(::LineNumberNode, ::Module, @nospecialize(m), @nospecialize(ex))
        return :(macroexpand($(esc(m)), $(QuoteNode(ex)); recursive = $recursive_expansion))
    end
end

pushmeta!(ex::Expr, hint::Symbol) = (ex.args = Core._with_hint(ex, hint).args; ex)
is_function_def(@nospecialize(ex)) = Core._is_definition(ex)
is_short_function_def(@nospecialize(ex)) = isexpr(ex, :(=)) && Core._is_definition(ex)
