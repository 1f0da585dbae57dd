# Disjoint sets, tries, linked lists and Fenwick trees.

mutable struct IntDisjointSet{T<:Integer}
    parents::Vector{T}
    ranks::Vector{T}
    ngroups::T
end

IntDisjointSet{T}(n::Integer) where {T} = IntDisjointSet{T}(collect(T, 1:n), zeros(T, n), n)
IntDisjointSet(n::T) where {T<:Integer} = IntDisjointSet{T}(n)
num_groups(s::IntDisjointSet) = s.ngroups
Base.length(s::IntDisjointSet) = length(s.parents)
Base.push!(s::IntDisjointSet) = (push!(s.parents, length(s) + 1); push!(s.ranks, 0); s.ngroups += 1; last(s.parents))

function find_root!(s::IntDisjointSet, x::Integer)
    parents = s.parents
    while parents[x] != x
        x = parents[x] = parents[parents[x]]
    end
    return x
end

function root_union!(s::IntDisjointSet, x::Integer, y::Integer)
    s.ranks[x] < s.ranks[y] && ((x, y) = (y, x))
    s.ranks[x] == s.ranks[y] && (s.ranks[x] += 1)
    s.ngroups -= 1
    return s.parents[y] = x
end

struct DisjointSet{T} <: AbstractSet{T}
    numbers::Dict{T,Int}
    items::Vector{T}
    sets::IntDisjointSet{Int}
end

function DisjointSet{T}(items=()) where {T}
    s = DisjointSet{T}(Dict{T,Int}(), T[], IntDisjointSet(0))
    foreach(x -> push!(s, x), items)
    return s
end

DisjointSet(items=Any[]) = (listed = collect(items); DisjointSet{eltype(listed)}(listed))
num_groups(s::DisjointSet) = num_groups(s.sets)
find_root!(s::DisjointSet, x) = s.items[find_root!(s.sets, s.numbers[x])]
root_union!(s::DisjointSet, x, y) = s.items[root_union!(s.sets, s.numbers[x], s.numbers[y])]
Base.length(s::DisjointSet) = length(s.items)
Base.iterate(s::DisjointSet, i::Int=1) = iterate(s.items, i)
Base.push!(s::DisjointSet, x) = (get!(() -> (push!(s.items, x); push!(s.sets)), s.numbers, x); x)

const IntDisjointSets = IntDisjointSet
const DisjointSets = DisjointSet

in_same_set(s::Union{IntDisjointSet,DisjointSet}, x, y) = isequal(find_root!(s, x), find_root!(s, y))
join_sets!(s, x, y) = in_same_set(s, x, y) ? find_root!(s, x) : root_union!(s, find_root!(s, x), find_root!(s, y))
Base.union!(s::IntDisjointSet, x::Integer, y::Integer) = join_sets!(s, x, y)
Base.union!(s::DisjointSet, x, y) = join_sets!(s, x, y)

mutable struct Trie{K,V}
    children::Dict{K,Trie{K,V}}
    is_key::Bool
    value::V
    Trie{K,V}() where {K,V} = new{K,V}(Dict{K,Trie{K,V}}(), false)
end

Trie() = Trie{Any,Any}()
Trie(keys::AbstractVector) = eltype(keys) <: Union{Pair,Tuple{Any,Any}} ? Trie(first.(keys), last.(keys)) : Trie(keys, fill(nothing, length(keys)))
Trie(d::AbstractDict) = Trie(collect(keys(d)), collect(values(d)))
Trie(keys, values) = (t = Trie{eltype(eltype(keys)),eltype(values)}(); foreach((k, v) -> t[k] = v, keys, values); t)

function Base.setindex!(t::Trie, value, key)
    node = foldl((node, part) -> get!(typeof(t), node.children, part), key; init=t)
    node.value, node.is_key = value, true
    return t
end

