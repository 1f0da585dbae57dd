# A list that changes at both ends. It is held in a vector, so that indexing it is quick too.

struct MutableLinkedList{T}
    items::Vector{T}
    MutableLinkedList{T}(items...) where {T} = new{T}(T[items...])
end

MutableLinkedList() = MutableLinkedList{Any}()
as_mutable_list(items::Vector{T}) where {T} = (l = MutableLinkedList{T}(); append!(l.items, items); l)

for f in (:length, :isempty, :first, :last, :lastindex, :iterate, :pop!, :popfirst!)
    @eval Base.$f(l::MutableLinkedList) = $f(l.items)
end
for f in (:push!, :pushfirst!, :append!)
    @eval Base.$f(l::MutableLinkedList, x) = ($f(l.items, x); l)
end

Base.eltype(::Type{MutableLinkedList{T}}) where {T} = T
Base.iterate(l::MutableLinkedList, i::Int) = iterate(l.items, i)
Base.getindex(l::MutableLinkedList, i) = i isa Integer ? l.items[i] : as_mutable_list(l.items[i])
Base.setindex!(l::MutableLinkedList, x, i::Integer) = (l.items[i] = x; l)
Base.insert!(l::MutableLinkedList, i::Integer, x) = (insert!(l.items, i, x); l)
Base.delete!(l::MutableLinkedList, i) = (deleteat!(l.items, i); l)
Base.copy(l::MutableLinkedList) = as_mutable_list(l.items)
Base.reverse(l::MutableLinkedList) = as_mutable_list(reverse(l.items))
Base.map(f, l::MutableLinkedList) = as_mutable_list(map(f, l.items))
Base.filter(f, l::MutableLinkedList) = as_mutable_list(filter(f, l.items))
Base.:(==)(a::MutableLinkedList, b::MutableLinkedList) = a.items == b.items
Base.hash(l::MutableLinkedList, h::UInt) = hash(l.items, h)
Base.show(io::IO, l::MutableLinkedList) = print(io, typeof(l), "(", join(map(repr, l.items), ", "), ")")
