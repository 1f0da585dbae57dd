# `@view` and `@views`.

function map_arguments(f, tree::Expr)
    mapped = Expr(tree.head)
    for arg in tree.args
        push!(mapped.args, f(arg))
    end
    return mapped
end

# The index expression with `begin` and `end` spelled out for position `k` of `n` in `array`.
# `k` is a tree, since a splat before it may stand for any number of indices.
function replace_begin_end(@nospecialize(tree), array::Symbol, @nospecialize(k))
    if tree === :end || tree === :begin
        bound = GlobalRef(Base, tree === :end ? :lastindex : :firstindex)
        return k === nothing ? Expr(:call, bound, array) : Expr(:call, bound, array, k)
    end
    tree isa Expr && tree.head !== :quote || return tree
    replaced = Expr(tree.head)
    for i in eachindex(tree.args)
        # Inner brackets have their own `end`.
        inner = tree.head === :ref && i > 1
        push!(replaced.args, inner ? tree.args[i] : replace_begin_end(tree.args[i], array, k))
    end
    return replaced
end

# The `let` bindings that evaluate the array and indices of `ref` once, and the arguments to pass on.
function bound_indexing(ref::Expr, transform)
    array = gensym(:array)
    bindings, arguments = Expr(:block, Expr(:(=), array, transform(ref.args[1]))), Any[array]
    position = 1
    for index in ref.args[2:end]
        splatted = index isa Expr && index.head === :...
        k = length(ref.args) == 2 && !splatted ? nothing : position
        name = gensym(:index)
        value = replace_begin_end(splatted ? index.args[1] : index, array, k)
        push!(bindings.args, Expr(:(=), name, transform(value)))
        push!(arguments, splatted ? Expr(:..., name) : name)
        width = splatted ? Expr(:call, GlobalRef(Base, :length), name) : 1
        position = position isa Int && !splatted ? position + 1 : Expr(:call, GlobalRef(Base, :+), position, width)
    end
    return bindings, arguments
end

function indexing_call(name::Symbol, ref::Expr, transform)
    bindings, arguments = bound_indexing(ref, transform)
    call = Expr(:call, GlobalRef(Base, name))
    append!(call.args, arguments)
    return Expr(:let, bindings, call)
end

is_indexing(@nospecialize(tree)) = tree isa Expr && tree.head === :ref

macro view(tree)
    is_indexing(tree) ||
        throw(ArgumentError("Invalid use of @view macro: argument must be a reference expression A[...]."))
    return esc(indexing_call(:view, tree, identity))
end

function with_views(@nospecialize(tree))
    tree isa Expr && tree.head !== :quote || return tree
    tree.head === :ref && return indexing_call(:maybeview, tree, with_views)
    operator = String(tree.head)
    if tree.head === :(=) || tree.head === :.=
        return Expr(tree.head, assigned_with_views(tree.args[1]), with_views(tree.args[2]))
    elseif endswith(operator, '=') && is_indexing(tree.args[1])
        return Core.opaque(updated_with_views)(tree, operator)
    end
    return map_arguments(with_views, tree)
end

# `a[i] += x` reads through a view, and writes as usual.
function updated_with_views(tree::Expr, operator::String)
    bindings, arguments = bound_indexing(tree.args[1], with_views)
    dotted = startswith(operator, '.')
    old, f = Expr(:call, GlobalRef(Base, :maybeview), arguments...), Symbol(operator[1+dotted:end-1])
    value = with_views(tree.args[2])
    updated = dotted ? Expr(:., f, Expr(:tuple, old, value)) : Expr(:call, f, old, value)
    return Expr(:let, bindings, Expr(dotted ? :.= : :(=), Expr(:ref, arguments...), updated))
end

function assigned_with_views(@nospecialize(target))
    target isa Expr || return target
    target.head === :tuple && return map_arguments(assigned_with_views, target)
    return target.head === :ref ? map_arguments(with_views, target) : with_views(target)
end

macro views(tree)
    return esc(with_views(tree))
end
