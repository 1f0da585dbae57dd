# Arrays in one unit are worked on as plain numbers.

const Uniform{N} = Array{Quantity{T,D,U},N} where {T,D,U}

unit_of(xs::AbstractArray) = unit(eltype(xs))

ustrip(u::Units, xs::AbstractArray) = map(x -> ustrip(u, x), xs)
Base.ones(::Type{Q}, dims::Dims) where {Q<:Quantity} = fill(oneunit(Q), dims)

function Base.isapprox(xs::AbstractArray{<:Quantity}, ys::AbstractArray{<:Quantity}; atol=nothing, options...)
    all(dimension.(xs) .== dimension.(ys)) || return false
    isempty(xs) && return true
    u = unit(first(xs))
    return isapprox(ustrip.(u, xs), ustrip.(u, ys); atol=atol === nothing ? 0 : ustrip(absoluteunit(u), atol), options...)
end

function LinearAlgebra.norm(xs::AbstractArray{Quantity{T,D,U}}, p::Real=2) where {T,D,U}
    return Quantity(LinearAlgebra.norm(ustrip(xs), p), iszero(p) ? NoUnits : U())
end

LinearAlgebra.normalize(xs::Uniform, p::Real=2) = LinearAlgebra.normalize(ustrip(xs), p)
LinearAlgebra.det(A::Uniform{2}) = LinearAlgebra.det(ustrip(A)) * unit_of(A)^size(A, 1)
LinearAlgebra.eigvals(A::Uniform{2}; options...) = LinearAlgebra.eigvals(ustrip(A); options...) * unit_of(A)
Base.inv(A::Uniform{2}) = inv(ustrip(A)) / unit_of(A)
\(A::Uniform{2}, b::Union{Uniform,VecOrMat{<:Plain}}) = (ustrip(A) \ ustrip(b)) * (unit_of(b) / unit_of(A))
\(A::Matrix{<:Plain}, b::Uniform) = (A \ ustrip(b)) * unit_of(b)

# Temperatures on a scale such as °C cannot be summed, but they have a mean.
Statistics.mean(xs::Uniform; options...) = Statistics.mean(ustrip(xs); options...) * unit_of(xs)
Statistics.middle(x::Quantity, y::Quantity) = keep_unit(Statistics.middle, x, y)
Statistics.var(xs::Uniform; mean=nothing, options...) =
    Statistics.var(ustrip(xs); mean=mean === nothing ? nothing : ustrip(unit_of(xs), mean), options...) * absoluteunit(unit_of(xs))^2
Statistics.cor(xs::Uniform{1}, ys::Uniform{1}) = Statistics.cor(ustrip(xs), ustrip(ys))
