# Every transform is worked out in double precision, and rounded to the input's precision at the end.

precision_of(x::AbstractArray) = real(eltype(x)) <: Union{Float16,Float32} ? Float32 : Float64

function doubles(x::AbstractArray)
    Base.require_one_based_indexing(x)
    T = eltype(x)
    T <: Number && real(T) <: Union{Integer,Rational,Base.IEEEFloat} || T === Real || T === Number ||
        throw(ArgumentError("type $T not supported"))
    D = T <: Real ? Float64 : ComplexF64
    return x isa Array{D} && Base.store_length(x.store) == length(x) ? x : Array{D}(x)
end

rounded(y::Array{Float64}, x) = convert(Array{precision_of(x)}, y)
rounded(y::Array{ComplexF64}, x) = convert(Array{Complex{precision_of(x)}}, y)

function checked_region(x::AbstractArray, dims)
    region = vec(collect(Int, dims))
    all(in(1:ndims(x)), region) || throw(ArgumentError("invalid dimensions $dims for an array of $(ndims(x))"))
    allunique(region) || throw(ArgumentError("each dimension can be transformed at most once"))
    return region
end

with_extent(dims::Dims{N}, d::Int, extent::Int) where {N} = ntuple(i -> i == d ? extent : dims[i], Val(N))

# Transforms of length `n` along `d`, of which `kept` points are kept. Short lines are extended: for a real
# result as a spectrum is, and otherwise with zeros.
function along(::Type{R}, x::Array, d::Int, n::Int, kept::Int, backward::Bool, scale::Float64) where {R}
    dims = with_extent(size(x), d, kept)
    isempty(x) && return zeros(R, dims)
    stride = 1
    for i in 1:d-1
        stride *= size(x, i)
    end
    store = native(:fourier_lines, Store{R}, x.store, eltype(x) <: Real, R <: Real, stride, size(x, d), n, kept, backward,
                   scale)
    return Base.array_of(store, dims)
end

function complex_transform(x::Array, region, backward::Bool, normalizes::Bool)
    isempty(region) && return Array{ComplexF64}(x)
    step(y, d) = along(ComplexF64, y, d, size(y, d), size(y, d), backward, normalizes ? 1 / size(y, d) : 1.0)
    y = step(x, region[1])
    for i in 2:length(region)
        y = step(y, region[i])
    end
    return y
end

"The discrete Fourier transform along `dims`, or along every dimension."
fft(x::AbstractArray, dims=1:ndims(x)) = rounded(complex_transform(doubles(x), checked_region(x, dims), false, false), x)
"The inverse of `fft`."
ifft(x::AbstractArray, dims=1:ndims(x)) = rounded(complex_transform(doubles(x), checked_region(x, dims), true, true), x)
"`ifft` without the division by the length."
bfft(x::AbstractArray, dims=1:ndims(x)) = rounded(complex_transform(doubles(x), checked_region(x, dims), true, false), x)

fft!(x::AbstractArray{<:Complex{<:AbstractFloat}}, dims=1:ndims(x)) = copyto!(x, fft(x, dims))
ifft!(x::AbstractArray{<:Complex{<:AbstractFloat}}, dims=1:ndims(x)) = copyto!(x, ifft(x, dims))
bfft!(x::AbstractArray{<:Complex{<:AbstractFloat}}, dims=1:ndims(x)) = copyto!(x, bfft(x, dims))

"`fft` of a real array, without the half of the first of `dims` that mirrors the other."
function rfft(x::AbstractArray{<:Real}, dims=1:ndims(x))
    region = checked_region(x, dims)
    n = size(x, first(region))
    half = along(ComplexF64, doubles(x), first(region), n, n ÷ 2 + 1, false, 1.0)
    return rounded(length(region) == 1 ? half : complex_transform(half, region[2:end], false, false), x)
end

function real_inverse(x::AbstractArray, n::Integer, dims, normalizes::Bool)
    region = checked_region(x, dims)
    d = first(region)
    n > 0 && size(x, d) == n ÷ 2 + 1 ||
        throw(DimensionMismatch("a real signal of length $n has $(n ÷ 2 + 1) frequencies, not $(size(x, d))"))
    half = length(region) == 1 ? doubles(x) : complex_transform(doubles(x), region[2:end], true, normalizes)
    return rounded(along(Float64, half, d, Int(n), Int(n), true, normalizes ? 1 / n : 1.0), x)
end

"The inverse of `rfft`, for a signal whose first transformed dimension had length `n`."
irfft(x::AbstractArray, n::Integer, dims=1:ndims(x)) = real_inverse(x, n, dims, true)
brfft(x::AbstractArray, n::Integer, dims=1:ndims(x)) = real_inverse(x, n, dims, false)
