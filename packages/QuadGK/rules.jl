# The sum of c[k + 1] times the Legendre polynomial of degree k, and its derivative.
function legendre_series(c, x)
    p, before, slope, value, derivative = one(x), zero(x), zero(x), zero(x), zero(x)
    for k in 0:length(c)-1
        value += c[k+1] * p
        derivative += c[k+1] * slope
        p, before, slope = ((2k + 1) * x * p - k * before) / (k + 1), p, x * slope + (k + 1) * p
    end
    return value, derivative
end

only_degree(n::Int) = [zeros(Int, n); 1]

function series_root(c, x)
    for _ in 1:100
        step = /(legendre_series(c, x)...)
        x -= step
        abs(step) <= 2eps(typeof(x)) && break
    end
    return x
end

"The nodes and weights of the `n`-point Gauss–Legendre rule."
function gauss(::Type{T}, n::Integer) where {T<:AbstractFloat}
    n >= 1 || throw(ArgumentError("Gauss rules require positive order"))
    c = only_degree(Int(n))
    x = T[2i == n + 1 ? 0 : series_root(c, T(-cospi((i - 0.25) / (n + 0.5)))) for i in 1:n]
    return x, T[2 / ((1 - t * t) * legendre_series(c, t)[2]^2) for t in x]
end

gauss(::Type{T}, n::Integer, a::Real, b::Real) where {T} = ((x, w) = gauss(T, n); (a .+ (x .+ 1) .* (b - a) ./ 2, w .* abs(b - a) ./ 2))
gauss(n::Integer, a::Real, b::Real) = gauss(typeof(float(b - a)), n, a, b)
gauss(n::Integer) = gauss(Float64, n)

# The Legendre coefficients of the polynomial of degree n + 1 that is orthogonal, with weight P_n, to all lower degrees.
function stieltjes(::Type{T}, n::Int) where {T}
    central = cumprod(T[k == 0 ? 1 : T(2k - 1) / k for k in 0:2n+1] ./ 2)
    # Proportional to the integral of P_n P_j P_k, by Adams's formula.
    triple(j, k) = (s = (n + j + k) ÷ 2; central[s-n+1] * central[s-j+1] * central[s-k+1] / central[s+1] / (2s + 1))
    c = T.(only_degree(n + 1))
    for k in 1:2:n
        c[n-k+1] = -sum(j -> c[j+1] * triple(j, k), n-k+2:2:n+1) / triple(n - k, k)
    end
    return c
end

"The nodes up to zero of the `2n + 1`-point Kronrod rule, their weights, and the weights of the Gauss rule on `x[2:2:end]`."
function kronrod(::Type{T}, n::Integer) where {T<:AbstractFloat}
    gauss_x, gauss_w = gauss(T, n)
    added, legendre = stieltjes(T, Int(n)), only_degree(Int(n))
    x, w = zeros(T, n + 1), zeros(T, n + 1)
    for i in 1:n+1
        k = i ÷ 2
        if iseven(i)
            x[i] = gauss_x[k]
            w[i] = gauss_w[k] + 2 / ((n + 1) * legendre_series(legendre, x[i])[2] * legendre_series(added, x[i])[1])
        else
            # One new node lies in each gap between Gauss nodes.
            angle = k == 0 ? π - 0.4acos(-gauss_x[1]) : (acos(gauss_x[k]) + acos(gauss_x[k+1])) / 2
            x[i] = i == n + 1 ? 0 : series_root(added, T(cos(angle)))
            w[i] = 2 / ((n + 1) * legendre_series(legendre, x[i])[1] * legendre_series(added, x[i])[2])
        end
    end
    return x, w, gauss_w[1:cld(n, 2)]
end

kronrod(n::Integer) = kronrod(Float64, n)

function kronrod(n::Integer, a::Real, b::Real)
    x, w, gauss_w = kronrod(typeof(float(b - a)), n)
    half = (b - a) / 2
    return a .+ half .* (1 .+ [x; -x[end-1:-1:1]]), half * [w; w[end-1:-1:1]], half * [gauss_w; gauss_w[n÷2:-1:1]]
end

"The Gauss rule for the weight function `W`, from the three-term recurrence of its orthonormal polynomials."
function gauss(W::Function, n::Integer, a::Real, b::Real; rtol::Real=sqrt(eps(float(b - a))))
    diagonal, beside = typeof(float(b - a))[], typeof(float(b - a))[]
    function polynomial(x)
        before, p = zero(x), one(x)
        for k in eachindex(diagonal)
            before, p = p, ((x - diagonal[k]) * p - (k > 1 ? beside[k-1] * before : 0)) / get(beside, k, 1)
        end
        return p
    end
    total = quadgk(W, a, b; rtol)[1]
    for k in 1:n
        size, moment = quadgk(x -> W(x) * polynomial(x)^2 * [1, x], a, b; rtol, order=max(7, n + 1))[1]
        k > 1 && push!(beside, sqrt(size / total))
        push!(diagonal, moment / size)
    end
    nodes, vectors = eigen(SymTridiagonal(diagonal, beside))
    return nodes, total * vectors[1, :] .^ 2
end

const RULES = Dict{Any,Any}()

cached_kronrod(::Type{T}, n::Int) where {T} = get!(() -> kronrod(T, n), RULES, (T, n, precision(T)))::NTuple{3,Vector{T}}
