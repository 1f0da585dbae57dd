# The bytes of an array, read as elements of another type. When `IsReshaped`, a first dimension is
# added or removed to make up for the change of size; otherwise the first dimension is scaled.

struct ReinterpretArray{T,N,S,A<:AbstractArray{S},IsReshaped} <: AbstractArray{T,N}
    parent::A
end

function check_reinterpretable(::Type{T}, ::Type{S}) where {T,S}
    for U in (T, S)
        isbitstype(U) || throw(ArgumentError("cannot reinterpret `$S` as `$T`, type `$U` is not a bits type"))
    end
    if sizeof(T) != sizeof(S) && min(sizeof(T), sizeof(S)) == 0
        throw(ArgumentError("cannot reinterpret a `$S` array to `$T` which is a singleton type"))
    end
    return nothing
end

function reinterpret(::Type{T}, A::AbstractArray{S,N}) where {T,S,N}
    T === S && return A
    A isa ReinterpretArray{S,N,<:Any,<:Any,false} && return reinterpret(T, A.parent)
    check_reinterpretable(T, S)
    if sizeof(T) != sizeof(S)
        N == 0 &&
            throw(ArgumentError("cannot reinterpret a zero-dimensional `$S` array to `$T` which is of a different " *
                "size"))
        size(A, 1) * sizeof(S) % sizeof(T) == 0 || throw(ArgumentError(
            "cannot reinterpret an `$S` array to `$T` whose first dimension has size `$(size(A, 1))`. " *
            "The resulting array would have a non-integral first dimension."))
    end
    return ReinterpretArray{T,N,S,typeof(A),false}(A)
end

function reinterpret(::typeof(reshape), ::Type{T}, A::AbstractArray{S,N}) where {T,S,N}
    T === S && return A
    check_reinterpretable(T, S)
    sizeof(T) == sizeof(S) && return ReinterpretArray{T,N,S,typeof(A),true}(A)
    if max(sizeof(T), sizeof(S)) % min(sizeof(T), sizeof(S)) != 0
        throw(ArgumentError("`reinterpret(reshape, T, a)` requires that one of `sizeof(T)` (got $(sizeof(T))) and " *
                            "`sizeof(eltype(a))` (got $(sizeof(S))) be an integer multiple of the other"))
    end
    sizeof(T) < sizeof(S) && return ReinterpretArray{T,N + 1,S,typeof(A),true}(A)
    N > 0 && size(A, 1) * sizeof(S) == sizeof(T) || throw(ArgumentError(
        "`reinterpret(reshape, $T, a)` where `eltype(a)` is $S requires that `axes(a, 1)` (got " *
            "$(UnitRange(axes(A, 1)))) " *
        "be equal to 1:$(sizeof(T) ÷ sizeof(S)) (from the ratio of element sizes)"))
    return ReinterpretArray{T,N - 1,S,typeof(A),true}(A)
end

function size(R::ReinterpretArray{T,N,S,A,IsReshaped}) where {T,N,S,A,IsReshaped}
    dims = size(R.parent)
    sizeof(T) == sizeof(S) && return dims
    IsReshaped || return (dims[1] * sizeof(S) ÷ sizeof(T), tail(dims)...)
    return sizeof(T) < sizeof(S) ? (sizeof(S) ÷ sizeof(T), dims...) : tail(dims)
end

parent(R::ReinterpretArray) = R.parent
IndexStyle(::Type{<:ReinterpretArray}) = IndexLinear()
dataids(R::ReinterpretArray) = dataids(R.parent)
unaliascopy(R::ReinterpretArray) = typeof(R)(unaliascopy(R.parent))
sizeof(R::ReinterpretArray{T}) where {T} = length(R) * sizeof(T)
strides(R::ReinterpretArray{T,N,S,<:DenseArray}) where {T,N,S} = size_to_strides(1, size(R))

# A value as it would lie in memory, with zeros for padding.
function bytes_of(x::T) where {T}
    isprimitivetype(T) && return push_packed!(UInt8[], x)
    bytes = zeros(UInt8, sizeof(T))
    foreach(i -> copyto!(bytes, Int(fieldoffset(T, i)) + 1, bytes_of(getfield(x, i))), 1:fieldcount(T))
    return bytes
end

# The parent's bytes that hold element `i`, the indices they come from, and how many precede it.
function covering_bytes(R::ReinterpretArray{T,N,S}, i::Int) where {T,N,S}
    from, skipped = divrem((i - 1) * sizeof(T), sizeof(S))
    covering = firstindex(R.parent) .+ (from:(i * sizeof(T) - 1) ÷ sizeof(S))
    bytes = UInt8[]
    for k in covering
        append!(bytes, bytes_of(R.parent[k]))
    end
    return bytes, covering, skipped
end

function from_bytes_at(::Type{T}, bytes, skipped::Int) where {T}
    isprimitivetype(T) && return reinterpret(T, ntuple(k -> bytes[skipped+k], Val(sizeof(T))))
    fields = ntuple(i -> from_bytes_at(fieldtype(T, i), bytes, skipped + Int(fieldoffset(T, i))), Val(fieldcount(T)))
    return (T <: Tuple ? fields : Core._splat_new(T, fields))::T
end

is_unpadded(T::Type) = isprimitivetype(T) || packed_size(T) == sizeof(T)

function is_padding(T::Type, offset::Int)
    isprimitivetype(T) && return false
    i = findfirst(i -> 0 <= offset - Int(fieldoffset(T, i)) < sizeof(fieldtype(T, i)), 1:fieldcount(T))
    return i === nothing || is_padding(fieldtype(T, i), offset - Int(fieldoffset(T, i)))
end

struct PaddingError <: Exception
    S::Type
    T::Type
end

# Whether a byte that is padding in `From` would be data in `To`.
function exposes_padding(::Type{From}, ::Type{To}) where {From,To}
    is_unpadded(From) && return false
    return any(0:lcm(sizeof(From), sizeof(To))-1) do offset
        is_padding(From, offset % sizeof(From)) && !is_padding(To, offset % sizeof(To))
    end
end

function getindex(R::ReinterpretArray{T,N,S}, i::Int) where {T,N,S}
    checkbounds(R, i)
    if sizeof(T) == sizeof(S) && is_unpadded(T) && is_unpadded(S)
        return reinterpret(T, R.parent[firstindex(R.parent)+i-1])
    end
    exposes_padding(S, T) && throw(PaddingError(T, S))
    bytes, _, skipped = covering_bytes(R, i)
    return from_bytes_at(T, bytes, skipped)
end

function setindex!(R::ReinterpretArray{T,N,S}, value, i::Int) where {T,N,S}
    checkbounds(R, i)
    exposes_padding(T, S) && throw(PaddingError(T, S))
    x = convert(T, value)::T
    if sizeof(T) == sizeof(S) && is_unpadded(T) && is_unpadded(S)
        R.parent[firstindex(R.parent)+i-1] = reinterpret(S, x)
        return R
    end
    bytes, covering, skipped = covering_bytes(R, i)
    copyto!(bytes, skipped + 1, bytes_of(x))
    for k in covering
        R.parent[k] = from_bytes_at(S, bytes, (k - first(covering)) * sizeof(S))
    end
    return R
end
