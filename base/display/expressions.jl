# Syntax trees, written back as source. This file has operators, calls and literals.

mutable struct Unparser
    const io::Any
    const is_quoted::Bool   # inside `:( )`, where a nested quote or `$` would change the meaning
    in_brackets::Bool       # `begin` is then an index, and cannot start a block
end

emit(u::Unparser, text::String) = put(u.io, text)
@cold emit(u::Unparser, parts...) = print_from(u.io, parts, 1)

const INDENT_WIDTH = 4
# Precedences below those of all operators: of a statement, and of an argument.
const STATEMENT = -1
const ARGUMENT = 0

const SyntaxNode = Union{Expr,QuoteNode,LineNumberNode,GlobalRef}

@cold print(io::IO, node::SyntaxNode) = show_unquoted(io, node, 0, STATEMENT)
@cold show(io::IO, node::SyntaxNode) = (unparse_quoted(Unparser(io, true, false), node, 0, STATEMENT); nothing)

@cold show_unquoted(io::IO, x) = show_unquoted(io, x, 0, STATEMENT)
@cold show_unquoted(io::IO, x, indent::Int) = show_unquoted(io, x, indent, STATEMENT)
@cold show_unquoted(io::IO, x, indent::Int, precedence::Int) = put_shown(io, x)

@cold function show_unquoted(io::IO, node::Union{Symbol,SyntaxNode}, indent::Int, precedence::Int)
    unparse(Unparser(io, false, false), node, indent, precedence)
end

@cold function show_unquoted(io::IO, z::Complex, indent::Int, precedence::Int)
    precedence >= operator_precedence(:+) ? put(io, "(", shown_text(io, z), ")") : put_shown(io, z)
end

@cold function unparse_quoted(u::Unparser, x, indent::Int, precedence::Int)
    x isa Symbol && return put_shown(u.io, x)
    isexpr(x, :block) && return unparse_block(u, "quote", Any[], x, indent, "end")
    emit(u, ":(")
    unparse(u, x, indent + 2, precedence)
    emit(u, ")")
end

# Writes `x` where an operator of `precedence` is waiting for it.
@cold function unparse(u::Unparser, x, indent::Int, precedence::Int)
    if x isa Symbol
        emit(u, source_name(x))
    elseif x isa Expr
        unparse_expr(u, x, indent, precedence) || @lazily unparse_as_constructor(u, x)
    elseif x isa LineNumberNode
        emit(u, "#= ", x.file === nothing ? "line " : string(x.file, ":"), x.line, " =#")
    elseif x isa GlobalRef
        emit(u, x.mod, ".", isoperator(x.name) ? quoted_operator(x.name) : source_name(x.name))
    elseif x isa QuoteNode
        x.value isa Symbol ? put_shown(u.io, x.value) : emit(u, "\$(QuoteNode(", shown_text(u.io, x.value), "))")
    else
        @lazily show_unquoted(u.io, x, indent, precedence)
    end
    return nothing
end

enclose(u::Unparser, is_needed::Bool, bracket::String) = is_needed ? emit(u, bracket) : nothing

# For a tree that no source text parses to.
function unparse_as_constructor(u::Unparser, ex::Expr)
    emit(u, "\$(Expr(")
    put_shown(u.io, ex.head)
    for arg in ex.args
        emit(u, ", ")
        put_shown(u.io, arg)
    end
    emit(u, "))")
end

# In a list of `:arguments`, `a = b` stands for a keyword. Among `:operands`, an operator needs parentheses.
function unparse_list(u::Unparser, items::Vector{Any}, separator::String, indent::Int, precedence::Int, role::Symbol)
    for i in 1:length(items)
        item = items[i]
        i > 1 && emit(u, separator)
        is_enclosed = i == 1 && precedence >= operator_precedence(:^) && starts_with_sign(item) ||
            role === :operands && item isa Symbol && isoperator(item) && is_valid_name(item)
        enclose(u, is_enclosed, "(")
        if role === :arguments && isexpr(item, :kw, 2)
            unparse_list(u, (item::Expr).args, " = ", indent + INDENT_WIDTH, operator_precedence(:(=)), :operands)
        elseif role === :arguments && isexpr(item, :(=), 2)
            unparse_as_constructor(u, item::Expr)
        else
            unparse(u, item, indent + INDENT_WIDTH, is_enclosed ? ARGUMENT : precedence)
        end
        enclose(u, is_enclosed, ")")
    end
    return nothing
end

@cold function starts_with_sign(x)
    x isa Expr && return x.head === :call && !isempty(x.args) && is_prefix_operator(x.args[1])
    return x isa Real && (@lazily isless(x, 0))::Bool
end

