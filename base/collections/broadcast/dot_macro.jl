# `@.`: a dot on every call and assignment, except those marked with `$`.

with_dots(@nospecialize(tree)) = tree

function with_dots(tree::Expr)
    head, args = tree.head, tree.args
    head === :$ && return args[1]
    if head === :let || head === :for
        return Expr(head, undotted_binding(args[1]), with_dots(args[2]))
    elseif (head === :(=) || head === :function || head === :macro) && Meta.isexpr(args[1], :call)
        return Expr(head, args[1], with_dots(args[2]))
    end
    dotted = Any[with_dots(arg) for arg in args]
    if head === :call && takes_dot(args[1])
        return Expr(:., dotted[1], Expr(:tuple, dotted[2:end]...))
    elseif head === :comparison
        for i in 2:2:length(args)
            takes_dot(args[i]) && (dotted[i] = Symbol('.', args[i]))
        end
    elseif head === :<: || head === :>:
        return Expr(:., head, Expr(:tuple, dotted...))
    elseif head === :&& || head === :|| || (endswith(String(head), '=') && !startswith(String(head), '.'))
        head = Symbol('.', head)
    end
    return Expr(head, dotted...)
end

takes_dot(@nospecialize(f)) = !Meta.isexpr(f, :$)
takes_dot(f::Symbol) = f === :.. || !(f === :(:) || startswith(String(f), '.'))

function undotted_binding(@nospecialize(binding))
    Meta.isexpr(binding, :block) && return Expr(:block, Any[undotted_binding(b) for b in binding.args]...)
    return Meta.isexpr(binding, :(=)) ? Expr(:(=), binding.args[1], with_dots(binding.args[2])) : binding
end

macro __dot__(tree)
    return esc(with_dots(tree))
end
