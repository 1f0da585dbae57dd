# Multiples of an identity matrix of whatever size is needed.

struct UniformScaling{T<:Number}
    λ::T
end

const I = UniformScaling(true)

(J::UniformScaling)(n::Integer) = Diagonal(fill(J.λ, n))

eltype(::Type{UniformScaling{T}}) where {T} = T
Base.ndims(::UniformScaling) = 2
convert(::Type{UniformScaling{T}}, J::UniformScaling) where {T} = UniformScaling{T}(J.λ)
Base.promote_rule(::Type{UniformScaling{S}}, ::Type{UniformScaling{T}}) where {S,T} = UniformScaling{promote_type(S, T)}
getindex(J::UniformScaling, i::Integer, j::Integer) = i == j ? J.λ : zero(J.λ)
getindex(J::UniformScaling, i::Union{Integer,AbstractVector}, j::Union{Integer,AbstractVector}) =
    [J[row, column] for row in i, column in j]

getindex(J::UniformScaling, index::CartesianIndex{2}) = J[index[1], index[2]]

function show(io::IO, ::MIME"text/plain", J::UniformScaling)
    text = string(J.λ)
    print(io, typeof(J), "\n", occursin(" ", text) ? "($text)" : text, "*I")
end

Core.@each f (-, +, inv, adjoint, transpose, one, oneunit, Base.zero, Base.conj, Base.real, Base.imag, Base.float) begin
    f(J::UniformScaling) = UniformScaling(f(J.λ))
end

Core.@each f (Base.iszero, Base.isone, Base.isreal, ishermitian, issymmetric, isdiag, istriu, istril, isposdef) begin
    f(J::UniformScaling) = f(J.λ)
end

copy(J::UniformScaling) = J
opnorm(J::UniformScaling, p::Real=2) = opnorm(J.λ, p)
cond(J::UniformScaling) = cond(J.λ)
pinv(J::UniformScaling) = UniformScaling(pinv(J.λ))
det(J::UniformScaling) = isone(J.λ) || iszero(J.λ) ? J.λ :
                         throw(ArgumentError("Determinant of UniformScaling is only well-defined when λ = 0 or 1."))
tr(J::UniformScaling) = iszero(J.λ) ? J.λ :
                        throw(ArgumentError("Trace of UniformScaling is only well-defined when λ = 0"))

Core.@each op (+, -) begin
    op(J::UniformScaling, K::UniformScaling) = UniformScaling(op(J.λ, K.λ))
    op(J::UniformScaling, x::Number) = op(J.λ, x)
    op(x::Number, J::UniformScaling) = op(x, J.λ)
end

+(A::AbstractMatrix, J::UniformScaling) = shifted(A, J.λ)
+(J::UniformScaling, A::AbstractMatrix) = A + J
-(A::AbstractMatrix, J::UniformScaling) = A + -J
-(J::UniformScaling, A::AbstractMatrix) = shifted(-A, J.λ)

function shifted(A::AbstractMatrix, λ::Number)
    n, T = checksquare(A), promote_op(+, eltype(A), typeof(λ))
    A isa Structured && return A + Diagonal(fill(λ, n))
    B = copyto!(similar(A, T), A)
    for i in axes(A, 1)
        B[i, i] += λ
    end
    return B
end

Core.@each op (*, /, \) begin
    op(J::UniformScaling, K::UniformScaling) = UniformScaling(op(J.λ, K.λ))
    op(J::UniformScaling, x::Number) = UniformScaling(op(J.λ, x))
    op(x::Number, J::UniformScaling) = UniformScaling(op(x, J.λ))
end

Base.://(J::UniformScaling, x::Number) = UniformScaling(J.λ // x)
dot(J::UniformScaling, A::AbstractMatrix) = dot(J.λ, tr(A))
dot(A::AbstractMatrix, J::UniformScaling) = dot(tr(A), J.λ)
Base.copy!(A::AbstractMatrix, J::UniformScaling) = copyto!(A, J)
^(J::UniformScaling, p::Number) = UniformScaling(J.λ^p)
*(J::UniformScaling, A::AbstractVecOrMat) = J.λ * A
*(A::AbstractVecOrMat, J::UniformScaling) = (A isa AbstractVector ? reshape(A, :, 1) : A) * J.λ
/(A::AbstractVecOrMat, J::UniformScaling) = iszero(J) ? throw(SingularException(1)) : A / J.λ
\(J::UniformScaling, A::AbstractVecOrMat) = iszero(J) ? throw(SingularException(1)) : J.λ \ A
/(J::UniformScaling, A::AbstractMatrix) = J.λ * inv(A)
\(A::AbstractMatrix, J::UniformScaling) = inv(A) * J.λ
mul!(C::AbstractVecOrMat, A::AbstractVecOrMat, J::UniformScaling) = mul!(C, A, J.λ)
mul!(C::AbstractVecOrMat, J::UniformScaling, B::AbstractVecOrMat) = mul!(C, J.λ, B)

==(J::UniformScaling, K::UniformScaling) = J.λ == K.λ
==(A::AbstractMatrix, J::UniformScaling) = size(A, 1) == size(A, 2) && isdiag(A) && all(==(J.λ), diag(A))
==(J::UniformScaling, A::AbstractMatrix) = A == J
Base.hash(J::UniformScaling, seed::UInt) = hash(J.λ, hash(:UniformScaling, seed))

isapprox(J::UniformScaling, K::UniformScaling; options...) = isapprox(J.λ, K.λ; options...)
isapprox(J::UniformScaling, A::AbstractMatrix; options...) = isapprox(A, J; options...)

function isapprox(A::AbstractMatrix, J::UniformScaling; atol::Real=0,
                  rtol::Real=Base.rtoldefault(leaf_eltype(A), eltype(J), atol), nans::Bool=false, norm=norm)
    B = J(checksquare(A))
    return isapprox(A, B; atol, rtol, nans, norm)
end

function copyto!(A::AbstractMatrix, J::UniformScaling)
    fill!(A, zero(eltype(A)))
    for i in 1:minimum(size(A))
        A[i, i] = J.λ
    end
    return A
end

Core.@each Kind (Matrix, Array) begin
    Kind{T}(J::UniformScaling, dims::NTuple{2,Integer}) where {T} = copyto!(Matrix{T}(undef, dims), J)
    Kind{T}(J::UniformScaling, m::Integer, n::Integer) where {T} = Matrix{T}(J, (m, n))
    Kind(J::UniformScaling, dims::NTuple{2,Integer}) = Matrix{eltype(J)}(J, dims)
    Kind(J::UniformScaling, m::Integer, n::Integer) = Matrix(J, (m, n))
end

Diagonal(J::UniformScaling, n::Integer) = J(n)
Diagonal{T}(J::UniformScaling, n::Integer) where {T} = Diagonal{T}(J(n))
