# Linear algebra. Products and the smallest systems are written out; the rest goes through LinearAlgebra.

Base.transpose(a::StaticMatrix) = map(transpose, permutedims(a))
Base.adjoint(a::StaticMatrix) = map(adjoint, permutedims(a))

@inline sum_over(f, ::Val{N}) where {N} = N == 0 ? zero(Base.promote_op(f, Int)) : foldl(+, unrolled(f, Val(N)))

@inline function *(a::StaticMatrix{N,K}, b::StaticVecOrMat) where {N,K}
    size(b, 1) == K || throw(DimensionMismatch("Tried to multiply arrays of size $(size(a)) and $(size(b))"))
    return generate(a, b isa StaticVector ? Size(N) : Size(N, size(b, 2))) do at
        i, column = (at - 1) % N + 1, (at - 1) ÷ N * K
        sum_over(k -> a[i+N*(k-1)] * b[column+k], Val(K))
    end
end
*(a::StaticMatrix{N,K}, v::Vector) where {N,K} = a * SVector{K}(v)
*(v::StaticVector, row::StaticRow) = v .* row

dense(a::StaticWrapper) = fixed(a, parent(a), Size(a))
*(a::StaticWrapper, b::StaticVecOrMat) = dense(a) * b
*(a::StaticMatrix, b::StaticWrapper) = a * dense(b)

@inline LinearAlgebra.dot(a::StaticArray, b::StaticArray) = (same_size(a, b); sum_over(i -> dot(a[i], b[i]), Val(length(a))))
LinearAlgebra.cross(a::StaticVector{2}, b::StaticVector{2}) = a[1] * b[2] - a[2] * b[1]
@inline LinearAlgebra.cross(a::StaticVector{3}, b::StaticVector{3}) =
    like(a, (a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1]))

@inline function LinearAlgebra.norm(a::StaticArray{<:Tuple,<:Union{AbstractFloat,Complex{<:AbstractFloat}}})
    plain = sqrt(sum_over(i -> abs2(a[i]), Val(length(a))))
    return sqrt(floatmin(plain)) < plain < Inf ? plain : oftype(plain, Core.opaque(norm)(a, 2))::typeof(plain)
end
LinearAlgebra.normalize(a::StaticArray) = inv(norm(a)) * a
LinearAlgebra.normalize(a::StaticArray, p::Real) = inv(norm(a, p)) * a

+(a::StaticMatrix, J::UniformScaling) = (LinearAlgebra.checksquare(a); a + similar_type(a, eltype(J))(J))
+(J::UniformScaling, a::StaticMatrix) = a + J
-(a::StaticMatrix, J::UniformScaling) = a + -J
-(J::UniformScaling, a::StaticMatrix) = -a + J

LinearAlgebra.diag(a::StaticMatrix{N,M}) where {N,M} = generate(i -> a[i, i], a, Size(min(N, M)))
LinearAlgebra.diagm(v::StaticVector) = dense(Diagonal(v))
LinearAlgebra.diagm((_, v)::Pair{Val{K},<:StaticVector{N}}) where {K,N} = fixed(diagm(K => Vector(v)), v, Size(N + abs(K), N + abs(K)))
LinearAlgebra.triu(a::StaticMatrix, k::Integer=0) = fixed(triu(Matrix(a), k), a)
LinearAlgebra.tril(a::StaticMatrix, k::Integer=0) = fixed(tril(Matrix(a), k), a)
Base.kron(a::StaticVector, b::StaticVector) = vec(b .* transpose(a))
Base.kron(a::StaticMatrix, b::StaticMatrix) = fixed(kron(Matrix(a), Matrix(b)), a, Size(map(*, size(a), size(b))))

divisible(a) = map(x -> x / one(x), a)

LinearAlgebra.det(a::StaticMatrix) = det(Matrix(a))
LinearAlgebra.det(a::StaticMatrix{2,2}) = (b = divisible(a); b[1] * b[4] - b[3] * b[2])
LinearAlgebra.det(a::StaticMatrix{3,3}) = (b = divisible(a); sum(b[:, 1] .* cross(b[:, 2], b[:, 3])))

LinearAlgebra.logabsdet(a::StaticMatrix) = logabsdet(Matrix(a))

