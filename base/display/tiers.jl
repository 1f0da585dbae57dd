# The first call of `show` is often felt. So this area is compiled once for all streams and values, and it calls
# `show` and `print` dynamically, to compile only those that run. Once a type has been shown often, the functions
# marked `@tiered` are compiled again for it, as methods of `specialised`.

macro cold(definition)
    return Expr(:escape, Core._with_hint(Core._with_hint(definition, :noinline), :nospecialize))
end

# A call whose callee is not inferred until it runs.
macro lazily(call)
    return Expr(:escape, Core._with_arg(call, 1, Expr(:call, Core.opaque, Core._arg(call, 1))))
end

# Marks `for i in 1:n` over fields, which specialised code unrolls so that each field keeps its type.
macro fieldwise(loop)
    return esc(loop)
end

const ELEMENTS_PER_USE = 8

# One long collection counts as many short ones.
@cold function is_often_shown(x)
    is_often_used(x, 1) && return true
    return x isa Union{Array,Dict,Set} && is_often_used(x, (@lazily length(x))::Int ÷ ELEMENTS_PER_USE)
end

function specialised end

# A specialised method calls those of the `@tiered` functions that were defined before it.
const TIERED_NAMES = Symbol[:show]

# These also have methods that are not `@tiered`, or that programs add.
const EXTENSIBLE_NAMES = (:show, :show_default, :show_vector, :typeinfo_implicit, :typeinfo_prefix, :isdelimited)

macro tiered(definition)
    call, body = definition.args
    name = call.args[1]
    push!(TIERED_NAMES, name)
    twin = Expr(:function, Expr(:call, :specialised, :(::typeof($name)), call.args[2:end]...), specialised_tree(body))
    if name === :show
        io, x = map(parameter -> parameter isa Symbol ? parameter : parameter.args[1], call.args[2:end])
        insert!(body.args, 2, :(is_often_shown($x) && return @lazily specialised(show, $io, $x)))
    end
    return esc(Expr(:block, :(@cold $definition), twin))
end

function specialised_tree(@nospecialize(tree))
    tree isa Expr || return tree
    if tree.head === :macrocall
        tree.args[1] === Symbol("@lazily") && return specialised_tree(tree.args[end])
        tree.args[1] === Symbol("@fieldwise") && return unrolled(specialised_tree(tree.args[end]))
    end
    args = Any[specialised_tree(arg) for arg in tree.args]
    if tree.head === :call && args[1] in TIERED_NAMES
        pushfirst!(args, args[1] in EXTENSIBLE_NAMES ? :call_specialised : :specialised)
    end
    return Expr(tree.head, args...)
end

const MOST_UNROLLED_FIELDS = 8

function unrolled(loop::Expr)
    (i, range), body = loop.args[1].args, loop.args[2]
    n = range.args[end]
    steps = Any[:(le_int($k, $n) && let $i = $k; $body end) for k in 1:MOST_UNROLLED_FIELDS]
    rest = :(lt_int($MOST_UNROLLED_FIELDS, $n) && for $i in $(MOST_UNROLLED_FIELDS + 1):$n; $body end)
    return Expr(:block, steps..., rest)
end

# A tuple of arguments would not keep which type `x` is, if it is one.
@inline function call_specialised(f, x)
    is_constant(typeof(x)) || return Core.opaque(f)(x)
    return is_tiered(Tuple{typeof(f),Core.Typeof(x)}) ? specialised(f, x) : f(x)
end

@inline function call_specialised(f, io, x, others...)
    is_constant(typeof(x)) && is_constant(typeof(io)) || return Core.opaque(f)(io, x, others...)
    call = Tuple{typeof(f),typeof(io),Core.Typeof(x),map(typeof, others)...}
    return is_tiered(call) ? specialised(f, io, x, others...) : f(io, x, others...)
end

# Whether the call runs a method that is `@tiered`.
function is_tiered(::Type{Call}) where {Call}
    twin_call = Core._prepend(typeof(specialised), Call)
    Core._has_method(Call) && Core._has_method(twin_call) || return false
    home, signature = Core._chosen_method(Call)
    return home === Base && getfield(Core._chosen_method(twin_call), 2) === Core._prepend(typeof(specialised), signature)
end
