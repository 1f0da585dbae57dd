# Series of Chebyshev polynomials.

function (p::ChebyshevT)(x)
    x isa Real && !(-1 <= x <= 1) && throw(ArgumentError("$x outside of domain"))
    return evalpoly(x, p)
end

# Clenshaw's recurrence. The third argument says whether to check the domain.
function Base.evalpoly(x, p::ChebyshevT, is_checked::Bool=false)
    is_checked && return p(x)
    unit = one(x)
    next = after = zero(eltype(p)) * unit
    for i in degree(p):-1:1
        next, after = p[i] * unit + 2 * x * next - after, next
    end
    return p[0] * unit + x * next - after
end

in_powers(p::ChebyshevT{T,X}) where {T,X} = evalpoly(variable(Polynomial{T,X}), p)
from_powers(::Type{ChebyshevT}, p) = evalpoly(variable(ChebyshevT{typeof(one(eltype(p)) / 1),indeterminate(p)}), p)

function multiply(p::ChebyshevT, q)
    product = zeros(typeof(one(eltype(p)) * one(eltype(q)) / 2), max(length(p) + length(q) - 1, 0))
    for i in eachindex(p), j in eachindex(q)
        half = p[i] * q[j] / 2
        product[i+j+1] += half
        product[abs(i - j)+1] += half
    end
    return like(p, product)
end

function differentiated(p::ChebyshevT)
    c = zeros(typeof(one(eltype(p)) / 2), length(p) + 1)
    for i in degree(p):-1:1
        c[i] = c[i+2] + 2i * p[i]
    end
    c[1] /= 2
    return like(p, c)
end

integrate(p::ChebyshevT) = like(p, pushfirst!([((i == 1 ? 2 : 1) * p[i-1] - p[i+1]) / 2i for i in 1:length(p)], p[-1] / 2))

# The colleague matrix: multiplication by x, modulo p.
function companion(p::ChebyshevT)
    n = degree(p)
    n >= 1 || throw(ArgumentError("Series must have degree greater than 1"))
    C = zeros(typeof(p[0] / p[n]), n, n)
    for j in 1:n
        j > 1 && (C[j-1, j] = 1 // 2)
        up = j == 1 ? 1 // 1 : 1 // 2
        j < n ? (C[j+1, j] = up) : (C[:, n] .-= up .* p[0:n-1] ./ p[n])
    end
    return C
end

roots(p::ChebyshevT) = degree(p) < 1 ? float(eltype(p))[] : eigvals(float(companion(p)))
