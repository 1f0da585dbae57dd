# Arrays as vectors: sums, differences and multiples.

function +(A::AbstractArray, B::AbstractArray)
    promote_shape(A, B)
    return broadcast_preserving_zero_d(+, A, B)
end

function -(A::AbstractArray, B::AbstractArray)
    promote_shape(A, B)
    return broadcast_preserving_zero_d(-, A, B)
end

Core.@each f (-, conj, real, imag) begin
    f(A::AbstractArray) = broadcast_preserving_zero_d(f, A)
end

+(A::AbstractArray{<:Number}) = A
*(A::AbstractArray{<:Number}) = A
*(x::Number, A::AbstractArray) = broadcast_preserving_zero_d(*, x, A)
*(A::AbstractArray, x::Number) = broadcast_preserving_zero_d(*, A, x)
/(A::AbstractArray, x::Number) = broadcast_preserving_zero_d(/, A, x)
\(x::Number, A::AbstractArray) = broadcast_preserving_zero_d(\, x, A)
//(A::AbstractArray, x::Number) = A .// x

conj(A::AbstractArray{<:Real}) = A
real(A::AbstractArray{<:Real}) = A
imag(A::AbstractArray{<:Real}) = zero(A)
conj!(A::AbstractArray) = eltype(A) <: Real ? A : map!(conj, A)
isreal(A::AbstractArray) = all(isreal, A)
iszero(A::AbstractArray) = all(iszero, A)
zero(A::AbstractArray{T}) where {T} = T <: Number ? fill!(similar(A, typeof(zero(T))), zero(T)) : map(zero, A)

Core.@each f (float, complex) begin
    function f(A::AbstractArray{T}) where {T}
        isconcretetype(T) ||
            error("`", f, "` not defined on abstractly-typed arrays; please convert to a more specific type")
        return convert(AbstractArray{typeof(f(zero(T)))}, A)
    end
end

float(A::AbstractArray{<:AbstractFloat}) = A
float(r::AbstractRange{<:AbstractFloat}) = r
complex(A::AbstractArray{<:Complex}) = A
big(A::AbstractArray) = big.(A)

clamp!(A::AbstractArray, low, high) = map!(x -> clamp(x, low, high), A)

diff(v::AbstractVector) = diff(v; dims=1)
diff(r::AbstractRange; dims::Integer=1) = diff(collect(r); dims)

function diff(A::AbstractArray{T,N}; dims::Integer) where {T,N}
    1 <= dims <= N || throw(ArgumentError("dimension $dims out of range (1:$N)"))
    require_one_based_indexing(A)
    part(skip) = view(A, ntuple(d -> d == dims ? (1+skip:size(A, d)-1+skip) : (1:size(A, d)), Val(N))...)
    return part(1) .- part(0)
end
