# Every enumeration steps through vectors of integers. `advance!` makes one into the next, or returns false
# at the last; `build` makes an item from one; `count` says how many there are.
struct Enumeration{T,A,B,C}
    start::Union{Nothing,Vector{Int}}
    advance!::A
    build::B
    count::C
end

Enumeration{T}(start, advance!::A, build::B, count::C) where {T,A,B,C} = Enumeration{T,A,B,C}(start, advance!, build, count)

Base.eltype(::Type{<:Enumeration{T}}) where {T} = T
Base.length(e::Enumeration) = e.start === nothing ? 0 : Int(e.count())
Base.iterate(e::Enumeration) = (s = e.start; s === nothing ? nothing : (e.build(s), copy(s)))
Base.iterate(e::Enumeration, s::Vector{Int}) = e.advance!(s) ? (e.build(s), s) : nothing

listed(a) = vec(collect(a))
selections(items::Vector{T}, start, advance!, count) where {T} = Enumeration{Vector{T}}(start, advance!, s -> items[s], count)

# The enumerations `part(k)` for each of `sizes`, one after another.
struct Chain{T,P}
    parts::Vector{P}
end

Chain(part, sizes) = (parts = [part(k) for k in sizes]; Chain{eltype(part(0)),eltype(parts)}(parts))
Base.eltype(::Type{<:Chain{T}}) where {T} = T
Base.length(c::Chain) = sum(length, c.parts; init=0)
Base.iterate(c::Chain, state...) = iterate(Iterators.flatten(c.parts), state...)

# Raises the last element that is below `limit(i)`, and gives each later one the value `after(previous)`.
function next_ascending!(s::Vector{Int}, limit, after)
    i = length(s)
    while i > 0 && s[i] >= limit(i)
        i -= 1
    end
    i == 0 && return false
    s[i] += 1
    for j in i+1:length(s)
        s[j] = after(s[j-1])
    end
    return true
end

function combinations(a, k::Integer)
    items = listed(a)
    n = length(items)
    return selections(items, 0 <= k <= n ? collect(1:k) : nothing, s -> next_ascending!(s, i -> n - k + i, x -> x + 1), () -> binomial(n, k))
end

combinations(a) = powerset(a)
powerset(a, least::Integer=0, most::Integer=length(a)) = Chain(k -> combinations(a, k), least:most)

function with_replacement_combinations(a, k::Integer)
    items = listed(a)
    n = length(items)
    start = k == 0 || (k > 0 && n > 0) ? ones(Int, k) : nothing
    return selections(items, start, s -> next_ascending!(s, Returns(n), identity), () -> binomial(n + k - 1, k))
end

function multiexponents(m::Integer, n::Integer)
    e = with_replacement_combinations(1:m, n)
    return Enumeration{Vector{Int}}(e.start, e.advance!, s -> [count(==(i), s) for i in 1:m], e.count)
end

tally(a) = (items = listed(a); kinds = unique(items); (kinds, [count(isequal(x), items) for x in kinds]))
expanded(counts) = Int[i for (i, n) in enumerate(counts) for _ in 1:n]

# The ways to take `k` from groups of these sizes, where adding `j` alike to make `n` has `ways(n, j)` ways.
function count_selections(counts, k, ways)
    totals = [big(n == 0 ? 1 : 0) for n in 0:k]
    for available in counts, n in k:-1:1
        totals[n+1] = sum(j -> totals[n-j+1] * ways(big(n), big(j)), 0:min(n, available))
    end
    return last(totals)
end

multiset_combinations(a, k::Integer) = multiset_combinations(tally(a)..., k)

function multiset_combinations(kinds, counts::AbstractVector{<:Integer}, k::Integer)
    pool = expanded(counts)
    function advance!(s)
        i = findlast(i -> s[i] < pool[end-k+i], 1:k)
        i === nothing && return false
        copyto!(s, i, pool, searchsortedlast(pool, s[i]) + 1, k - i + 1)
        return true
    end
    return selections(listed(kinds), 0 <= k <= length(pool) ? pool[1:k] : nothing, advance!, () -> count_selections(counts, k, Returns(1)))