Base.inv(a::StaticMatrix) = fixed(inv(Matrix(a)), a)
Base.inv(a::StaticMatrix{2,2}) = like(a, (a[4], -a[2], -a[3], a[1])) / det(a)
Base.inv(a::StaticMatrix{3,3}) = adjugate(a) / det(a)
adjugate(a) = permutedims(hcat(cross(a[:, 2], a[:, 3]), cross(a[:, 3], a[:, 1]), cross(a[:, 1], a[:, 2])))

function \(a::StaticMatrix{N,M}, b::StaticVecOrMat) where {N,M}
    N == M == 2 && return like(a, (a[4], -a[2], -a[3], a[1])) * b / det(a)
    N == M == 3 && return adjugate(a) * b / det(a)
    return fixed(Matrix(a) \ Array(b), b, Size(M, tail(size(b))...))
end
\(a::StaticWrapper, b::StaticVecOrMat) = fixed(Matrix(a) \ Array(b), b)
/(a::StaticMatrix, b::StaticMatrix) = (b' \ a')'

Base.exp(a::StaticMatrix) = fixed(exp(Matrix(a)), a)
Base.sqrt(a::StaticMatrix) = fixed(sqrt(Matrix(a)), a)
Base.log(a::StaticMatrix) = fixed(log(Matrix(a)), a)
LinearAlgebra.pinv(a::StaticMatrix{N,M}; options...) where {N,M} = fixed(pinv(Matrix(a); options...), a, Size(M, N))
LinearAlgebra.svdvals(a::StaticMatrix{N,M}) where {N,M} = fixed(svdvals(Matrix(a)), a, Size(min(N, M)))

const Square = Union{StaticMatrix,StaticSymmetric}

dynamic(a::StaticMatrix) = Matrix(a)
dynamic(a::StaticSymmetric) = a isa Symmetric ? Symmetric(Matrix(a)) : Hermitian(Matrix(a))
static(a::AbstractArray) = fixed(a, a, Size(size(a)))

LinearAlgebra.eigvals(a::Square; options...) = fixed(eigvals(dynamic(a); options...), a, Size(size(a, 1)))
function LinearAlgebra.eigen(a::Square; options...)
    values, vectors = eigen(dynamic(a); options...)
    return Eigen(fixed(values, a, Size(size(a, 1))), fixed(vectors, a))
end

function LinearAlgebra.cholesky(a::Square; check::Bool=true)
    F = cholesky(dynamic(a); check)
    return Cholesky(fixed(F.U, a), 'U', F.info)
end
\(F::Cholesky{<:Any,<:StaticMatrix}, b::StaticVecOrMat) = F.U \ (LowerTriangular(F.factors') \ b)

function LinearAlgebra.svd(a::StaticMatrix; options...)
    F = svd(Matrix(a); options...)
    return SVD(static(F.U), static(F.S), static(F.Vt))
end

struct LU{L,U,P}
    L::L
    U::U
    p::P
end

struct QR{Q,R}
    Q::Q
    R::R
end

struct SVD{U,S,V}
    U::U
    S::S
    Vt::V
end

function LinearAlgebra.lu(a::StaticMatrix{N,M}; check::Bool=true) where {N,M}
    F = lu(Matrix(a); check)
    L, U = fixed(F.L, a, Size(N, min(N, M))), fixed(F.U, a, Size(min(N, M), M))
    return LU(N <= M ? LowerTriangular(L) : L, N >= M ? UpperTriangular(U) : U, fixed(F.p, a, Size(N)))
end

function LinearAlgebra.qr(a::StaticMatrix{N,M}) where {N,M}
    F = qr(Matrix(a))
    return QR(fixed(Matrix(F.Q), a, Size(N, min(N, M))), fixed(F.R, a, Size(min(N, M), M)))
end

Base.getproperty(F::SVD, name::Symbol) = name === :V ? getfield(F, :Vt)' : getfield(F, name)
Base.iterate(F::Union{LU,QR,SVD}, i::Int=1) = i > nfields(F) ? nothing : (F isa SVD && i == 3 ? F.V : getfield(F, i), i + 1)
\(F::LU, b::AbstractVector) = F.U \ (F.L \ b[F.p])
\(F::LU, b::AbstractMatrix) = F.U \ (F.L \ b[F.p, :])
\(F::QR, b::AbstractVecOrMat) = F.R \ (F.Q' * b)
\(F::SVD, b::AbstractVecOrMat) = pinv(F.U * (F.S .* F.Vt)) * b
LinearAlgebra.det(F::LU) = prod(diag(F.U)) * det(one(parent(F.U))[F.p, :])
Base.inv(F::LU) = F \ one(parent(F.U))