is_dotted_operator(name::Symbol) = isoperator(name) && name !== :.. && startswith(String(name), '.')
@cold is_prefix_operator(x) = x isa Symbol && isunaryoperator(x) && !is_dotted_operator(x)
@cold is_quotation(x) = x isa QuoteNode || isexpr(x, :quote, 1) || isexpr(x, :inert, 1)

items_from(items::Vector{Any}, from::Int) = items_between(items, from, length(items))

function items_between(items::Vector{Any}, from::Int, to::Int)
    part = Any[]
    for i in from:to
        push!(part, items[i])
    end
    return part
end

# A bracketed list. Its parameters are first in the tree, and last in the text.
function unparse_arguments(u::Unparser, opening::String, args::Vector{Any}, closing::String, indent::Int, role::Symbol)
    has_parameters = !isempty(args) && isexpr(args[1], :parameters)
    emit(u, opening)
    unparse_list(u, has_parameters ? items_from(args, 2) : args, ", ", indent, ARGUMENT, role)
    if has_parameters
        emit(u, "; ")
        unparse_list(u, (args[1]::Expr).args, ", ", indent, ARGUMENT, role)
    end
    emit(u, closing)
end

@cold function unparse_callee(u::Unparser, f, indent::Int)
    is_bare = f isa Symbol ? f !== :(:) : f isa Expr ? f.head === :. || f.head === :curly : f isa GlobalRef
    enclose(u, !is_bare, "(")
    unparse(u, f, indent, ARGUMENT)
    enclose(u, !is_bare, ")")
end

function unparse_operands(u::Unparser, operands::Vector{Any}, separator::String, indent::Int, own::Int, precedence::Int)
    enclose(u, own <= precedence, "(")
    unparse_list(u, operands, separator, indent, own, :operands)
    enclose(u, own <= precedence, ")")
end

function unparse_call(u::Unparser, ex::Expr, indent::Int, precedence::Int)
    f, args = ex.args[1], items_from(ex.args, 2)
    name = f isa GlobalRef ? f.name : f
    own = name isa Symbol ? operator_precedence(name) : 0
    n = length(args)
    if name === :* && n == 2 && args[1] isa Union{Int,Float32,Float64} && args[2] isa Symbol && is_juxtaposable(args[2]::Symbol)
        unparse_operands(u, args, "", indent, own, precedence)
    elseif n == 1 && is_prefix_operator(name)
        operand = args[1]
        is_enclosed = operand isa Expr || operand isa Symbol && isoperator(operand) && is_valid_name(operand)
        emit(u, name, is_enclosed ? "(" : "")
        unparse(u, operand, indent, own)
        enclose(u, is_enclosed, ")")
    elseif n == 1 && name isa Symbol && ispostfixoperator(name)
        unparse_postfix(u, args[1], name, indent)
    elseif name isa Symbol && own > 0 && is_infix_call(name, args)
        unparse_operands(u, args, name === :(:) ? ":" : string_concat(" ", String(name), " "), indent, own, precedence)
    else
        n == 1 && own > 0 ? emit(u, "(", name, ")") : unparse_callee(u, f, indent)
        unparse_arguments(u, "(", args, ")", indent, :arguments)
    end
    return true
end

@cold function unparse_postfix(u::Unparser, operand, operator::Symbol, indent::Int)
    enclose(u, !(operand isa Symbol), "(")
    unparse(u, operand, indent, ARGUMENT)
    emit(u, operand isa Symbol ? "" : ")", operator)
end

# `2e` would start a number.
is_juxtaposable(name::Symbol) = isidentifier(name) && !(first(String(name)) in ('e', 'E', 'f'))

function is_infix_call(f::Symbol, args::Vector{Any})
    for arg in args
        (isexpr(arg, :...) || isexpr(arg, :parameters) || isexpr(arg, :kw)) && return false
    end
    n = length(args)
    return n == 2 || n > 2 && (f === :+ || f === :++ || f === :*) || n == 3 && f === :(:)
end

function is_infix_head(head::Symbol)
    (head === :&& || head === :|| || head === :-> || head === :(-->)) && return true
    (head === :<: || head === :>:) && return true
    return is_syntactic_operator(head) && operator_precedence(head) == operator_precedence(:(=))
end