end

# The next arrangement in lexicographic order that differs in its first `k` places.
function next_permutation!(s::Vector{Int}, k::Int)
    n = length(s)
    k < n && reverse!(s, k + 1, n)
    i = n - 1
    while i > 0 && s[i] >= s[i+1]
        i -= 1
    end
    i <= 0 && return false
    j = n
    while s[j] <= s[i]
        j -= 1
    end
    s[i], s[j] = s[j], s[i]
    reverse!(s, i + 1, n)
    return true
end

arrangements(items::Vector{T}, pool, k::Int, count) where {T} =
    Enumeration{Vector{T}}(0 <= k <= length(pool) ? pool : nothing, s -> next_permutation!(s, k), s -> T[items[s[i]] for i in 1:k], count)

permutations(a, k::Integer=length(a)) = arrangements(listed(a), collect(1:length(a)), Int(k), () -> factorial(length(a), length(a) - k))
multiset_permutations(a, k::Integer=length(a)) = multiset_permutations(tally(a)..., k)
multiset_permutations(kinds, counts::AbstractVector{<:Integer}, k::Integer) =
    arrangements(listed(kinds), expanded(counts), Int(k), () -> count_selections(counts, k, binomial))
derangements(a) = (items = listed(a); Iterators.filter(p -> !any(splat(isequal), zip(p, items)), multiset_permutations(items)))

# The ways to write `n` as a sum of parts no greater than `largest`.
function count_partitions(n::Integer, largest::Integer)
    ways = [Int(i == 0) for i in 0:n]
    for part in 1:largest, i in part:n
        ways[i+1] = Base.checked_add(ways[i+1], ways[i+1-part])
    end
    return last(ways)
end

function next_partition!(s::Vector{Int})
    i = findlast(>(1), s)
    i === nothing && return false
    rest, part = length(s) - i + 1, (s[i] -= 1)
    resize!(s, i)
    while rest > 0
        push!(s, min(part, rest))
        rest -= last(s)
    end
    return true
end

function next_fixed_partition!(s::Vector{Int})
    j = findfirst(<(s[1] - 1), s)
    j === nothing && return false
    total, part = sum(s), s[j] + 1
    s[2:j] .= part
    s[1] += total - sum(s)
    return true
end

partitions(n::Integer) = Enumeration{Vector{Int}}(n < 0 ? nothing : n == 0 ? Int[] : Int[n], next_partition!, copy, () -> count_partitions(n, n))
partitions(n::Integer, m::Integer) =
    Enumeration{Vector{Int}}(1 <= m <= n ? [n - m + 1; ones(Int, m - 1)] : nothing, next_fixed_partition!, copy, () -> count_partitions(n - m, m))
integer_partitions(n::Integer) = nonnegative(n) == 0 ? Vector{Int}[] : reverse!(collect(partitions(n)))

# A partition of a set is the block number of each item, with the blocks numbered as they first appear.
function set_partitions(items::AbstractVector{T}, least::Int, most::Int, count) where {T}
    n = length(items)
    use_enough_blocks!(s) = (foreach(j -> s[n-least+j] = j, maximum(s; init=0)+1:least); true)
    advance!(s) = next_ascending!(s, i -> i == 1 ? 1 : min(most, maximum(view(s, 1:i-1)) + 1), Returns(1)) && use_enough_blocks!(s)
    start = least <= n && (most > 0 || n == 0) ? ones(Int, n) : nothing
    start === nothing || use_enough_blocks!(start)
    return Enumeration{Vector{Vector{T}}}(start, advance!, s -> Vector{T}[items[s.==b] for b in 1:maximum(s; init=0)], count)
end

partitions(items::AbstractVector) = set_partitions(items, 0, length(items), () -> bellnum(length(items)))
partitions(items::AbstractVector, m::Integer) = set_partitions(items, Int(m), Int(m), () -> stirlings2(length(items), m))
