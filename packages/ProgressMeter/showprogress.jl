# Meters that follow a loop, a comprehension or a mapping call.

# Advances its meter each time the loop comes back for another item.
struct Tracked{I}
    items::I
    meter::AbstractProgress
end

Base.IteratorSize(::Type{Tracked{I}}) where {I} = Base.IteratorSize(I)
Base.length(t::Tracked) = length(t.items)
Base.size(t::Tracked) = size(t.items)
Base.axes(t::Tracked) = axes(t.items)
Base.eltype(::Type{Tracked{I}}) where {I} = eltype(I)

function Base.iterate(t::Tracked, state...)
    isempty(state) || next!(t.meter)
    item = iterate(t.items, state...)
    item === nothing && finish!(t.meter)
    return item
end

meter_for(items; options...) = Base.haslength(items) ? Progress(length(items); options...) : ProgressUnknown(; options...)
track(items; options...) = Tracked(items, meter_for(items; options...))

call_count(_, args) = length(zip(args...))
call_count(::Union{typeof(mapreduce),typeof(mapfoldl)}, args) = length(zip(args[2:end]...))
call_count(::Union{typeof(reduce),typeof(foldl)}, args) = max(length(args[1]) - 1, 0)
call_count(::typeof(broadcast), args) = prod(length, Broadcast.combine_axes(map(Broadcast.broadcastable, args)...); init=1)

function progress_map(f, args...; mapfun=map, progress=Progress(call_count(mapfun, args)), options...)
    result = mapfun((x...) -> (y = f(x...); next!(progress); y), args...; options...)
    finish!(progress)
    return result
end

with_progress(mapfun; meter...) =
    (f, args...; options...) -> progress_map(f, args...; mapfun, progress=Progress(call_count(mapfun, args); meter...), options...)

function instrument(ex, options)
    is(heads...) = ex isa Expr && ex.head in heads
    inside(i) = Expr(ex.head, (k == i ? instrument(a, options) : a for (k, a) in enumerate(ex.args))...)
    tracked(range) = Expr(:(=), range.args[1], :($track($(range.args[2]); $(options...))))
    if is(:for) && Meta.isexpr(ex.args[1], :block)
        return Expr(:for, Expr(:block, tracked(ex.args[1].args[1]), ex.args[1].args[2:end]...), ex.args[2])
    elseif is(:for)
        return Expr(:for, tracked(ex.args[1]), ex.args[2])
    elseif is(:generator, :filter) && length(ex.args) > 2
        names, ranges = ([r.args[k] for r in ex.args[2:end]] for k in 1:2)
        return Expr(ex.head, ex.args[1], tracked(Expr(:(=), Expr(:tuple, names...), :($(Iterators.product)($(ranges...))))))
    elseif is(:generator, :filter)
        return Meta.isexpr(ex.args[2], :filter) ? inside(2) : Expr(ex.head, ex.args[1], tracked(ex.args[2]))
    elseif is(:comprehension, :typed_comprehension, :flatten, :(=))
        return inside(length(ex.args))
    elseif is(:do)
        return inside(1)
    elseif is(:call) && ex.args[1] in (:map, :foreach, :asyncmap, :broadcast, :reduce, :foldl, :mapreduce, :mapfoldl)
        return Expr(:call, :($with_progress($(ex.args[1]); $(options...))), ex.args[2:end]...)
    end
    throw(ArgumentError("Final argument to @showprogress must be a for loop, comprehension, or a map-like function; got $ex"))
end

macro showprogress(args...)
    option(a) = Meta.isexpr(a, :(=)) ? Expr(:kw, a.args...) : Expr(:kw, a isa String || Meta.isexpr(a, :string) ? :desc : :dt, a)
    return esc(instrument(args[end], map(option, args[1:end-1])))
end