subtrie(t::Trie, prefix) = foldl((node, part) -> node === nothing ? nothing : get(node.children, part, nothing), prefix; init=t)
Base.haskey(t::Trie, key) = (node = subtrie(t, key); node !== nothing && node.is_key)
Base.getindex(t::Trie, key) = haskey(t, key) ? subtrie(t, key).value : throw(KeyError(key))
Base.get(t::Trie, key, default) = haskey(t, key) ? t[key] : default
keys_with_prefix(t::Trie, prefix) = (node = subtrie(t, prefix); node === nothing ? typeof(prefix)[] : keys(node, prefix))

"The keys that `key` starts with."
function find_prefixes(t::Trie, key)
    found, node = t.is_key ? [first(key, 0)] : typeof(first(key, 0))[], t
    for (n, part) in enumerate(key)
        node = get(node.children, part, nothing)
        node === nothing && break
        node.is_key && push!(found, first(key, n))
    end
    return found
end

function Base.keys(t::Trie{K}, prefix=K === Char ? "" : K[], found=typeof(prefix)[]) where {K}
    t.is_key && push!(found, prefix)
    for (part, child) in t.children
        keys(child, prefix isa AbstractString ? prefix * part : [prefix; part], found)
    end
    return found
end

abstract type LinkedList{T} end
struct Nil{T} <: LinkedList{T} end

mutable struct Cons{T} <: LinkedList{T}
    head::T
    tail::LinkedList{T}
end

nil(T::Type=Any) = Nil{T}()
cons(x, rest::LinkedList{T}) where {T} = Cons{T}(x, rest)
head(l::Cons) = l.head
tail(l::Cons) = l.tail
as_list(items::Vector{T}) where {T} = foldr(cons, items; init=nil(T))
list(items...) = isempty(items) ? nil() : as_list(collect(items))

Base.eltype(::Type{<:LinkedList{T}}) where {T} = T
Base.iterate(l::LinkedList, rest=l) = rest isa Nil ? nothing : (rest.head, rest.tail)
Base.length(l::LinkedList) = count(Returns(true), l)
Base.:(==)(a::LinkedList, b::LinkedList) = collect(a) == collect(b)
Base.hash(l::LinkedList, h::UInt) = hash(collect(l), h)
Base.map(f, l::LinkedList) = as_list(map(f, collect(l)))
Base.filter(f, l::LinkedList) = as_list(filter(f, collect(l)))
Base.reverse(l::LinkedList) = as_list(reverse!(collect(l)))
Base.copy(l::LinkedList) = as_list(collect(l))
Base.cat(l::LinkedList, more::LinkedList...) = as_list(vcat(collect(l), map(collect, more)...))
Base.show(io::IO, ::Nil{T}) where {T} = print(io, "nil(", T === Any ? "" : T, ")")
Base.show(io::IO, l::Cons) = print(io, "list(", join(map(repr, collect(l)), ", "), ")")

struct FenwickTree{T}
    sums::Vector{T}
    FenwickTree{T}(n::Integer=0) where {T} = new{T}(zeros(T, n))
end

FenwickTree(xs::AbstractVector{T}) where {T} = (t = FenwickTree{T}(length(xs)); foreach((i, x) -> inc!(t, i, x), 1:length(xs), xs); t)
Base.length(t::FenwickTree) = length(t.sums)
Base.getindex(t::FenwickTree, i::Integer) = prefixsum(t, i)
prefixsum(t::FenwickTree, i::Integer) = (rest = i & (i - 1); rest == 0 ? t.sums[i] : t.sums[i] + prefixsum(t, rest))
inc!(t::FenwickTree, i::Integer, x=1) = (t.sums[i] += x; next = i + (i & -i); next <= length(t) && inc!(t, next, x); nothing)
dec!(t::FenwickTree, i::Integer, x=1) = inc!(t, i, -x)
incdec!(t::FenwickTree, left::Integer, right::Integer, x=1) = (inc!(t, left, x); dec!(t, right, x))
