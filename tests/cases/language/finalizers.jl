mutable struct Resource
    name::String
end
const closed = String[]
@noinline function open_resource(name)
    resource = finalizer(r -> push!(closed, r.name), Resource(name))
    resource.name *= "!"
    return resource
end
@noinline forget(name) = WeakRef(open_resource(name))

kept = open_resource("kept")
weak_kept, weak_lost = WeakRef(kept), forget("lost")
GC.gc()
GC.gc()
println(closed, " ", weak_kept.value === kept, " ", weak_lost.value)
finalize(kept)
finalize(kept)
println(closed, " ", GC.@preserve kept kept.name)
println(try finalizer(identity, 1) catch e; e.msg end)
