# What factorizations share. Each gives `size`, `ldiv!` and `component_names`.

abstract type Factorization{T} end

abstract type PivotingStrategy end

Core.@each Name (NoPivot, RowNonZero, RowMaximum, ColumnNorm) begin
    struct Name <: PivotingStrategy end
end

abstract type Algorithm end

Core.@each Name (DivideAndConquer, QRIteration, RobustRepresentations) begin
    struct Name <: Algorithm end
end

Core.@each Wrapper (AdjointFactorization, TransposeFactorization) begin
    struct Wrapper{T,S<:Factorization{T}} <: Factorization{T}
        parent::S
    end
end

const FlippedFactorization = Union{AdjointFactorization,TransposeFactorization}

adjoint(F::Factorization) = F isa AdjointFactorization ? F.parent : AdjointFactorization(F)
transpose(F::Factorization) = F isa TransposeFactorization ? F.parent : TransposeFactorization(F)
parent(F::FlippedFactorization) = F.parent
size(F::FlippedFactorization) = reverse(size(F.parent))
size(F::Factorization, d::Integer) = d <= 2 ? size(F)[d] : 1
eltype(::Type{<:Factorization{T}}) where {T} = T
Base.Array(F::Factorization) = Matrix(F)
Base.AbstractMatrix(F::Factorization) = Matrix(F)
Base.AbstractArray(F::Factorization) = Matrix(F)

fields_of(F::Factorization) = ntuple(i -> getfield(F, i), nfields(F))
copy(F::Factorization) = typeof(F)(map(x -> x isa AbstractArray ? copy(x) : x, fields_of(F))...)
==(F::T, G::T) where {T<:Factorization} = fields_of(F) == fields_of(G)
Base.hash(F::Factorization, seed::UInt) = hash(fields_of(F), seed)

# Destructuring gives the components in order.
@inline function Base.iterate(F::Factorization, ::Val{k}=Val(1)) where {k}
    names = component_names(F)
    return k > length(names) ? nothing : (getproperty(F, names[k]), Val(k + 1))
end

# Writes the type, then each part under its heading.
function show_parts(io::IO, F::Factorization, parts::Pair...)
    summary(io, F)
    for (heading, part) in parts
        print(io, "\n", heading, part isa AbstractArray ? ":\n" : ": ")
        show(io, MIME"text/plain"(), part)
    end
end

show_failed(io::IO, F::Factorization) = print(io, "Failed factorization of type ", typeof(F))

function show(io::IO, mime::MIME"text/plain", F::FlippedFactorization)
    print(io, F isa AdjointFactorization ? "adjoint of " : "transpose of ")
    show(io, mime, F.parent)
end

# The element types in which a matrix can be divided, and its roots taken.
quotient_type(::Type{A}, ::Type{B}) where {A,B} = typeof(oneunit(A) \ oneunit(B))
root_type(::Type{T}) where {T} = promote_type(Float32, typeof(zero(T) / sqrt(abs2(oneunit(T)))))
value_type(A) = isconcretetype(eltype(A)) || isempty(A) ? eltype(A) : mapreduce(typeof, promote_type, A)
float_copy(A) = dense_copy(root_type(value_type(A)), A)

function \(F::Factorization, B::AbstractVecOrMat)
    check_rows(F, B)
    return solve!(F, dense_copy(quotient_type(eltype(F), value_type(B)), B))
end

# Solves, with `B` as scratch space. The solution has another size when `F` is not square.
solve!(F, B) = ldiv!(F, B)

ldiv!(F::AdjointFactorization, B::AbstractVecOrMat) = copyto!(B, solve!(F, B))
ldiv!(F::TransposeFactorization, B::AbstractVecOrMat) = conj!(ldiv!(AdjointFactorization(F.parent), conj!(B)))
solve!(F::AdjointFactorization, B) = solve_adjoint!(F.parent, B)
solve_adjoint!(F, B) = Matrix(F)' \ B

/(B::AbstractMatrix, F::Factorization) = copy((F' \ B')')
\(F::Factorization, J::UniformScaling) = inv(F) * J
/(J::UniformScaling, F::Factorization) = J * inv(F)
inv(F::Factorization{T}) where {T} = (n = checksquare(F); F \ Matrix{T}(I, n, n))

function logdet(A)
    magnitude, phase = logabsdet(A)
    return magnitude + log(A isa Hermitian ? sign(real(phase)) : phase)
end

# For a factorization that gives `det_factors`, whose product is the determinant.
det(F::Factorization) = prod(det_factors(F))
logabsdet(F::Factorization) = log_product(det_factors(F))
log_product(factors) = (sum(x -> log(abs(x)), factors), prod(x -> sign(x / one(x)), factors))
