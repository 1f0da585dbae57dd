# Syntax trees, written back as source: the forms that start with a keyword.

@cold function unparse_block(u::Unparser, keyword::String, heading::Vector{Any}, body, indent::Int, closing::String)
    emit(u, keyword, isempty(heading) ? "" : " ")
    unparse_list(u, heading, ", ", indent, ARGUMENT, :items)
    inner = keyword == "module" || keyword == "baremodule" ? indent : indent + INDENT_WIDTH
    for statement in statements_of(body)
        emit(u, "\n", blanks(inner))
        unparse(u, statement, inner, STATEMENT)
    end
    emit(u, "\n", blanks(indent), closing)
end

@cold statements_of(x) = x isa Expr && (x.head === :block || x.head === :quote) ? x.args : push!(Any[], x)

# False, with nothing written, for a tree that has no syntax.
function unparse_statement(u::Unparser, ex::Expr, indent::Int, precedence::Int)
    head, args = ex.head, ex.args
    n = length(args)
    if head === :block
        unparse_begin(u, ex, indent)
    elseif (head === :for || head === :while || head === :let || head === :function || head === :macro) && n == 2
        unparse_block(u, String(head), statements_of(args[1]), args[2], indent, "end")
    elseif (head === :function || head === :macro) && n == 1
        unparse_enclosed(u, "$head ", args, " ", " end", indent)
    elseif (head === :if || head === :elseif) && 2 <= n <= 3
        unparse_if(u, ex, indent)
    elseif head === :try && 3 <= n <= 5
        unparse_try(u, args, indent)
    elseif head === :do && n == 2 && isexpr(args[2], :->, 2) && isexpr(args[2].args[1], :tuple)
        unparse(u, args[1], indent, STATEMENT)
        parameters = args[2].args[1].args::Vector{Any}
        unparse_block(u, " do", parameters, args[2].args[2], indent, "end")
    elseif head === :struct && n == 3
        unparse_block(u, args[1] === true ? "mutable struct" : "struct", Any[args[2]], args[3], indent, "end")
    elseif head === :module && n == 3
        unparse_block(u, args[1] === true ? "module" : "baremodule", Any[args[2]], args[3], indent, "end")
    elseif head === :abstract && n == 1 || head === :primitive && n == 2
        unparse_enclosed(u, "$head type ", args, " ", " end", indent)
    elseif n == 0 && (head === :break || head === :continue) || head === :return && n == 1 && args[1] === nothing
        emit(u, head)
    elseif n == 1 && (head === :return || head === :const) || n >= 1 && (head === :local || head === :global)
        unparse_enclosed(u, "$head ", args, ", ", "", indent)
    elseif (head === :export || head === :public) && all(name -> name isa Symbol, args)
        emit(u, head, " ", join(map(macro_source_name, args), ", "))
    elseif (head === :import || head === :using) && n >= 1 && all(is_import_path, args)
        emit(u, head, " ", join(map(import_path_text, args), ", "))
    elseif head === :line && 1 <= n <= 2 && args[1] isa Int
        unparse(u, LineNumberNode(args[1], get(args, 2, nothing)), indent, precedence)
    elseif head === :null && n == 0
        emit(u, "nothing")
    else
        return false
    end
    return true
end

function unparse_enclosed(u::Unparser, before::String, items::Vector{Any}, separator::String, after::String, indent::Int)
    emit(u, before)
    unparse_list(u, items, separator, indent, ARGUMENT, :items)
    emit(u, after)
end

function unparse_begin(u::Unparser, ex::Expr, indent::Int)
    u.in_brackets || return unparse_block(u, "begin", Any[], ex, indent, "end")
    statements = filter(x -> !(x isa LineNumberNode), ex.args)
    unparse_enclosed(u, "(", statements, "; ", length(statements) < 2 ? ";)" : ")", indent)
end

function unparse_if(u::Unparser, ex::Expr, indent::Int)
    args = ex.args
    heading = statements_of(args[1])
    keyword = String(ex.head)
    # The condition of an `elseif` comes in a block with its line.
    if ex.head === :elseif && isexpr(args[1], :block, 2) && args[1].args[1] isa LineNumberNode
        keyword = string(keyword, " ", args[1].args[1])
        heading = heading[2:end]
    end
    unparse_block(u, keyword, heading, args[2], indent, length(args) == 2 ? "end" : "")
    length(args) == 2 && return
    isexpr(args[3], :elseif) ? unparse(u, args[3], indent, ARGUMENT) : unparse_block(u, "else", Any[], args[3], indent, "end")
end

function unparse_try(u::Unparser, args::Vector{Any}, indent::Int)
    unparse_block(u, "try", Any[], args[1], indent, "")
    isexpr(args[3], :block) && unparse_block(u, "catch", args[2] === false ? Any[] : Any[args[2]], args[3], indent, "")
    length(args) >= 5 && isexpr(args[5], :block) && unparse_block(u, "else", Any[], args[5], indent, "")
    length(args) >= 4 && isexpr(args[4], :block) && unparse_block(u, "finally", Any[], args[4], indent, "")
    emit(u, "end")
end

@cold function is_import_path(x)
    isexpr(x, :.) && return !isempty(x.args) && all(name -> name isa Symbol, x.args)
    isexpr(x, :as, 2) && return is_import_path(x.args[1]) && x.args[2] isa Symbol
    return isexpr(x, :(:)) && length(x.args) >= 2 && all(is_import_path, x.args)
end

function import_path_text(path::Expr)
    args = path.args
    path.head === :as && return string(import_path_text(args[1]), " as ", macro_source_name(args[2]))
    path.head === :(:) && return string(import_path_text(args[1]), ": ", join(map(import_path_text, args[2:end]), ", "))
    dots = something(findfirst(!=(:.), args), length(args) + 1) - 1
    return "."^dots * join(map(macro_source_name, args[dots + 1:end]), ".")
end
