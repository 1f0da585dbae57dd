# `Set` and `IdSet`.

Core.@each (Name, Storage) ((Set, Dict), (IdSet, IdDict)) begin
    struct Name{T} <: AbstractSet{T}
        dict::Storage{T,Nothing}
        Name{T}() where {T} = new{T}(Storage{T,Nothing}())
    end

    Name() = Name{Any}()
    Name{T}(itr) where {T} = push_all!(Name{T}(), itr)

    function Name(itr)
        IteratorEltype(itr) isa HasEltype && return Name{eltype(itr)}(itr)
        T = inferred_eltype(itr)
        return isconcretetype(T) ? Name{T}(itr) : Name(collect(itr))
    end
end

const HashSet{T} = Union{Set{T},IdSet{T}}

empty(::AbstractSet{T}, ::Type{U}=T) where {T,U} = Set{U}()
empty(::IdSet{T}, ::Type{U}=T) where {T,U} = IdSet{U}()
length(s::HashSet) = length(s.dict)
isempty(s::HashSet) = isempty(s.dict)
@inline in(x, s::HashSet) = haskey(s.dict, x)
@inline iterate(s::HashSet, from::Int=1) = iterate(keys(s.dict), from)
push!(s::HashSet, x) = (s.dict[x] = nothing; s)
delete!(s::HashSet, x) = (delete!(s.dict, x); s)
sizehint!(s::HashSet, n::Integer; shrink::Bool=true) = (sizehint!(s.dict, n); s)
empty!(s::HashSet) = (empty!(s.dict); s)
rehash!(s::HashSet) = (rehash!(s.dict); s)
copy(s::HashSet) = Core._new(typeof(s), copy(s.dict))
copymutable(s::HashSet) = copy(s)
pop!(s::HashSet) = isempty(s) ? throw(ArgumentError("set must be non-empty")) : pop!(s.dict).first
pop!(s::HashSet, x) = x in s ? pop!(s, x, nothing) : throw_key_error(x)

function pop!(s::HashSet, x, default)
    at = position_of(s.dict, x)
    at === 0 && return default
    found = store_get(s.dict.keys, at)
    delete_entry!(s.dict, at)
    return found
end

in!(x, s::AbstractSet) = x in s || (push!(s, x); false)

function in!(x, s::Set)
    count = length(s)
    get!(s.dict, x, nothing)
    return length(s) === count
end

convert(::Type{T}, s::AbstractSet) where {T<:AbstractSet} = s isa T ? s : T(s)::T
