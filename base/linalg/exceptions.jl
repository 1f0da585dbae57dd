Core.@each Name (LAPACKException, PosDefException, RankDeficientException, SingularException, ZeroPivotException) begin
    struct Name <: Exception
        info::Int
    end
end

function Base.showerror(io::IO, e::PosDefException)
    print(io, "PosDefException: matrix is not ", e.info == -1 ? "Hermitian" : "positive definite")
    print(io, "; Factorization failed.")
end

Base.showerror(io::IO, ::ZeroPivotException) = print(io, "ZeroPivotException: factorization encountered one or more ",
                                                     "zero pivots. Consider switching to a pivoted LU factorization.")

function checksquare(A)
    size(A, 1) == size(A, 2) || throw(DimensionMismatch("matrix is not square: dimensions are $(size(A))"))
    return size(A, 1)
end

checksquare(A, B, more...) = Int[checksquare(X) for X in (A, B, more...)]

# A sum is much quicker than a test of each element, and is finite only if they all are.
all_finite(A) = A isa Array{Float64} && isfinite(sum(A)) || all(isfinite, A)
check_finite(A) = all_finite(A) || throw(ArgumentError("matrix contains Infs or NaNs"))
check_rows(A, B) = size(A, 1) == size(B, 1) || throw(DimensionMismatch("arguments must have the same number of rows"))

function char_uplo(uplo::Union{Symbol,AbstractChar})
    (uplo === :U || uplo === 'U') && return 'U'
    (uplo === :L || uplo === 'L') && return 'L'
    throw(ArgumentError("uplo argument must be either :U (upper) or :L (lower)"))
end

other_uplo(uplo::Char) = uplo == 'U' ? 'L' : 'U'
