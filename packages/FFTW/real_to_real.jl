const R2HC, HC2R, DHT, REDFT00, REDFT01, REDFT10, REDFT11, RODFT00, RODFT01, RODFT10, RODFT11 = 0:10

lying_along(v::Vector, x::AbstractArray, d::Int) = reshape(v, with_extent(map(Returns(1), size(x)), d, length(v)))

# Each of these kinds is y[k] = Σ 2 x[j] cos(π (j + a) (k + b) / N), or the same with sines, counting from 0.
# Gives a, b, N, and the places whose terms are not doubled.
function trigonometric_form(kind::Int, n::Int)
    kind == REDFT00 && return n > 1 ? (0.0, 0.0, n - 1, [1, n]) : throw(ArgumentError("REDFT00 needs at least two points"))
    kind == RODFT00 && return (1.0, 1.0, n + 1, Int[])
    kind == REDFT01 && return (0.0, 0.5, n, [1])
    kind == RODFT01 && return (1.0, 0.5, n, [n])
    kind in (REDFT10, RODFT10) && return (0.5, kind == REDFT10 ? 0.0 : 1.0, n, Int[])
    kind in (REDFT11, RODFT11) && return (0.5, 0.5, n, Int[])
    throw(ArgumentError("invalid transform kind $kind"))
end

function trigonometric(x::Array{Float64}, d::Int, kind::Int)
    n = size(x, d)
    a, b, N, singles = trigonometric_form(kind, n)
    before, after = [2cispi(-j * b / N) for j in 0:n-1], [cispi(-a * (k + b) / N) for k in 0:n-1]
    before[singles] ./= 2
    y = along(ComplexF64, x .* lying_along(before, x, d), d, 2N, n, false, 1.0) .* lying_along(after, x, d)
    return kind < RODFT00 ? real(y) : -imag(y)
end

# The halfcomplex order has the real parts, and then the imaginary parts backwards.
function r2r_along(x::Array{Float64}, d::Int, kind::Int)
    isempty(x) && return copy(x)
    kind in (R2HC, HC2R, DHT) || return trigonometric(x, d, kind)
    n = size(x, d)
    if kind == HC2R
        weights = [k == 0 || 2k == n ? 1.0 + 0im : 2k < n ? 2.0 + 0im : -2.0im for k in 0:n-1]
        return real(bfft(x .* lying_along(weights, x, d), d))
    end
    weights = [kind == DHT ? 1.0 + 1im : 2k <= n ? 1.0 + 0im : 1.0im for k in 0:n-1]
    return real(fft(x, d) .* lying_along(weights, x, d))
end

# Applies `step(y, d, i)` along the `i`th of `dims` in turn, to real and imaginary parts alike.
function separably(step, x::AbstractArray, dims)
    eltype(x) <: Complex && return complex.(separably(step, real(x), dims), separably(step, imag(x), dims))
    y = copy(doubles(x))
    for (i, d) in enumerate(checked_region(x, dims))
        y = step(y, d, i)
    end
    return rounded(y, x)
end

"The real-to-real transform of this kind, or of one kind for each of `dims`. It is not normalized."
r2r(x::AbstractArray, kinds, dims=1:ndims(x)) = separably((y, d, i) -> r2r_along(y, d, Int(kinds[min(i, end)])), x, dims)

cosine_scales(y::Array, d::Int, first::Float64) =
    lying_along([(k == 1 ? first : 1.0) / sqrt(2size(y, d)) for k in 1:size(y, d)], y, d)

"The unitary discrete cosine transform of type II."
dct(x::AbstractArray, dims=1:ndims(x)) =
    separably((y, d, _) -> r2r_along(y, d, REDFT10) .* cosine_scales(y, d, sqrt(0.5)), x, dims)
idct(x::AbstractArray, dims=1:ndims(x)) =
    separably((y, d, _) -> r2r_along(y .* cosine_scales(y, d, sqrt(2.0)), d, REDFT01), x, dims)

r2r!(x::AbstractArray, kinds, dims=1:ndims(x)) = copyto!(x, r2r(x, kinds, dims))
dct!(x::AbstractArray, dims=1:ndims(x)) = copyto!(x, dct(x, dims))
idct!(x::AbstractArray, dims=1:ndims(x)) = copyto!(x, idct(x, dims))

function inverse_r2r(x::AbstractArray, kinds, dims)
    return separably(x, dims) do y, d, i
        kind, n = Int(kinds[min(i, end)]), size(y, d)
        inverse = (HC2R, R2HC, DHT, REDFT00, REDFT10, REDFT01, REDFT11, RODFT00, RODFT10, RODFT01, RODFT11)[kind+1]
        r2r_along(y, d, inverse) ./ (kind <= DHT ? n : 2trigonometric_form(kind, n)[3])
    end
end
