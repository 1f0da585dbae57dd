norm(x::Number, p::Real=2) = p == 0 ? float(oftype(abs(x), !iszero(x))) : abs(float(x))
norm(::Missing, p::Real=2) = missing

function norm(xs, p::Real=2)
    isempty(xs) && return float(norm(zero(eltype(xs))))
    p == 0 && return oftype(norm(first(xs)), count(!iszero, xs))
    p == 1 && return sum(norm, xs)
    p == -Inf && return minimum(norm, xs)
    extreme = p > 0 ? maximum(norm, xs) : minimum(norm, xs)
    (p == Inf || iszero(extreme) || !isfinite(extreme)) && return extreme
    # Scaling costs accuracy, so it is kept for powers that would overflow or vanish.
    scale = isfinite(length(xs) * extreme^p) && extreme^p >= floatmin(extreme) ? one(extreme) : extreme
    p == 2 && return scale * sqrt(sum(x -> squared_norm(x / scale), xs))
    return oftype(extreme, scale * sum(x -> (norm(x) / scale)^p, xs)^inv(p))
end

squared_norm(x) = x isa Number ? abs2(x) : norm(x)^2

leaf_eltype(A::AbstractArray{<:Number}) =
    isconcretetype(eltype(A)) || isempty(A) ? eltype(A) : mapreduce(typeof, promote_type, A)
leaf_eltype(A::AbstractArray) = mapreduce(leaf_eltype, promote_type, A; init=Bool)
leaf_eltype(x) = typeof(x)

function isapprox(A::AbstractArray, B::AbstractArray; atol::Real=0,
                  rtol::Real=Base.rtoldefault(leaf_eltype(A), leaf_eltype(B), atol), nans::Bool=false, norm=norm)
    distance = norm(A - B)
    isfinite(distance) && return distance <= (iszero(rtol) ? atol : max(atol, rtol * max(norm(A), norm(B))))
    return all(isapprox(a, b; rtol, atol, nans) for (a, b) in zip(A, B))
end