# False, with nothing written, for a tree that has no syntax.
function unparse_expr(u::Unparser, ex::Expr, indent::Int, precedence::Int)
    head, args = ex.head, ex.args
    n = length(args)
    if head === :call && n >= 1
        unparse_call(u, ex, indent, precedence)
    elseif n == 2 && head === :(::)
        unparse_operands(u, args, "::", indent, operator_precedence(head), precedence)
    elseif n == 2 && is_infix_head(head)
        separator = head === :-> ? "->" : string_concat(" ", String(head), " ")
        unparse_operands(u, args, separator, indent, operator_precedence(head), precedence)
    elseif head === :tuple
        unparse_tuple(u, args, indent)
    elseif head === :vect
        unparse_enclosed(u, "[", args, ", ", "]", indent)
    elseif (head === :ref || head === :curly) && n >= 1
        unparse_callee(u, args[1], indent)
        was_in_brackets = u.in_brackets
        u.in_brackets |= head === :ref
        unparse_arguments(u, head === :ref ? "[" : "{", items_from(args, 2), head === :ref ? "]" : "}", indent, :arguments)
        u.in_brackets = was_in_brackets
    else
        return (@lazily unparse_rarer(u, ex, indent, precedence))::Bool
    end
    return true
end

function unparse_tuple(u::Unparser, args::Vector{Any}, indent::Int)
    has_parameters = !isempty(args) && isexpr(args[1], :parameters)
    items = has_parameters ? items_from(args, 2) : args
    emit(u, "(")
    unparse_list(u, items, ", ", indent, ARGUMENT, :items)
    length(items) == 1 && emit(u, ",")
    if has_parameters
        parameters = (args[1]::Expr).args
        emit(u, isempty(parameters) ? ";" : "; ")
        unparse_list(u, parameters, ", ", indent, ARGUMENT, :arguments)
    end
    emit(u, ")")
end

function unparse_rarer(u::Unparser, ex::Expr, indent::Int, precedence::Int)
    head, args = ex.head, ex.args
    n = length(args)
    if head === :.
        return unparse_dot(u, args, indent)
    elseif head === :comparison && n >= 3 && isodd(n)
        own = minimum(i -> operator_precedence(args[i]), 2:2:n)
        enclose(u, own <= precedence, "(")
        unparse_list(u, args, " ", indent, own, :items)
        enclose(u, own <= precedence, ")")
    elseif n == 1 && (head === :(::) || head === :<: || head === :>: || head === :&)
        is_enclosed = head === :& && !(args[1] isa Symbol)
        emit(u, head, is_enclosed ? "(" : "")
        unparse(u, args[1], indent, head === :& ? ARGUMENT : STATEMENT)
        enclose(u, is_enclosed, ")")
    elseif n == 1 && head === :...
        unparse(u, args[1], indent, ARGUMENT)
        emit(u, "...")
    elseif n == 1 && head === Symbol("'")
        unparse_postfix(u, args[1], head, indent)
    elseif head === :where && n >= 1
        enclose(u, precedence >= 1, "(")
        unparse(u, args[1], indent, operator_precedence(:(::)))
        emit(u, " where ")
        n == 2 ? unparse(u, args[2], indent, 1) : unparse_arguments(u, "{", items_from(args, 2), "}", indent, :items)
        enclose(u, precedence >= 1, ")")
    elseif head === :string
        unparse_string(u, args, indent)
    elseif head === :quote && n == 1 && (!u.is_quoted || args[1] isa Symbol)
        unparse_quoted(u, args[1], indent, ARGUMENT)
    elseif head === :$ && n == 1 && !u.is_quoted
        unparse_interpolation(u, args[1], indent)
    elseif head === :macrocall && n >= 2
        unparse_macro_call(u, args, indent, precedence)
    else
        return unparse_collection(u, ex, indent) || (@lazily unparse_statement(u, ex, indent, precedence))::Bool
    end
    return true
end

@cold function unparse_interpolation(u::Unparser, x, indent::Int)
    is_bare = x isa Expr ? x.head === :$ || x.head === :vect : !(x isa Symbol && isoperator(x))
    emit(u, is_bare ? "\$" : "\$(")
    unparse(u, x, indent, ARGUMENT)
    enclose(u, !is_bare, ")")
end

function unparse_dot(u::Unparser, args::Vector{Any}, indent::Int)
    if length(args) == 1 && args[1] isa Symbol && isoperator(args[1]::Symbol)
        emit(u, "(.", args[1], ")")
        return true
    end
    length(args) == 2 || return false
    object, field = args[1], args[2]
    if isexpr(field, :tuple)
        object isa Symbol && isoperator(object) ? emit(u, "(", object, ")") : unparse_callee(u, object, indent)
        unparse_arguments(u, ".(", (field::Expr).args, ")", indent, :arguments)
        return true
    end
    is_quotation(field) || return false
    is_bare = object isa Symbol ? !isoperator(object) : is_quotation(object) || isexpr(object, :.)
    enclose(u, !is_bare, "(")
    unparse(u, object, indent, ARGUMENT)
    emit(u, is_bare ? "." : ").")
    name = field isa QuoteNode ? field.value : (field::Expr).args[1]
    if name isa Symbol
        emit(u, isoperator(name) ? quoted_operator(name) : source_name(name))
    else
        unparse_quoted(u, name, indent, ARGUMENT)
    end
    return true
