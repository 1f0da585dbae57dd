# Familiar functions on the less familiar types that they take.
using Dates, LinearAlgebra, Random, SparseArrays, Statistics

tidy(x) = x
tidy(x::Union{AbstractFloat,Complex}) = round(x; digits=6) + zero(x)
tidy(A::AbstractArray{<:Union{AbstractFloat,Complex}}) = (nameof(typeof(A)), tidy.(collect(A)))
G, P = [4.0 1 2; 0.5 3 1; 1 -1 5], [4.0 1 0.5; 1 3 1; 0.5 1 5]
S, D, B = sparse([4.0 0 1; 0 3 0; 1 0 5]), Diagonal([1.0, 2, 4]), Bidiagonal([1.0, 2, 3], [4.0, 5], :U)

macro each_shown(block)
    attempts = [:(println(try tidy($(esc(ex))) catch e; sprint(showerror, e) end)) for ex in block.args if !(ex isa LineNumberNode)]
    return Expr(:toplevel, attempts...)
end

@each_shown begin
    cos(acos(G)) ≈ sin(asin(G'))' ≈ tanh(atanh(G)) ≈ G
    atanh(G)
    sec(G)
    acoth(P)
    cot(D)
    tand(P)
    exp(G')
    (exp(2I), I // 2, dot(2I, G), I[CartesianIndex(1, 1)])
    istril(G', 0x01)
    tr(Hermitian([4 1+im; 0 3]))
    logdet(Hermitian([4 1+im; 0 3]))
    triu!(SymTridiagonal([4.0, 5, 6], [1.0, 2]))
    kron(Symmetric(P[1:2, 1:2]), Symmetric(P[1:2, 1:2]))
    transpose!(UpperTriangular(copy(G)))
    permutedims(B)
    UpperTriangular(G) / B
    transpose([1.0, 2, 3]) / G
    eigvecs(UpperTriangular(copy(G)))
    eigvecs(LowerTriangular(copy(G)))
    eigvals(Symmetric(P), cholesky(P + I))
    nameof(typeof(factorize(P)))
    Matrix(2 * hessenberg(G) - I)
    copy(qr(G).Q)
    cholesky(P) \ I
    det(UpperHessenberg(G); shift=1)
    norm([(1, 2), (3, 4)])
    norm('a')
    normalize(0:0.5:1)
    diff(S; dims=1)
    findmax(S; dims=2)
    nonzeros(view(S, :, 3))
    sort!(sparsevec([1, 3], [2, 5], 4); rev=true)
    sparse(Float32, I, 2, 2)
    quantile(G, [0.25, 0.5])
    (hypot(missing, 1), log(2, missing), sinpi(missing), sincosd(missing), float([1, missing]), zero([1, missing]))
    (Month(5) * (1:3), [Day(1), Day(4)] / Day(2), Period(Hour(5)), min(Date(2024)))
    Dates.adjust(d -> month(d) == 10, Date(2022); step=Month(3))
    (bitstring(trues(9)), BitVector([1, 0, 1]) >> UInt(1), empty(trues(2)))
    (vec(reshape(1:6, 3, 2)), copy(CartesianIndices((2, 3))), reverse(Base.Order.Reverse))
    size(randn(Float32, Int128(2), UInt(3)))
    (clamp(3, BigInt), prevpow(3, big(100)), isascii([0x61]), (1, 2)[CartesianIndex(2)], repr(falses(0, 2)), BigInt(; nbits=9))
    (convert(@NamedTuple{a::Int, b::Float64}, (1, 2)), partialsort!([3, 1, 2], 1, Base.Order.Reverse), propertynames([1]))
    let io = IOBuffer()
        (write(io, BitVector([1, 0, 1, 0, 0, 0, 0, 0, 1])), read!(seekstart(io), falses(9)), take!(io))
    end
    repeat([1], 2.0)
    [1, 2] + [1 2; 3 4]
    reshape(1:3, 5)
    reinterpret(UInt8, (1, 2))
end
