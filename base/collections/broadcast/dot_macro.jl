# `@.`: a dot on every call and assignment, except those marked with `$`.

function with_dots(@nospecialize(tree))
    tree isa Expr || return tree
    head, args = tree.head, tree.args
    head === :$ && return args[1]
    if head === :let || head === :for
        return Expr(head, undotted_binding(args[1]), with_dots(args[2]))
    elseif (head === :(=) || head === :function || head === :macro) && isexpr(args[1], :call)
        return Expr(head, args[1], with_dots(args[2]))
    end
    dotted = map_arguments(with_dots, tree)
    if head === :call && takes_dot(args[1])
        dotted.head = :tuple
        return Expr(:., popfirst!(dotted.args), dotted)
    elseif head === :comparison
        for i in 2:2:length(args)
            takes_dot(args[i]) && (dotted.args[i] = Symbol('.', args[i]))
        end
    elseif head === :<: || head === :>:
        dotted.head = :tuple
        return Expr(:., head, dotted)
    elseif head === :&& || head === :|| || (endswith(String(head), '=') && !startswith(String(head), '.'))
        dotted.head = Symbol('.', head)
    end
    return dotted
end

# What `@views` has made of indexing stays indexing.
takes_dot(f::GlobalRef) = !(f.mod === Base && f.name in (:maybeview, :firstindex, :lastindex))
takes_dot(@nospecialize(f)) = f isa Symbol ? f === :.. || !(f === :(:) || startswith(String(f), '.')) : !isexpr(f, :$)

function undotted_binding(@nospecialize(binding))
    isexpr(binding, :block) && return map_arguments(undotted_binding, binding)
    return isexpr(binding, :(=)) ? Expr(:(=), binding.args[1], with_dots(binding.args[2])) : binding
end

macro __dot__(tree)
    return esc(with_dots(tree))
end
