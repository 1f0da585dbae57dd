# A list that grows at its head: a new entry hides an older one with the same key.
struct ImmutableDict{K,V} <: AbstractDict{K,V}
    parent::ImmutableDict{K,V}
    key::K
    value::V
    ImmutableDict{K,V}() where {K,V} = new{K,V}()
    ImmutableDict{K,V}(key, value) where {K,V} = new{K,V}(new{K,V}(), key, value)
    ImmutableDict{K,V}(parent::ImmutableDict, key, value) where {K,V} = new{K,V}(parent, key, value)
end

ImmutableDict(p::Pair{K,V}, more::Pair...) where {K,V} = ImmutableDict(ImmutableDict{K,V}(), p, more...)
ImmutableDict(d::ImmutableDict{K,V}, more::Pair...) where {K,V} =
    foldl((parent, p) -> ImmutableDict{K,V}(parent, p.first, p.second), more; init=d)

iterate(d::ImmutableDict{K,V}, node=d) where {K,V} =
    isdefined(node, :parent) ? (Pair{K,V}(node.key, node.value), node.parent) : nothing
length(d::ImmutableDict) = count(Returns(true), d)
isempty(d::ImmutableDict) = !isdefined(d, :parent)
empty(::ImmutableDict, ::Type{K}, ::Type{V}) where {K,V} = ImmutableDict{K,V}()
in(p::Pair, d::ImmutableDict, same=(==)) = any(q -> isequal(q.first, p.first) && same(q.second, p.second), d)
get(d::ImmutableDict, key, default) = get(Returns(default), d, key)

function get(default::Callable, d::ImmutableDict, key)
    for p in d
        isequal(p.first, key) && return p.second
    end
    return default()
end
