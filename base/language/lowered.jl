# Lowered code: reading it, showing it, and turning it back into a tree that a generator can return.
module Lowered

using Core.Intrinsics
using Core: Argument, CodeInfo, EnterNode, GotoIfNot, GotoNode, NewvarNode, ReturnNode, SSAValue, SlotNumber
using Base: isexpr

export code_lowered

const NODE_TYPES = (ssa = SSAValue, slot = SlotNumber, newvar = NewvarNode, goto = GotoNode, gotoifnot = GotoIfNot,
                    var"return" = ReturnNode, enter = EnterNode)

node(@nospecialize(x)) = x

function node(ex::Expr)
    args = Any[node(arg) for arg in ex.args]
    return haskey(NODE_TYPES, ex.head) ? NODE_TYPES[ex.head](args...) : Expr(ex.head, args...)
end

function code_info(flat::Expr, nargs::Integer, isva::Bool)
    return CodeInfo(Any[node(statement) for statement in flat.args[2:end]], Symbol[flat.args[1].args...], nargs, isva)
end

code_info(m::Method) = code_info(native(:lowered_method, Any, m.id)::Expr, m.nargs, m.isva)

function code_lowered(@nospecialize(f), @nospecialize(types = Tuple);
                      generated::Bool = true, debuginfo::Symbol = :default)
    return CodeInfo[code_info(m) for m in methods(f, types)]
end

# An expanded top-level statement. What was hoisted out of it comes first, as inner thunks.
function thunk(m::Module, ex::Expr)
    flat = try
        native(:lowered_toplevel, Any, m, tagged(ex))::Expr
    catch e
        e isa ErrorException && startswith(e.msg, "syntax: ") || rethrow()
        return Expr(:error, String(chopprefix(e.msg, "syntax: ")))
    end
    thunks = [Expr(:thunk, code_info(part, 0, false)) for part in flat.args]
    length(thunks) == 1 && return thunks[1]
    return Expr(:thunk, CodeInfo(Any[thunks..., ReturnNode(SSAValue(length(thunks)))], Symbol[], 0, false))
end

function Base.copy(info::CodeInfo)
    return CodeInfo(Any[Core._copyast(x) for x in info.code], copy(info.slotnames), info.nargs, info.isva)
end

value_name(id::Int) = Symbol("#ssa#", id)
label_name(id::Int) = Symbol("#label#", id)
slot_name(id::Int) = Symbol("#slot#", id)

jump_target(@nospecialize(x)) = x isa GotoNode ? x.label : x isa GotoIfNot ? x.dest : 0

tree(@nospecialize(x)) = x
tree(x::SSAValue) = value_name(x.id)
tree(x::SlotNumber) = slot_name(x.id)
tree(x::Argument) = slot_name(x.n)
tree(x::GotoNode) = Expr(:symbolicgoto, label_name(x.label))
tree(x::GotoIfNot) = Expr(:if, tree(x.cond), nothing, tree(GotoNode(x.dest)))
tree(x::ReturnNode) = Expr(:return, tree(x.val))
tree(::NewvarNode) = nothing

function tree(ex::Expr)
    ex.head in (:leave, :pop_exception) && return nothing
    ex.head === :the_exception && return Symbol("#exception#")
    return Expr(ex.head, Any[tree(arg) for arg in ex.args]...)
end

function block_of(code::Vector{Any}, range::UnitRange{Int}, targets::Set{Int})
    block, i = Expr(:block), first(range)
    while i <= last(range)
        statement = code[i]
        i in targets && push!(block.args, Expr(:symboliclabel, label_name(i)))
        if statement isa EnterNode
            # The handler ends at the last statement that pops its exception.
            stop = findlast(x -> isexpr(x, :pop_exception) && x.args[1] === SSAValue(i), code)::Int
            body = block_of(code, i+1:statement.catch_dest-1, targets)
            handler = block_of(code, statement.catch_dest:stop, targets)
            push!(block.args, Expr(:try, body, Symbol("#exception#"), handler))
            i = stop
        elseif statement isa Union{GotoNode,GotoIfNot,ReturnNode}
            push!(block.args, tree(statement))
        else
            push!(block.args, Expr(:(=), value_name(i), tree(statement)))
        end
        i += 1
    end
    return block
