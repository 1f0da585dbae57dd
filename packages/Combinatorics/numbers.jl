nonnegative(n::Integer) = n < 0 ? throw(DomainError(n, "n must be nonnegative")) : n
big_product(factors) = prod(big, factors; init=big(1))

catalannum(n::Integer) = binomial(big(2nonnegative(n)), big(n)) ÷ (n + 1)
lobbnum(m::Integer, n::Integer) =
    0 <= m <= n ? (2m + 1) * binomial(big(2n), big(m + n)) ÷ (m + n + 1) : throw(DomainError((m, n), "m and n must satisfy 0 <= m <= n"))
narayana(n::Integer, k::Integer) =
    1 <= k <= n ? binomial(big(n), big(k)) * binomial(big(n), big(k - 1)) ÷ n : throw(DomainError((n, k), "n and k must satisfy 1 <= k <= n"))
bellnum(n::Integer) = sum(stirling_row(nonnegative(n), (i, k) -> k))

# Fibonacci numbers n and n + 1, by doubling.
function fibonacci_pair(n::Integer)
    n == 0 && return big(0), big(1)
    a, b = fibonacci_pair(n ÷ 2)
    even, odd = a * (2b - a), a * a + b * b
    return iseven(n) ? (even, odd) : (odd, even + odd)
end

fibonaccinum(n::Integer) = fibonacci_pair(nonnegative(n))[1]
lucasnum(n::Integer) = ((a, b) = fibonacci_pair(nonnegative(n)); 2b - a)

# Row `n`, from column 0 to `width`, of a triangle where T(i + 1, k) = weight(i, k) T(i, k) + T(i, k - 1).
function stirling_row(n::Integer, weight, width=n)
    row = [big(k == 0 ? 1 : 0) for k in 0:width]
    for i in 0:n-1, k in min(i + 1, width):-1:0
        row[k+1] = weight(i, k) * row[k+1] + (k > 0 ? row[k] : 0)
    end
    return row
end

stirling(n::Integer, k::Integer, weight) = 0 <= k <= nonnegative(n) ? oftype(n, last(stirling_row(n, weight, k))) : zero(n)
stirlings1(n::Integer, k::Integer, signed::Bool=false) = stirling(n, k, (i, _) -> signed ? -i : i)
stirlings2(n::Integer, k::Integer) = stirling(n, k, (_, j) -> j)

function jacobisymbol(a::Integer, n::Integer)
    n > 0 && isodd(n) || throw(DomainError(n, "n must be odd and positive"))
    a, sign = mod(a, n), 1
    while a != 0
        isodd(trailing_zeros(a)) && n % 8 in (3, 5) && (sign = -sign)
        a >>= trailing_zeros(a)
        a % 4 == 3 && n % 4 == 3 && (sign = -sign)
        a, n = n % a, a
    end
    return n == 1 ? sign : 0
end

legendresymbol(a::Integer, p::Integer) = jacobisymbol(a, p)
derangement(n::Integer) = foldl((d, i) -> i * d + (iseven(i) ? 1 : -1), 1:nonnegative(n); init=big(1))
const subfactorial = derangement
partialderangement(n::Integer, k::Integer) = binomial(big(n), big(nonnegative(k))) * derangement(n - k)
multifactorial(n::Integer, m::Integer) = big_product(nonnegative(n):-m:1)
doublefactorial(n::Integer) = multifactorial(n, 2)
hyperfactorial(n::Integer) = big_product(big(i)^i for i in 1:n)
primorial(n::Integer) = big_product(p for p in 2:nonnegative(n) if all(d -> p % d != 0, 2:isqrt(p)))

Base.guarded_by(::typeof(factorial)) = Combinatorics

"`n! / k!`"
function Base.factorial(n::Integer, k::Integer)
    Base.check_visible(Combinatorics, factorial, n, k)
    0 <= k <= n || throw(DomainError((n, k), "n and k must be nonnegative with k ≤ n"))
    return foldl(Base.checked_mul, k+one(k):n; init=one(n + k))
end

multinomial(ks::Integer...) = foldl(Base.checked_mul, map(binomial, cumsum(ks), ks); init=1)

"The largest product of powers of `factors` that is at most `x`."
function prevprod(factors::AbstractVector{<:Integer}, x)
    all(>(1), factors) || throw(ArgumentError("factors must be greater than 1"))
    isempty(factors) && return 1
    best, power = 0, 1
    while true
        best = max(best, power * prevprod(factors[2:end], x ÷ power))
        power <= x ÷ factors[1] || return best
        power *= factors[1]
    end
end

function parity(p::AbstractVector{<:Integer})
    isperm(p) || throw(ArgumentError("Not a permutation"))
    q, swaps = collect(p), 0
    for i in eachindex(q)
        while (j = q[i]) != i
            q[i], q[j] = q[j], j
            swaps += 1
        end
    end
    return swaps % 2
end

levicivita(p::AbstractVector{<:Integer}) = isperm(p) ? 1 - 2parity(p) : 0

function nthperm!(a::AbstractVector, k::Integer)
    n = length(a)
    1 <= k <= factorial(big(n)) || throw(ArgumentError("permutation k must satisfy 0 < k ≤ $(factorial(big(n))), got $k"))
    rest, remaining = big(k) - 1, collect(a)
    for (i, at) in enumerate(eachindex(a))
        choice, rest = divrem(rest, factorial(big(n - i)))
        a[at] = popat!(remaining, Int(choice) + 1)
    end
    return a
end

nthperm(a::AbstractVector, k::Integer) = nthperm!(collect(a), k)

function nthperm(p::AbstractVector{<:Integer})
    isperm(p) || throw(ArgumentError("argument is not a permutation"))
    n = length(p)
    return 1 + sum(i -> count(j -> p[j] < p[i], i+1:n) * factorial(n - i), 1:n-1; init=0)
end
