abstract type IO end
abstract type Ref{T} end
abstract type AbstractArray{T,N} end
abstract type DenseArray{T,N} <: AbstractArray{T,N} end

mutable struct Array{T,N} <: DenseArray{T,N}
    direct::Store{T}   # `store` itself when that holds exactly the elements; else an empty store
    store::Store{T}
    offset::Int        # the elements are store[offset+1 : offset+length]
    size::NTuple{N,Int}
    shared::Bool       # another array uses `store`: copy it before resizing
end

struct UndefInitializer end
const undef = UndefInitializer()

struct Pair{A,B}
    first::A
    second::B
end

struct SimpleVector
    items::Tuple
end

svec(items...) = SimpleVector(items)

struct TypeName
    wrapper::Type
end
