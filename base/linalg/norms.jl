norm(x::Number, p::Real=2) = p == 0 ? float(oftype(abs(x), !iszero(x))) : abs(float(x))
norm(::Missing, p::Real=2) = missing

function norm(xs, p::Real=2)
    if xs isa Array{Float64} && p == 2
        squares = length(xs) > SHORT_LOOP ? float_dot(xs, xs) : sum(abs2, xs; init=0.0)
        1e-280 < squares < Inf && return sqrt(squares)
        return Core.opaque(scaled_norm)(xs, 2)::Float64
    end
    return scaled_norm(xs, p)
end

norm(A::Banded, p::Real=2) = scaled_norm(band_elements(A), p)

function scaled_norm(xs, p::Real)
    eltype(xs) === typeof(xs) && throw_endless("norm", "the initial element")
    isempty(xs) && return float(norm(zero(eltype(xs))))
    p == 0 && return oftype(norm(first(xs)), count(!iszero, xs))
    p == 1 && return sum(norm, xs)
    p == -Inf && return minimum(norm, xs)
    extreme = p > 0 ? maximum(norm, xs) : minimum(norm, xs)
    (p == Inf || iszero(extreme) || !isfinite(extreme)) && return extreme
    # Scaling costs accuracy, so it is kept for powers that would overflow or vanish.
    scale = isfinite(length(xs) * extreme^p) && !underflows(extreme^p) ? one(extreme) : extreme
    p == 2 && return scale * sqrt(sum(x -> x isa Number ? abs2(x / scale) : (norm(x) / scale)^2, xs))
    return oftype(extreme, scale * sum(x -> (norm(x) / scale)^p, xs)^inv(p))
end

throw_endless(name::String, element::String) =
    throw(ArgumentError("cannot evaluate $name recursively if the type of $element is identical to that of the container"))

underflows(x) = x isa Base.IEEEFloat ? x < floatmin(x) : iszero(x)

leaf_eltype(A::AbstractArray{<:Number}) = value_type(A)
leaf_eltype(A::Union{AbstractArray,Tuple}) = mapreduce(leaf_eltype, promote_type, A; init=Bool)
leaf_eltype(x) = typeof(x)

function isapprox(A::AbstractArray, B::AbstractArray; atol::Real=0,
                  rtol::Real=Base.rtoldefault(leaf_eltype(A), leaf_eltype(B), atol), nans::Bool=false, norm=norm)
    distance = norm(A - B)
    isfinite(distance) && return distance <= (iszero(rtol) ? atol : max(atol, rtol * max(norm(A), norm(B))))
    return all(isapprox(a, b; rtol, atol, nans) for (a, b) in zip(A, B))
end

normalize(x, p::Real=2) = x / norm(x, p)
normalize(A::AbstractArray, p::Real=2) = isempty(A) ? A / norm(A, p) : normalize!((A isa AbstractRange ? collect(A) : A) / one(norm(first(A))), p)

function normalize!(A::AbstractArray, p::Real=2)
    size = norm(A, p)
    return isfinite(inv(size)) ? rmul!(A, inv(size)) : rdiv!(A, size)
end

opnorm(x::Number, p::Real=2) = norm(x, p)
opnorm(v::AdjOrTransAbsVec, p::Real=2) = norm(v.parent, p == Inf ? 1 : p / (p - 1))

function opnorm(A::AbstractMatrix, p::Real=2)
    p in (1, 2, Inf) || throw(ArgumentError("invalid p-norm p=$p. Valid: 1, 2, Inf"))
    isempty(A) && return norm(zero(eltype(A)))
    A isa Diagonal{<:Number} && return maximum(abs, A.diag)
    return p == 2 ? first(svdvals(A)) : maximum(sum(norm, A; dims=p == 1 ? 1 : 2))
end

cond(x::Number, p::Real=2) = iszero(x) ? Inf : 1.0

function cond(A::AbstractMatrix, p::Real=2)
    p in (1, 2, Inf) || throw(ArgumentError("p-norm must be 1, 2 or Inf, got $p"))
    isempty(A) && return norm(zero(eltype(A)))
    if p == 2
        values = svdvals(A)
        return iszero(first(values)) ? oftype(first(values), Inf) : first(values) / last(values)
    end
    checksquare(A)
    F, size = lu(A; check=false), opnorm(A, p)
    return issuccess(F) ? size * opnorm(inv(F), p) : oftype(size, Inf)
end

condskeel(A::AbstractMatrix, p::Real=Inf) = opnorm(abs.(inv(A)) * abs.(A), p)
condskeel(A::AbstractMatrix, x::AbstractVector, p::Real=Inf) = norm(abs.(inv(A)) * (abs.(A) * abs.(x)), p) / norm(x, p)

promote_leaf_eltypes(x) = leaf_eltype(x)