end

function Core._generated_tree(info::CodeInfo)
    code = info.code
    locals = Expr(:local, map(value_name, 1:length(code))..., map(slot_name, 1:length(info.slotnames))...)
    parameters = [Expr(:(=), slot_name(i), Expr(Symbol("#param"), i - 1)) for i in 1:info.nargs]
    targets = Set{Int}(jump_target(statement) for statement in code)
    past_end = Expr(:symboliclabel, label_name(length(code) + 1))
    return Expr(:block, locals, parameters..., block_of(code, 1:length(code), targets), past_end, nothing)
end

Base.show(io::IO, x::SSAValue) = print(io, ":(%", x.id, ")")
Base.show(io::IO, x::SlotNumber) = print(io, ":(_", x.id, ")")
Base.show(io::IO, x::Union{GotoNode,GotoIfNot,ReturnNode}) = print(io, ":(", text(x, Symbol[], id -> "%$id"), ")")

# A statement as source text. `place` names the target of a jump.
function text(@nospecialize(x), slots::Vector{Symbol}, place)
    part(y) = text(y, slots, place)
    x isa SSAValue && return "%$(x.id)"
    x isa SlotNumber && x.id > length(slots) && return "_$(x.id)"
    x isa SlotNumber && return slots[x.id] === Symbol("") ? "@_$(x.id)" : String(slots[x.id])
    x isa GotoNode && return "goto $(place(x.label))"
    x isa GotoIfNot && return "goto $(place(x.dest)) if not $(part(x.cond))"
    x isa EnterNode && return "enter $(place(x.catch_dest))"
    x isa ReturnNode && return "return $(part(x.val))"
    x isa NewvarNode && return "Core.NewvarNode(:($(part(x.slot))))"
    x isa GlobalRef && return string(x)
    x isa QuoteNode && return repr(x.value)
    x isa Expr || return repr(x)
    x.head === :(=) && return "$(part(x.args[1])) = $(part(x.args[2]))"
    x.head === :new && return "%new($(join(map(part, x.args), ", ")))"
    x.head === :call || return "\$(Expr($(join([repr(x.head); map(part, x.args)], ", "))))"
    x.args[1] == GlobalRef(Core, :(===)) && return "$(part(x.args[2])) === $(part(x.args[3]))"
    callee = x.args[1] isa GlobalRef ? part(x.args[1]) : "($(part(x.args[1])))"
    return "$callee($(join(map(part, x.args[2:end]), ", ")))"
end

function call_kind(@nospecialize(statement))
    isexpr(statement, :call) || return ""
    f = statement.args[1]
    is_builtin = f isa GlobalRef && isdefined(f.mod, f.name) && getglobal(f.mod, f.name) isa Core.Builtin
    return is_builtin ? "  builtin " : "  dynamic "
end

function Base.show(io::IO, info::CodeInfo)
    code = info.code
    starts = Set{Int}([1; map(jump_target, code); [x.catch_dest for x in code if x isa EnterNode]])
    union!(starts, (i + 1 for i in 1:length(code) if code[i] isa Union{GotoNode,GotoIfNot,ReturnNode,EnterNode}))
    block_number(i) = count(start -> 1 <= start <= i, starts)
    println(io, "CodeInfo(")
    for (i, statement) in enumerate(code)
        entries = count(x -> jump_target(x) == i, code) + (i == 1 || !(code[i-1] isa Union{GotoNode,ReturnNode}))
        heading = string(block_number(i), entries > 1 ? " ┄" : " ─")
        margin = i in starts ? heading : i + 1 in starts ? "└──" : "│  "
        has_value = !(statement isa Union{GotoNode,GotoIfNot,ReturnNode,NewvarNode} || isexpr(statement, :(=)))
        result = has_value ? rpad("%$i", ndigits(length(code)) + 1) * " =" : " "^(ndigits(length(code)) + 3)
        shown = text(statement, info.slotnames, id -> "#$(block_number(id))")
        println(io, margin, ' ', result, ' ', call_kind(statement), shown)
    end
    print(io, ')')
end

end

using .Lowered
