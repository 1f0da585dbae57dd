# `@each (f, g) ((a, b), (c, d)) code` repeats the code with each name replaced by a tree.
macro each(names, rows, code)
    _is_expr(rows, :tuple) || throw(ArgumentError("@each needs a tuple of replacements"))
    copies = store_new(Any, 0)
    i = 1
    while le_int(i, _count(rows))
        row = _arg(rows, i)
        if names isa Symbol
            _push!(copies, _substitute(code, _expr(:tuple, names), _expr(:tuple, row)))
        elseif _is_expr(row, :tuple) && _count(row) === _count(names)
            _push!(copies, _substitute(code, names, row))
        else
            throw(ArgumentError("@each needs one replacement for each name"))
        end
        i = add_int(i, 1)
    end
    return _expr(:escape, Expr(:block, undef, copies))
end

function _substitute(@nospecialize(tree), names::Expr, replacements::Expr)
    i = 1
    if tree isa Symbol
        while le_int(i, _count(names))
            _arg(names, i) === tree && return _arg(replacements, i)
            i = add_int(i, 1)
        end
    elseif tree isa Expr
        args = store_new(Any, _count(tree))
        while le_int(i, _count(tree))
            store_set!(args, i, _substitute(_arg(tree, i), names, replacements))
            i = add_int(i, 1)
        end
        return Expr(tree.head, undef, args)
    end
    return tree
end

# A docstring, with the tree that it documents. Nothing reads the tree until someone asks for help.
mutable struct DocEntry
    mod::Module
    source::LineNumberNode
    target::Any
    text::Any
end

const _docs = store_new(Any, 0)

macro doc(text, target)
    entry = DocEntry(__module__, __source__, target, text isa String ? text : nothing)
    _push!(_docs, entry)
    definition = _only_names(target) ? nothing : target
    text isa String && return _expr(:escape, definition)
    record = _expr(:call, GlobalRef(Core, :setfield!), entry, QuoteNode(:text), text)
    return _expr(:escape, _expr(_is_expr(target, :module) ? :toplevel : :block, definition, record, nothing))
end

# Whether a docstring's target refers to something and defines nothing.
function _only_names(@nospecialize(target))
    target isa Expr || return true
    return target.head === :. || target.head === :tuple || target.head === :quote || _is_signature(target)
end

macro latestworld()
    return _expr(:latestworld)
end

# The parser looks for these in Core.
@each name (var"@int128_str", var"@uint128_str", var"@big_str", var"@cmd") begin
    function name(source::LineNumberNode, mod::Module, @nospecialize(args...))
        call = _expr(:macrocall, GlobalRef(_base, _function_name(typeof(name))), source, args...)
        return _expr(:escape, call)
    end
end

const _base = getglobal(Main, :Base)
