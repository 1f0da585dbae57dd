# Syntax trees, and what macros need to build them.

mutable struct Expr
    head::Symbol
    args::Array{Any,1}
    Expr(head::Symbol, ::UndefInitializer, args::Store{Any}) =
        new(head, Array{Any,1}(args, args, 0, (store_length(args),), false))
end

struct QuoteNode
    value::Any
end

struct LineNumberNode
    line::Int
    file::Union{Symbol,Nothing}
end

LineNumberNode(line::Int) = LineNumberNode(line, nothing)
LineNumberNode(line::Int, file::String) = LineNumberNode(line, relabel(Symbol, file))

struct GlobalRef
    mod::Module
    name::Symbol
end

# The methods below cannot be marked `@nospecialize` until this has run.
macro nospecialize(names...)
    args = store_fill(Any, 1, :nospecialize)
    i = 1
    while le_int(i, nfields(names))
        name = getfield(names, i)
        # In a signature, a default value reaches the macro as an assignment.
        if name isa Expr && name.head === :(=)
            name = Expr(:kw, undef, store_copy(name.args.store))
        end
        i = add_int(i, 1)
        store_set!(args, i, name)
    end
    return Expr(:escape, undef, store_fill(Any, 1, Expr(:meta, undef, args)))
end

_push!(list::Store{Any}, @nospecialize(x)) = (store_set!(list, add_int(store_length(list), 1), x); list)

_expr(head::Symbol) = Expr(head, undef, store_new(Any, 0))
_expr(head::Symbol, @nospecialize(a)) = Expr(head, undef, store_fill(Any, 1, a))

function _expr(head::Symbol, @nospecialize(a), @nospecialize(b))
    args = store_fill(Any, 2, a)
    store_set!(args, 2, b)
    return Expr(head, undef, args)
end

function _expr(head::Symbol, @nospecialize(a), @nospecialize(b), @nospecialize(c))
    args = store_fill(Any, 3, a)
    store_set!(args, 2, b)
    store_set!(args, 3, c)
    return Expr(head, undef, args)
end

_expr(head::Symbol, @nospecialize(args...)) = Expr(head, undef, _append!(store_new(Any, 0), args))

Expr(head::Symbol) = _expr(head)
Expr(head::Symbol, @nospecialize(a)) = _expr(head, a)
Expr(head::Symbol, @nospecialize(a), @nospecialize(b)) = _expr(head, a, b)
Expr(head::Symbol, @nospecialize(a), @nospecialize(b), @nospecialize(c)) = _expr(head, a, b, c)
Expr(head::Symbol, @nospecialize(args...)) = Expr(head, undef, _append!(store_new(Any, 0), args))

_count(ex::Expr) = getfield(ex.args.size, 1)

function _arg(ex::Expr, i::Int)
    args = ex.args
    le_int(1, i) && le_int(i, _count(ex)) || throw_bounds_error(args, i)
    store_isset(args.store, add_int(args.offset, i)) || throw_undef_ref()
    return store_get(args.store, add_int(args.offset, i))
end

_is_expr(@nospecialize(x), head::Symbol) = x isa Expr && x.head === head

# A copy of `ex` in which argument `i` is `x`.
function _with_arg(ex::Expr, i::Int, @nospecialize(x))
    args = _append!(store_new(Any, 0), ex.args)
    store_set!(args, i, x)
    return Expr(ex.head, undef, args)
end

function _copyast(@nospecialize(tree))
    tree isa Expr || return tree
    args = store_new(Any, _count(tree))
    i = 1
    while le_int(i, _count(tree))
        store_set!(args, i, _copyast(_arg(tree, i)))
        i = add_int(i, 1)
    end
    return Expr(tree.head, undef, args)
end

# Adds the items of a collection to a list of arguments. Base adds the method that iterates.
function _append!(list::Store{Any}, @nospecialize(items::Tuple))
    fields = native(:field_list, Store{Any}, tagged(items))
    store_move!(list, add_int(store_length(list), 1), fields, 1, store_length(fields))
    return list
end

_append!(list::Store{Any}, items::Tuple{Any}) = _push!(list, getfield(items, 1))
_append!(list::Store{Any}, items::Tuple{Any,Any}) = _push!(_push!(list, getfield(items, 1)), getfield(items, 2))

function _append!(list::Store{Any}, items::Array{T,1}) where {T}
    i = items.offset
    last = add_int(i, getfield(items.size, 1))
    while lt_int(i, last)
        i = add_int(i, 1)
        store_isset(items.store, i) || throw_undef_ref()
        _push!(list, store_get(items.store, i))
    end
    return list
end

# Gives a method definition the hint `Expr(:meta, name)`. Anything else comes back as it is.
function _with_hint(@nospecialize(ex), name::Symbol)
    ex isa Expr && lt_int(0, _count(ex)) || return ex
    head = ex.head
    last = _count(ex)
    if head === :macrocall || head === :escape || head === :block
        return _with_arg(ex, last, _with_hint(_arg(ex, last), name))
    end
    _is_definition(ex) || return ex
    body = _arg(ex, 2)
    statements = store_fill(Any, 1, _expr(:meta, name))
    _is_expr(body, :block) ? _append!(statements, (body::Expr).args) : _push!(statements, body)
    # The first line number stays first, as it says where the method is.
    if store_has(statements, 2) && store_get(statements, 2) isa LineNumberNode
        store_set!(statements, 1, store_get(statements, 2))
        store_set!(statements, 2, _expr(:meta, name))
    end
    return _with_arg(ex, 2, Expr(:block, undef, statements))
end

function _is_definition(@nospecialize(ex))
    ex isa Expr && _count(ex) === 2 || return false
    return ex.head === :function || ex.head === :-> || ex.head === :(=) && _is_signature(_arg(ex, 1))
end

function _is_signature(@nospecialize(ex))
    ex isa Expr || return false
    ex.head === :call && return true
    return (ex.head === :where || ex.head === :(::) || ex.head === :escape) && _is_signature(_arg(ex, 1))
end

macro inline()
    return _expr(:meta, :inline)
end

macro inline(ex)
    return _expr(:escape, _with_hint(ex, :inline))
end

macro noinline()
    return _expr(:meta, :noinline)
end

macro noinline(ex)
    return _expr(:escape, _with_hint(ex, :noinline))
end

macro counted(ex)
    return _expr(:escape, _with_hint(ex, :counted))
end

macro borrows(ex)
    return _expr(:escape, _with_hint(_with_hint(ex, :borrows), :noinline))
end
