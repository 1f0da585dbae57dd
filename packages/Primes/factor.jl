"Primes and their exponents, in increasing order. Any other number has exponent 0."
struct Factorization{T<:Integer} <: AbstractDict{T,Int}
    pe::Vector{Pair{T,Int}}
    Factorization{T}() where {T} = new{T}(Pair{T,Int}[])
end

Factorization{T}(d::AbstractDict) where {T} = merge!(Factorization{T}(), d)
Factorization(d::AbstractDict) = Factorization{keytype(d)}(d)

position(f::Factorization, p) = searchsorted(f.pe, p => 0; by=first)
Base.length(f::Factorization) = length(f.pe)
Base.iterate(f::Factorization, i::Int=1) = iterate(f.pe, i)
Base.get(f::Factorization, p, default) = (at = position(f, p); isempty(at) ? default : f.pe[first(at)].second)
Base.getindex(f::Factorization, p) = get(f, p, 0)
Base.setindex!(f::Factorization, e, p) = (splice!(f.pe, position(f, p), [p => e]); f)
Base.prod(f::Factorization) = prodfactors(f)
Base.sign(f::Factorization{T}) where {T} = isempty(f) ? one(T) : sign(first(f).first)
Base.show(io::IO, ::MIME"text/plain", f::Factorization) =
    isempty(f) ? print(io, 1) : join(io, (e == 1 ? "$p" : "$p^$e" for (p, e) in f), " * ")

const TRIAL_DIVISORS = 2^16

# Pollard's rho method, with Brent's cycle finding and one `gcd` for a batch of steps.
function proper_factor(n::BigInt, c::Int=1, batch::Int=64)
    isqrt(n)^2 == n && return isqrt(n)
    x = y = big(2)
    product, steps = big(1), 0
    while true
        y = (y * y + c) % n
        product = product * (x - y) % n
        ispow2(steps += 1) && (x = y)
        steps % batch == 0 || continue
        g = gcd(product, n)
        g == 1 || return g < n ? g : proper_factor(n, c + 1, 1)
    end
end

function add_large_factors!(f::Factorization, n::BigInt)
    isprime(n) && return f[n] += 1
    d = proper_factor(n)
    add_large_factors!(f, d)
    return add_large_factors!(f, n ÷ d)
end

function factor(n::T) where {T<:Integer}
    f = Factorization{T}()
    n == 0 && return push!(f, 0 => 1)
    n < 0 && push!(f.pe, -1 => 1)
    twos = trailing_zeros(n)
    twos > 0 && push!(f.pe, 2 => twos)
    n, from = abs(n >> twos), 3
    while n > 1
        p = least_factor(n, from, TRIAL_DIVISORS)
        p == n && n > TRIAL_DIVISORS^2 && (add_large_factors!(f, big(n)); break)
        exponent = 0
        while n % p == 0
            n ÷= p
            exponent += 1
        end
        push!(f.pe, p => exponent)
        from = Int(p) + 2
    end
    return f
end

factor(::Type{D}, n::Integer) where {D<:AbstractDict} = D(factor(n))
factor(::Type{A}, n::T) where {A<:AbstractArray,T<:Integer} = A(T[p for (p, e) in factor(n) for _ in 1:e])
factor(::Type{S}, n::Integer) where {S<:AbstractSet} = S(keys(factor(n)))
eachfactor(n::Integer) = [(p, e) for (p, e) in factor(n)]

prodfactors(factors::AbstractDict{T}) where {T} = prod(((p, e),) -> p^e, factors; init=one(T))
prodfactors(factors) = prod(factors)
radical(n::Integer) = prod(keys(factor(n)); init=one(n))
totient(n::Integer) = totient(factor(abs(n)))

function totient(f::Factorization{T}) where {T}
    sign(f) == 0 && throw(ArgumentError("ϕ(0) is not defined"))
    return prod(((p, e),) -> p < 0 ? one(T) : p^(e - 1) * (p - one(T)), f; init=one(T))
end

divisors(n::Integer) = divisors(factor(n))
divisors(f::Factorization{T}) where {T} =
    sign(f) == 0 ? T[] : foldl((found, (p, e)) -> p < 0 ? found : T[d * p^k for k in 0:e for d in found], f; init=T[1])