end

function unparse_string(u::Unparser, parts::Vector{Any}, indent::Int)
    emit(u, "\"")
    for part in parts
        if part isa AbstractString
            emit(u, escape_string(part, "\"\$"))
        else
            emit(u, "\$(")
            unparse(u, part, 0, ARGUMENT)
            emit(u, ")")
        end
    end
    emit(u, "\"")
end

@cold function macro_name_text(u::Unparser, name)
    name isa Symbol && return macro_source_name(name)
    name isa GlobalRef && return string(name.mod, ".", macro_source_name(name.name))
    if isexpr(name, :., 2) && name.args[2] isa QuoteNode && name.args[2].value isa Symbol
        return string(macro_name_text(u, name.args[1]), ".", macro_source_name(name.args[2].value::Symbol))
    end
    return written(show_unquoted, u.io, name)
end

function unparse_macro_call(u::Unparser, args::Vector{Any}, indent::Int, precedence::Int)
    name, rest = args[1], items_from(args, 3)
    if name isa GlobalRef && name.mod === Core && length(rest) == 1 && rest[1] isa String
        name.name === Symbol("@cmd") && return emit(u, "`", rest[1], "`")
        name.name in (Symbol("@int128_str"), Symbol("@uint128_str"), Symbol("@big_str")) && return emit(u, rest[1])
    end
    if name isa Symbol && 1 <= length(rest) <= 2 && all(arg -> arg isa String, rest)
        text = String(name)
        if startswith(text, '@') && endswith(text, "_str")
            return emit(u, chop(text; head = 1, tail = 4), '"', escape_raw_string(rest[1]::String), '"', get(rest, 2, ""))
        end
    end
    args[2] === nothing || (unparse(u, args[2], indent, ARGUMENT); emit(u, " "))
    emit(u, macro_name_text(u, name))
    if precedence >= ARGUMENT
        unparse_arguments(u, "(", rest, ")", indent, :items)
    elseif !isempty(rest)
        emit(u, " ")
        unparse_list(u, rest, " ", indent, ARGUMENT, :items)
    end
end

# Concatenations, comprehensions and generators.
function unparse_collection(u::Unparser, ex::Expr, indent::Int)
    head, args = ex.head, ex.args
    n = length(args)
    if head in (:typed_vcat, :typed_hcat, :typed_ncat, :typed_comprehension) && n >= 1
        unparse(u, args[1], indent, ARGUMENT)
        head, args = Symbol(chopprefix(String(head), "typed_")), items_from(args, 2)
        n -= 1
    end
    if head === :vcat || head === :bracescat
        emit(u, head === :vcat ? "[" : "{")
        unparse_list(u, args, "; ", indent, ARGUMENT, :items)
        emit(u, n == 1 && head === :vcat ? ";" : "", head === :vcat ? "]" : "}")
    elseif head === :hcat || head === :row
        enclose(u, head === :hcat, "[")
        unparse_list(u, args, " ", indent, ARGUMENT, :items)
        enclose(u, head === :hcat, "]")
    elseif (head === :ncat || head === :nrow) && n >= 1 && args[1] isa Int
        semicolons = ";"^(args[1]::Int)
        enclose(u, head === :ncat, "[")
        unparse_list(u, items_from(args, 2), semicolons * " ", indent, ARGUMENT, :items)
        enclose(u, head === :ncat, n <= 2 ? semicolons * "]" : "]")
    elseif head === :braces
        unparse_arguments(u, "{", args, "}", indent, :items)
    elseif head === :comprehension && n == 1
        emit(u, "[")
        unparse_generator(u, args[1], indent)
        emit(u, "]")
    elseif head === :generator && n >= 2 || head === :flatten && n == 1
        emit(u, "(")
        unparse_generator(u, ex, indent)
        emit(u, ")")
    elseif head === :filter && n == 2
        unparse_list(u, items_from(args, 2), ", ", indent, ARGUMENT, :items)
        emit(u, " if ")
        unparse(u, args[1], indent, ARGUMENT)
    else
        return false
    end
    return true
end

@cold function unparse_generator(u::Unparser, x, indent::Int)
    levels = Vector{Any}[]
    is_outer = true
    while is_outer
        is_outer = isexpr(x, :flatten, 1)
        generator = is_outer ? x.args[1] : x
        isexpr(generator, :generator) && !isempty(generator.args) || break
        push!(levels, items_from(generator.args::Vector{Any}, 2))
        x = generator.args[1]
    end
    unparse(u, x, indent, ARGUMENT)
    for level in levels
        emit(u, " for ")
        unparse_list(u, level, ", ", indent, ARGUMENT, :items)
    end
end
