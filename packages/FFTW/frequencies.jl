"The frequency of each point of a transform: those that are not negative, and then the rest."
struct Frequencies{T<:Number} <: AbstractVector{T}
    n_nonnegative::Int
    n::Int
    multiplier::T
end

fftfreq(n::Integer, rate::Number=1) = Frequencies(Int(n + 1) >> 1, Int(n), rate / n)
rfftfreq(n::Integer, rate::Number=1) = Frequencies(Int(n) >> 1 + 1, Int(n) >> 1 + 1, rate / n)

Base.size(f::Frequencies) = (f.n,)
Base.IndexStyle(::Type{<:Frequencies}) = IndexLinear()
Base.step(f::Frequencies) = f.multiplier
Base.getindex(f::Frequencies, i::Int) = (checkbounds(f, i); (i - 1 - (i > f.n_nonnegative) * f.n) * f.multiplier)
Base.:*(f::Frequencies, factor::Number) = Frequencies(f.n_nonnegative, f.n, f.multiplier * factor)
Base.:*(factor::Number, f::Frequencies) = f * factor
Base.:/(f::Frequencies, divisor::Number) = Frequencies(f.n_nonnegative, f.n, f.multiplier / divisor)

half_turns(x::AbstractArray, dims, sign::Int) = ntuple(d -> d in dims ? sign * (size(x, d) ÷ 2) : 0, ndims(x))

"Moves the zero frequency to the middle."
fftshift(x::AbstractArray, dims=1:ndims(x)) = circshift(x, half_turns(x, dims, 1))
fftshift(f::Frequencies) = (f.n_nonnegative-f.n:f.n_nonnegative-1) * f.multiplier
ifftshift(x::AbstractArray, dims=1:ndims(x)) = circshift(x, half_turns(x, dims, -1))
fftshift!(y::AbstractArray, x::AbstractArray, dims=1:ndims(x)) = circshift!(y, x, half_turns(x, dims, 1))
ifftshift!(y::AbstractArray, x::AbstractArray, dims=1:ndims(x)) = circshift!(y, x, half_turns(x, dims, -1))
