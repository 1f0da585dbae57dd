# Sets of keys that can be indexed by rank. All three are one tree, which is balanced by the sizes of its parts.

struct Branch{K}
    key::K
    size::Int
    left::Union{Nothing,Branch{K}}
    right::Union{Nothing,Branch{K}}
end

abstract type SearchTree{K} end

for name in (:AVLTree, :RBTree, :SplayTree)
    @eval begin
        mutable struct $name{K} <: SearchTree{K}
            root::Union{Nothing,Branch{K}}
        end
        $name{K}() where {K} = $name{K}(nothing)
        $name() = $name{Any}()
    end
end

size_of(b) = b === nothing ? 0 : b.size
branch(like::Branch{K}, left, right) where {K} = Branch{K}(like.key, size_of(left) + size_of(right) + 1, left, right)
outweighs(a, b, factor::Int) = size_of(a) + 1 > factor * (size_of(b) + 1)

# The key of `top` over these parts, rotated if one is more than three times the other (Hirai and Yamamoto, 2011).
function balanced(top::Branch, left, right)
    if outweighs(right, left, 3)
        inner = right.left
        size_of(inner) + 1 < 2(size_of(right.right) + 1) && return branch(right, branch(top, left, inner), right.right)
        return branch(inner, branch(top, left, inner.left), branch(right, inner.right, right.right))
    end
    outweighs(left, right, 3) || return branch(top, left, right)
    inner = left.right
    size_of(inner) + 1 < 2(size_of(left.left) + 1) && return branch(left, left.left, branch(top, inner, right))
    return branch(inner, branch(left, left.left, inner.left), branch(top, inner.right, right))
end

function with_key(b, leaf::Branch)
    b === nothing && return leaf
    leaf.key < b.key && return balanced(b, with_key(b.left, leaf), b.right)
    return b.key < leaf.key ? balanced(b, b.left, with_key(b.right, leaf)) : b
end

function without_key(b, key)
    b === nothing && return nothing
    key < b.key && return balanced(b, without_key(b.left, key), b.right)
    b.key < key && return balanced(b, b.left, without_key(b.right, key))
    b.right === nothing && return b.left
    next = at_rank(b.right, 1)
    return balanced(next, b.left, without_key(b.right, next.key))
end

at_rank(b::Branch, i::Int) = (before = size_of(b.left); i <= before ? at_rank(b.left, i) : i == before + 1 ? b : at_rank(b.right, i - before - 1))

function rank_of(tree::SearchTree, key)
    b, before = tree.root, 0
    while b !== nothing
        key < b.key && (b = b.left; continue)
        before += size_of(b.left) + 1
        b.key < key ? (b = b.right) : return before
    end
    return nothing
end

Base.length(tree::SearchTree) = size_of(tree.root)
Base.isempty(tree::SearchTree) = tree.root === nothing
Base.haskey(tree::SearchTree, key) = rank_of(tree, key) !== nothing
Base.in(key, tree::SearchTree) = haskey(tree, key)
Base.push!(tree::SearchTree{K}, key) where {K} = (tree.root = with_key(tree.root, Branch{K}(key, 1, nothing, nothing)); tree)
Base.insert!(tree::SearchTree, key) = push!(tree, key)
Base.delete!(tree::SearchTree, key) = (tree.root = without_key(tree.root, key); tree)
Base.getindex(tree::SearchTree, i::Integer) = 1 <= i <= length(tree) ? at_rank(tree.root, Int(i)).key : throw(BoundsError(tree, i))
Base.show(io::IO, tree::SearchTree) = print(io, typeof(tree), "(", join((repr(tree[i]) for i in 1:length(tree)), ", "), ")")
sorted_rank(tree::SearchTree, key) = @something rank_of(tree, key) throw(KeyError(key))
