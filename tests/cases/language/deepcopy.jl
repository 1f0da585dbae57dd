mutable struct Link
    const items::Vector{Any}
    next::Link
    Link(items) = new(items)
end
struct Holder
    a::Vector{Int}
    b::Vector{Int}
end

ring = Link([1])
ring.next = ring
push!(ring.items, ring)
copied = deepcopy(ring)
println(copied !== ring, copied.next === copied, copied.items[2] === copied, copied.items !== ring.items)
println(isdefined(deepcopy(Link([])), :next))

shared = [1]
holder = deepcopy(Holder(shared, shared))
println(holder.a === holder.b, holder.a !== shared)

table, members = deepcopy((Dict(ring => [1]), Set([ring])))
println(only(keys(table)) === only(members), table[only(members)], haskey(table, ring))
println(deepcopy((a = [[1]], b = "s", c = :x, d = Int, e = big(2)^70, f = :(g(1)), h = 1:3, i = BitSet([1]))))
println(isassigned(deepcopy(Vector{String}(undef, 1)), 1), " ", deepcopy(let v = [1]; () -> v end)())
