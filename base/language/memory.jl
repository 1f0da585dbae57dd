# Weak references, finalizers and the garbage collector.

mutable struct WeakRef
    cell::Handle
    immutable_value::Any   # only a mutable object has an identity to lose
    WeakRef(@nospecialize(x) = nothing) = new(weak_cell(x), ismutable(x) ? nothing : x)
end

weak_cell(@nospecialize(x)) = native(:weak_cell, Handle, tagged(x))
weak_value(cell::Handle) = native(:weak_value, Any, cell)

function getproperty(ref::WeakRef, name::Symbol)
    name === :value || return getfield(ref, name)
    strong = getfield(ref, :immutable_value)
    return strong === nothing ? weak_value(getfield(ref, :cell)) : strong
end

function setproperty!(ref::WeakRef, name::Symbol, @nospecialize(x))
    name === :value || Core.throw_field_error(WeakRef, name)
    setfield!(ref, :cell, weak_cell(x))
    setfield!(ref, :immutable_value, ismutable(x) ? nothing : x)
    return x
end

propertynames(::WeakRef) = (:value,)
show(io::IO, ref::WeakRef) = (print(io, "WeakRef("); show(io, ref.value); print(io, ')'))
hash(ref::WeakRef, h::UInt) = hash(ref.value, h)
deepcopy_internal(ref::WeakRef, seen::IdDict) = WeakRef(deepcopy_internal(ref.value, seen))

Core.@each f (==, isequal) begin
    f(a::WeakRef, b::WeakRef) = f(a.value, b.value)
    f(a::WeakRef, b) = f(a.value, b)
    f(a, b::WeakRef) = f(a, b.value)
    f(::WeakRef, ::Missing) = f(nothing, missing)
    f(::Missing, ::WeakRef) = f(missing, nothing)
end

mutable struct Finalizer
    f::Any
    object::Any
end

# Luau cannot bring a dead object back, so these hold their objects strongly between sweeps.
mutable struct Finalizers
    waiting::Vector{Finalizer}
    sweep_at::Int
    disabled::Int
    running::Bool
    runs_at_exit::Bool
end

const FIRST_FINALIZER_SWEEP = 10_000
const FINALIZERS = Finalizers(Finalizer[], FIRST_FINALIZER_SWEEP, 0, false, false)

function finalizer(@nospecialize(f), x)
    ismutable(x) || error("objects of type ", typeof(x), " cannot be finalized because they are not mutable")
    if !FINALIZERS.runs_at_exit
        FINALIZERS.runs_at_exit = true
        atexit(() -> run_finalizers(take_finalizers!(Returns(true))))
    end
    length(FINALIZERS.waiting) >= FINALIZERS.sweep_at && collect_garbage()
    push!(FINALIZERS.waiting, Finalizer(f, x))
    return x
end

finalize(@nospecialize(x)) = run_finalizers(take_finalizers!(entry -> entry.object === x))

function take_finalizers!(@nospecialize(is_due))
    due, kept = Finalizer[], Finalizer[]
    for entry in FINALIZERS.waiting
        push!(is_due(entry)::Bool ? due : kept, entry)
    end
    FINALIZERS.waiting = kept
    return due
end

function run_finalizers(due::Vector{Finalizer})
    was_running, FINALIZERS.running = FINALIZERS.running, true
    for i in length(due):-1:1
        try
            invokelatest(due[i].f, due[i].object)
        catch e
            println(stderr, "error in running finalizer: ", repr(e))
        end
    end
    FINALIZERS.running = was_running
    return nothing
end

# Lets go of each object that has a finalizer, keeping a shallow copy. If the object then dies,
# nothing is left that could tell the copy from it, and the finalizer gets the copy.
@noinline function release_finalized()
    cells = Handle[]
    for entry in FINALIZERS.waiting
        push!(cells, weak_cell(entry.object))
        entry.object = shallow_object(entry.object)
    end
    return cells
end

shallow_object(x) = rebuilt(identity, x)
shallow_object(x::Union{String,Symbol,Module,Type}) = x

function collect_garbage()
    if isempty(FINALIZERS.waiting) || FINALIZERS.disabled > 0 || FINALIZERS.running
        return native(:collect_garbage, Nothing)
    end
    cells = release_finalized()
    native(:collect_garbage, Nothing)
    due, kept = Finalizer[], Finalizer[]
    for (entry, cell) in zip(FINALIZERS.waiting, cells)
        survivor = weak_value(cell)
        survivor === nothing || (entry.object = survivor)
        push!(survivor === nothing ? due : kept, entry)
    end
    FINALIZERS.waiting = kept
    FINALIZERS.sweep_at = max(FIRST_FINALIZER_SWEEP, 2 * length(kept))
    return run_finalizers(due)
end

module GC

using Base: FINALIZERS

public gc, enable, enable_finalizers, enable_logging, logging_enabled, safepoint, @preserve

const ENABLED = Ref(true)
const LOGGING = Ref(false)

gc(full::Bool = true) = ENABLED[] ? Base.collect_garbage() : nothing
enable(on::Bool) = (was_on = ENABLED[]; ENABLED[] = on; was_on)
enable_finalizers(on::Bool) = (FINALIZERS.disabled = max(0, FINALIZERS.disabled + (on ? -1 : 1)); nothing)
in_finalizer() = FINALIZERS.running
enable_logging(on::Bool = true) = (LOGGING[] = on; nothing)
logging_enabled() = LOGGING[]
safepoint() = nothing

macro preserve(args...)
    all(arg -> arg isa Symbol, args[1:end-1]) || error("Preserved variable must be a symbol")
    uses = [:(Base.donotdelete($(esc(name)))) for name in args[1:end-1]]
    return Expr(:block, :(local value = $(esc(args[end]))), uses..., :value)
end

end

@noinline donotdelete(@nospecialize(x)) = native(:keep_alive, Nothing, tagged(x))
donotdelete(xs...) = foreach(donotdelete, xs)
