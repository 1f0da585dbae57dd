module Meta

using Core.Intrinsics
using Base: isexpr, isidentifier, isoperator, isunaryoperator, isbinaryoperator, ispostfixoperator
using Core: ParseError

export @dump, isbinaryoperator, isexpr, isidentifier, isoperator, ispostfixoperator, isunaryoperator, quot,
    replace_sourceloc!, show_sexpr
public parse

quot(@nospecialize(ex)) = Expr(:quote, ex)

function parse_at(text::AbstractString, filename, position::Integer, rule::Symbol)
    code = String(text)
    1 <= position <= ncodeunits(code) + 1 || throw(BoundsError(code, position))
    tree, offset = native(:parse, Tuple{Any,Int}, code, Int(position) - 1, String(filename), rule)
    return with_exceptions(tree), offset + 1
end

# The parser reports a fault as a string, where Julia has an exception.
function with_exceptions(@nospecialize(tree))
    if isexpr(tree, (:error, :incomplete), 1) && tree.args[1] isa String
        return Expr(tree.head, ParseError(tree.args[1]))
    elseif isexpr(tree, :toplevel) && !isempty(tree.args)
        tree.args[end] = with_exceptions(tree.args[end])
    end
    return tree
end

function parse(text::AbstractString, position::Integer; filename = "none", greedy::Bool = true,
               raise::Bool = true, depwarn::Bool = true)
    tree, next = parse_at(text, filename, position, greedy ? :statement : :atom)
    raise && isexpr(tree, :error) && throw(tree.args[1])
    return tree, next
end

function parse(text::AbstractString; filename = "none", raise::Bool = true, depwarn::Bool = true)
    tree, next = parse(text, 1; filename, raise)
    (isexpr(tree, (:error, :incomplete)) || next > ncodeunits(text)) && return tree
    message = "extra token after end of expression"
    return raise ? throw(ParseError(message)) : Expr(:error, message)
end

parseatom(text::AbstractString, position::Integer; filename = "none") = parse_at(text, filename, position, :atom)

function parseall(text::AbstractString; filename = "none", lineno::Integer = 1)
    return parse_at("\n"^(lineno - 1) * text, filename, 1, :all)[1]
end

function unblock(@nospecialize(ex))
    isexpr(ex, :block) || return ex
    statements = filter(arg -> !(arg isa LineNumberNode || isexpr(arg, :line)), ex.args)
    return length(statements) == 1 ? unblock(statements[1]) : ex
end

function unescape(@nospecialize(ex))
    ex = unblock(ex)
    return isexpr(ex, (:escape, Symbol("hygienic-scope"))) ? unescape(ex.args[1]) : ex
end

function replace_sourceloc!(source, @nospecialize(ex))
    ex isa Expr || return ex
    if ex.head === :macrocall
        ex.args[2] = source
    end
    foreach(arg -> replace_sourceloc!(source, arg), ex.args)
    return ex
end

show_sexpr(@nospecialize(ex)) = show_sexpr(stdout, ex)
show_sexpr(io::IO, @nospecialize(ex)) = show_sexpr(io, ex, 0)
show_sexpr(io::IO, @nospecialize(ex), indent::Int) = show(io, ex)

function show_sexpr(io::IO, node::QuoteNode, indent::Int)
    print(io, "(:quote, #QuoteNode\n", " "^(indent + 2))
    show_sexpr(io, node.value, indent + 2)
    print(io, '\n', " "^indent, ')')
end

function show_sexpr(io::IO, ex::Expr, indent::Int)
    is_block = ex.head === :block
    print(io, '(')
    show(io, ex.head)
    for arg in ex.args
        print(io, is_block ? ",\n" * " "^(indent + 2) : ", ")
        show_sexpr(io, arg, indent + 2)
    end
    print(io, isempty(ex.args) ? ",)" : is_block ? "\n" * " "^indent * ")" : ")")
end

function lower(m::Module, @nospecialize(ex))
    ex = macroexpand(m, ex)
    return ex isa Expr && !isexpr(ex, (:toplevel, :module, :error, :incomplete)) ? Base.Lowered.thunk(m, ex) : ex
end

macro lower(ex)
    return :(lower($__module__, $(QuoteNode(ex))))
end

macro lower(m, ex)
    return :(lower($(esc(m)), $(QuoteNode(ex))))
end

macro dump(ex)
    return :(dump($(QuoteNode(ex))))
end

end
