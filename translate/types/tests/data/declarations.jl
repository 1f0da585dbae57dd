abstract type AbsArr{T,N} end
abstract type Dense{T,N} <: AbsArr{T,N} end
abstract type AbsRange{T} <: AbsArr{T,1} end
abstract type AbsMap{K,V} end
abstract type Shape end
abstract type Polygon <: Shape end
abstract type Tree{T} end
abstract type Ordered{T} end
mutable struct Arr{T,N} <: Dense{T,N}; end
mutable struct Bits{N} <: AbsArr{Bool,N}; end
mutable struct Map{K,V} <: AbsMap{K,V}; end
mutable struct Cell{T}; x::T; end
struct Span{T<:Real} <: AbsRange{T}; a::T; b::T; end
struct Diag{T,V<:AbsArr{T,1}} <: AbsArr{T,2}; v::V; end
struct Cplx{T<:Real} <: Number; re::T; im::T; end
struct Frac{T<:Integer} <: Real; n::T; d::T; end
struct Two{A,B}; a::A; b::B; end
struct Tag{X}; end
struct Absent; end
struct Circle <: Shape; r::Float64; end
struct Square <: Polygon; side::Int64; end
struct Triangle <: Polygon; end
struct Leaf{T} <: Tree{T}; x::T; end
struct Fork{T} <: Tree{T}; left::Tree{T}; right::Tree{T}; end
mutable struct Version <: Ordered{Version}; n::Int64; end
struct Slice <: AbstractString; s::String; end
struct F <: Function; end
struct G <: Function; end
const Vec = Arr{T,1} where T
const Mat = Arr{T,2} where T
const AbsVec = AbsArr{T,1} where T
const AbsMat = AbsArr{T,2} where T
const VecOrMat = Union{Arr{T,1},Arr{T,2}} where T
const NTuple = Tuple{Vararg{T,N}} where {N,T}
