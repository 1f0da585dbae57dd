# Atomic operations. With one thread every access is atomic, so an ordering is only checked.

function check_order(order::Symbol)
    order === :sequentially_consistent || order === :not_atomic || order === :monotonic || order === :acquire ||
        order === :release || order === :acquire_release || order === :unordered ||
            throw_violation("invalid atomic ordering")
    return nothing
end

# Globals and the elements of an `AtomicMemory` take any ordering.
@inline function check_access(f, verb::String, x, name, order::Symbol)
    check_order(order)
    x isa Union{Module,Elements} || isfieldatomic(typeof(x), name) === (order !== :not_atomic) || throw_access(f, verb, order)
    return nothing
end

@noinline function throw_access(@nospecialize(f), verb::String, order::Symbol)
    name = replace(String(nameof(f)), "property" => "field")
    order === :not_atomic && throw_violation("$name: atomic field cannot be $verb non-atomically")
    throw_violation("$name: non-atomic field cannot be $verb atomically")
end

function getproperty(x, name::Symbol, order::Symbol)
    order === :not_atomic || check_access(getfield, "accessed", x, name, order)
    return x isa Module ? getglobal(x, name) : getfield(x, name)
end
function setproperty!(x, name::Symbol, value, order::Symbol)
    check_access(setfield!, "written", x, name, order)
    return store_member!(x, name, as_member(x, name, value))
end

unconverted(x, name, value) = value
as_member(x, name, value) = convert(member_type(x, name), value)
member_type(x, name) = x isa Module ? Any : fieldtype(typeof(x), name)
has_member(x, name) = isdefined(x, name)
load_member(x, name) = x isa Module ? getglobal(x, name) : getfield(x, name)
store_member!(x, name, value) = x isa Module ? setglobal!(x, name, value) : store_field!(x, name, value)

Core.@each (swap!, modify!, replace!, set_once!, prepare) (
    (swapfield!, modifyfield!, replacefield!, setfieldonce!, unconverted),
    (swapglobal!, modifyglobal!, replaceglobal!, setglobalonce!, unconverted),
    (swapproperty!, modifyproperty!, replaceproperty!, setpropertyonce!, as_member),
) begin
    @inline function swap!(x, name, value, order::Symbol = :not_atomic)
        check_access(swap!, "written", x, name, order)
        old = load_member(x, name)
        store_member!(x, name, prepare(x, name, value))
        return old
    end

    @inline function modify!(x, name, op, value, order::Symbol = :not_atomic)
        check_access(modify!, "written", x, name, order)
        while true
            old = load_member(x, name)
            new = op(old, value)
            # Another task may have run during `op`.
            load_member(x, name) === old &&
                return Pair{member_type(x, name),member_type(x, name)}(old, store_member!(x, name, new))
        end
    end

    @inline function replace!(x, name, expected, desired, order::Symbol = :not_atomic, fail_order::Symbol = order)
        check_access(replace!, "written", x, name, order)
        check_order(fail_order)
        old = load_member(x, name)
        old === expected && store_member!(x, name, prepare(x, name, desired))
        return NamedTuple{(:old, :success),Tuple{member_type(x, name),Bool}}((old, old === expected))
    end

    @inline function set_once!(x, name, value, order::Symbol = :not_atomic, fail_order::Symbol = order)
        check_access(set_once!, "written", x, name, order)
        check_order(fail_order)
        has_member(x, name) && return false
        store_member!(x, name, prepare(x, name, value))
        return true
    end
end

const DEFAULT_ORDER = QuoteNode(:sequentially_consistent)

order_tree(@nospecialize(order)) = order isa QuoteNode ? order : esc(order)

struct AtomicMemory{T} <: DenseVector{T}
    elements::Memory{T}
    AtomicMemory{T}(::UndefInitializer, n::Integer) where {T} = new{T}(Memory{T}(undef, n))
end

size(memory::AtomicMemory) = size(memory.elements)
getindex(memory::AtomicMemory, i::Int) = (checkbounds(memory, i); memory.elements[i])
isassigned(memory::AtomicMemory, i::Int) = isassigned(memory.elements, i)

# Lets the operations on fields work on elements.
struct Elements{T}
    memory::AtomicMemory{T}
end

load_member(x::Elements, i) = x.memory[i]
store_member!(x::Elements, i, value) = (checkbounds(x.memory, i); x.memory.elements[i] = value)
has_member(x::Elements, i) = isassigned(x.memory, i)
member_type(::Elements{T}, i) where {T} = T
getproperty(x::Elements, i::Int, order::Symbol) = (check_order(order); load_member(x, i))
function setproperty!(x::Elements, i::Int, value, order::Symbol)
    check_order(order)
    return store_member!(x, i, as_member(x, i, value))
end

# The object and the name in `object.name`, or the like for `memory[index]`.
function place_trees(macro_name::String, @nospecialize(place))
    isexpr(place, :ref) &&
        return Expr(:call, Elements, esc(place.args[1])), Expr(:call, Int, map(esc, place.args[2:end])...)
    isexpr(place, :.) || error(macro_name, " expression missing field access")
    return esc(place.args[1]), esc(place.args[2])
end

function modify_tree(order, place, op, value)
    return Expr(:call, modifyproperty!, place_trees("@atomic modify", place)..., esc(op), esc(value), order_tree(order))
end

function atomic_tree(@nospecialize(order), @nospecialize(ex))
    if isexpr(ex, :.) || isexpr(ex, :ref)
        return Expr(:call, getproperty, place_trees("@atomic", ex)..., order_tree(order))
    elseif isexpr(ex, :call) && length(ex.args) == 3
        return modify_tree(order, ex.args[2], ex.args[1], ex.args[3])
    elseif isexpr(ex, :(=))
        return Expr(:call, setproperty!, place_trees("@atomic", ex.args[1])..., esc(ex.args[2]), order_tree(order))
    elseif ex isa Expr && length(ex.args) == 2 && endswith(String(ex.head), '=')
        return :($(modify_tree(order, ex.args[1], Symbol(chop(String(ex.head))), ex.args[2])).second)
    end
    error("could not parse @atomic expression $ex")
end

macro atomic(ex)
    is_declaration = ex isa Symbol || isexpr(ex, :(::)) ||
        isexpr(ex, :(=)) && !isexpr(ex.args[1], :.) && !isexpr(ex.args[1], :ref)
    return is_declaration ? esc(Expr(:atomic, ex)) : atomic_tree(DEFAULT_ORDER, ex)
end

macro atomic(order, ex)
    return atomic_tree(order, ex)
end

macro atomic(place, op, value)
    return modify_tree(DEFAULT_ORDER, place, op, value)
end

macro atomic(order, place, op, value)
    return modify_tree(order, place, op, value)
end

order_trees(orders::Tuple) = isempty(orders) ? (DEFAULT_ORDER,) : map(order_tree, orders)

Core.@each (name, f) ((var"@atomicswap", swapproperty!), (var"@atomiconce", setpropertyonce!)) begin
    function name(::LineNumberNode, ::Module, args...)
        ex = args[end]
        isexpr(ex, :(=)) || error(nameof(name), " expression missing assignment")
        return Expr(:call, f, place_trees(String(nameof(name)), ex.args[1])..., esc(ex.args[2]),
            order_trees(front(args))...)
    end
end

macro atomicreplace(args...)
    place = place_trees("@atomicreplace", args[end - 1])
    return :(replaceproperty!($(place...), $(esc(args[end]))::Pair..., $(order_trees(front(front(args)))...)))
end
