function primesmask(low::Integer, high::Integer)
    0 < low <= high || throw(ArgumentError("The condition 0 < lo ≤ hi must be met."))
    mask = trues(high - low + 1)
    low == 1 && (mask[1] = false)
    for p in primes(isqrt(Int(high))), multiple in max(p * p, cld(Int(low), p) * p):p:Int(high)
        mask[multiple-low+1] = false
    end
    return mask
end

primesmask(limit::Integer) = primesmask(1, limit)
primes(limit::Integer) = limit < 2 ? Int[] : primes(1, limit)

function primes(low::Integer, high::Integer)
    low <= high || throw(ArgumentError("The condition lo ≤ hi must be met."))
    high < 2 && return Int[]
    from = Int(max(low, 1))
    return findall(primesmask(from, high)) .+ (from - 1)
end

# As witnesses these decide every number below 3.3e24.
const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]

# Below this, dividing is quicker than modular powers.
const TRIAL_LIMIT = 2^26

function is_strong_probable_prime(n::BigInt, witness::Integer)
    twos = trailing_zeros(n - 1)
    x = powermod(big(witness), (n - 1) >> twos, n)
    x == 1 && return true
    for _ in 1:twos
        x == n - 1 && return true
        x = x * x % n
    end
    return false
end

function isprime(n::Integer, reps::Integer=25)
    n < 2 && return false
    for p in SMALL_PRIMES
        n % p == 0 && return n == p
    end
    n < TRIAL_LIMIT && return least_factor(Int(n), 43, TRIAL_LIMIT) == n
    m = big(n)
    all(a -> is_strong_probable_prime(m, a), SMALL_PRIMES) || return false
    return m < big(10)^24 || all(_ -> is_strong_probable_prime(m, rand(2:typemax(Int32))), 1:reps)
end

# The least odd factor of `n` in `from:limit`, or `n` itself.
function least_factor(n::Integer, from::Int, limit::Int)
    d = from
    while d <= limit && d * d <= n
        n % d == 0 && return oftype(n, d)
        d += 2
    end
    return n
end

function ismersenneprime(m::Integer; check::Bool=true)
    check && !(m > 0 && ispow2(big(m) + 1)) && throw(ArgumentError("The argument given is not a valid Mersenne Number (`M = 2^p - 1`)."))
    m < 7 && return m == 3
    return foldl((s, _) -> mod(s * s - 2, m), 3:ndigits(m; base=2); init=big(4)) == 0
end

function isrieselprime(k::Integer, q::Integer)
    0 < k < q || throw(ArgumentError("The condition 0 < k < Q must be met."))
    return isprime(k * (big(q) + 1) - 1)
end

function nextprime(n::Integer, i::Integer=1; interval::Integer=1)
    i < 0 && return prevprime(n, -i; interval)
    i > 0 && interval > 0 || throw(DomainError(i == 0 ? i : interval))
    step = oftype(n, interval)
    n < 2 && (n += step * cld(oftype(n, 2) - n, step))
    while !(isprime(n) && (i -= 1) == 0)
        gcd(n, step) == 1 || throw(ArgumentError("there are too few primes in steps of $interval from $n"))
        n = Base.checked_add(n, step)
    end
    return n
end

function prevprime(n::Integer, i::Integer=1; interval::Integer=1)
    i < 0 && return nextprime(n, -i; interval)
    i > 0 && interval > 0 || throw(DomainError(i == 0 ? i : interval))
    while !(isprime(n) && (i -= 1) == 0)
        n - 2 < interval && throw(ArgumentError("There is no prime less than or equal to $n"))
        n -= oftype(n, interval)
    end
    return n
end

# The bound on the i-th prime is Rosser's.
prime(::Type{T}, i::Integer) where {T<:Integer} =
    i < 1 ? throw(DomainError(i)) : T(primes(i < 6 ? 11 : ceil(Int, i * (log(i) + log(log(i)))))[i])
prime(i::Integer) = prime(Int, i)

struct PrimesFrom{T<:Integer,Ascending}
    start::T
end

Base.eltype(::Type{<:PrimesFrom{T}}) where {T} = T
Base.IteratorSize(::Type{PrimesFrom{T,Ascending}}) where {T,Ascending} = Ascending ? Base.IsInfinite() : Base.SizeUnknown()
Base.iterate(it::PrimesFrom{T,true}, n=it.start) where {T} = (p = nextprime(n); (p, Base.checked_add(p, one(T))))
Base.iterate(it::PrimesFrom{T,false}, n=it.start) where {T} = n < 2 ? nothing : (p = prevprime(n); (p, p - one(T)))

nextprimes(start::T=1) where {T<:Integer} = PrimesFrom{T,true}(start)
nextprimes(::Type{T}) where {T<:Integer} = nextprimes(one(T))
prevprimes(start::T) where {T<:Integer} = PrimesFrom{T,false}(start)
nextprimes(start::Integer, n::Integer) = collect(Iterators.take(nextprimes(start), n))
prevprimes(start::Integer, n::Integer) = collect(Iterators.take(prevprimes(start), n))
