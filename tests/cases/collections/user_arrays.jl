include("data/case.jl")

struct Squares <: AbstractVector{Int}; n::Int; end
Base.size(s::Squares) = (s.n,)
Base.IndexStyle(::Type{Squares}) = IndexLinear()
Base.getindex(s::Squares, i::Int) = i * i
s = Squares(4)
@case s[s .> 4]
@case s + s
@case s[[1 2; 3 4]]
@case [s s]
@case reverse(s)
@case s'
mutable struct Grid{T,N} <: AbstractArray{T,N}; cells::Array{T,N}; end
Base.size(g::Grid) = size(g.cells)
Base.getindex(g::Grid{T,N}, I::Vararg{Int,N}) where {T,N} = g.cells[I...]
Base.setindex!(g::Grid{T,N}, x, I::Vararg{Int,N}) where {T,N} = g.cells[I...] = x
Base.similar(::Grid, ::Type{T}, dims::Dims) where {T} = Grid(zeros(T, dims))
g = Grid([1 2 3; 4 5 6])
@case g[5]
@case g[:, 2:3]
@case g[2, 1, 1]
@case map(x -> x / 2, g)
@case copy(g)
@case g .+ 1
@case [g; g]
@case g * g'
@case fill!(copy(g), 7)
@case view(g, 1, :)
@case vec(g)[3]
@case g[9]
Base.BroadcastStyle(::Type{<:Grid}) = Broadcast.ArrayStyle{Grid}()
Base.similar(bc::Broadcast.Broadcasted{Broadcast.ArrayStyle{Grid}}, ::Type{T}) where {T} = Grid(similar(Array{T}, axes(bc)))
@case g .+ [10, 20]
@case 1 .+ g .* g
@case (x -> x > 2 ? 1 : 2.0).(g)
@case g .= g .* 2
struct Shifted{T,N} <: AbstractArray{T,N}; cells::Array{T,N}; by::NTuple{N,Int}; end
Base.size(a::Shifted) = size(a.cells)
Base.axes(a::Shifted) = map((n, k) -> Base.IdentityUnitRange(1+k:n+k), size(a), a.by)
Base.getindex(a::Shifted{T,N}, I::Vararg{Int,N}) where {T,N} = a.cells[map(-, I, a.by)...]
Base.setindex!(a::Shifted{T,N}, x, I::Vararg{Int,N}) where {T,N} = a.cells[map(-, I, a.by)...] = x
const Axes = Tuple{Base.IdentityUnitRange,Vararg{Base.IdentityUnitRange}}
Base.similar(::Type{Array{T}}, axs::Axes) where {T} = Shifted(zeros(T, map(length, axs)), map(r -> first(r) - 1, axs))
Base.similar(::AbstractArray, ::Type{T}, axs::Axes) where {T} = similar(Array{T}, axs)
o = Shifted([10, 20, 30], (-2,))
p = Shifted([1 2; 3 4], (-1, 4))
@case (o[begin], o[end], firstindex(o), lastindex(p), first(p), last(o), p[3], p[end, begin])
@case o[0:1]
@case axes(o[:])
@case map(abs2, p)
@case collect(o)
@case collect(p)
@case copy(p)
@case p[:, 5]
@case view(p, :, 6)[0]
@case view(o, :)[-1]
@case view(o, 0:1)
@case reverse(o)
@case LinearIndices(p)[1, 6]
@case CartesianIndices(p)[2]
@case CartesianIndices(p)[1, 5]
@case o == [10, 20, 30]
@case o + [1, 2, 3]
@case Vector(o)
@case copyto!(zeros(3), o)
@case circshift(o, 1)
@case permutedims(p)
@case checkbounds(Bool, o, 2)
struct Broken <: AbstractVector{Int} end
Base.size(::Broken) = (1,)
@case try Broken()[1] catch e; e.func end
@case try s[1] = 2 catch e; e.func end
