# Lowered code as Julia shows it: a flat list of statements.

mutable struct CodeInfo
    code::Array{Any,1}
    slotnames::Array{Symbol,1}
    nargs::Int
    isva::Bool
end

struct SSAValue
    id::Int
end

struct SlotNumber
    id::Int
end

struct Argument
    n::Int
end

struct NewvarNode
    slot::SlotNumber
end

struct GotoNode
    label::Int
end

struct GotoIfNot
    cond::Any
    dest::Int
end

struct ReturnNode
    val::Any
end

struct EnterNode
    catch_dest::Int
end

# The tree that a generator's result stands for. Base adds the method for `CodeInfo`.
_generated_tree(@nospecialize(tree)) = tree
