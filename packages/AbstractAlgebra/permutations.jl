struct SymmetricGroup
    n::Int
    SymmetricGroup(n::Integer) = n < 0 ? throw(DomainError(n, "SymmetricGroup constructor requires a non-negative integer")) : new(n)
end

"The permutation that sends `i` to `d[i]`. In `p * q`, `p` acts first."
struct Perm
    d::Vector{Int}
    Perm(images::AbstractVector{<:Integer}) = isperm(images) ? new(collect(images)) : error("Unable to coerce to permutation: non-unique elements in array")
end

Perm(n::Integer) = Perm(1:n)
perm(images::AbstractVector) = Perm(images)

(G::SymmetricGroup)() = one(G)
(G::SymmetricGroup)(images::AbstractVector) = length(images) == G.n ? Perm(images) : error("Cannot coerce to $G: lengths differ")
(G::SymmetricGroup)(p::Perm) = G(vcat(p.d, length(p.d)+1:G.n))
(G::SymmetricGroup)(notation::AbstractString) = G(parse_cycles(notation))

function parse_cycles(notation::AbstractString)
    occursin(r"^\s*(\([\d,\s]*\)\s*)*$", notation) || throw(ArgumentError("could not parse $(repr(notation)) as cycles"))
    parts = [Int[parse(Int, m.match) for m in eachmatch(r"\d+", part)] for part in split(notation, ')')]
    points = reduce(vcat, parts)
    allunique(points) && !(0 in points) || throw(ArgumentError("cycles must be disjoint and hold positive numbers"))
    images = collect(1:maximum(points; init=1))
    for cycle in parts, (k, point) in enumerate(cycle)
        images[point] = cycle[mod1(k + 1, length(cycle))]
    end
    return Perm(images)
end

macro perm_str(notation)
    return :(parse_cycles($notation))
end

Base.parent(p::Perm) = SymmetricGroup(length(p.d))
Base.one(G::SymmetricGroup) = Perm(G.n)
Base.one(p::Perm) = one(parent(p))
Base.isone(p::Perm) = issorted(p.d)
Base.getindex(p::Perm, i::Integer) = p.d[i]
Base.inv(p::Perm) = Perm(invperm(p.d))
Base.hash(p::Perm, h::UInt) = hash(p.d, h)
Base.broadcastable(p::Perm) = Ref(p)
==(p::Perm, q::Perm) = p.d == q.d
*(p::Perm, q::Perm) = parent(p) == parent(q) ? Perm(q.d[p.d]) : error("Incompatible permutation groups")
^(p::Perm, n::Integer) = n < 0 ? inv(p)^-n : repeated(*, p, n, one(p))
^(p::Perm, q::Perm) = inv(q) * p * q
^(i::Integer, p::Perm) = p[i]

"`A` with row `i` moved to row `p[i]`."
*(p::Perm, A::Mat) = A[inv(p).d, :]
matrix_repr(p::Perm) = [Int(p[i] == j) for i in eachindex(p.d), j in eachindex(p.d)]

function cycles(p::Perm)
    seen, found = fill(false, length(p.d)), Vector{Int}[]
    for start in 1:length(p.d)
        cycle, i = Int[], start
        while !seen[i]
            seen[i] = true
            push!(cycle, i)
            i = p[i]
        end
        isempty(cycle) || push!(found, cycle)
    end
    return found
end

permtype(p::Perm) = sort!(map(length, cycles(p)); rev=true)
parity(p::Perm) = (length(p.d) - length(cycles(p))) % 2
Base.sign(p::Perm) = 1 - 2parity(p)
order(p::Perm) = foldl(lcm, permtype(p); init=big(1))
order(G::SymmetricGroup) = factorial(big(G.n))
order(::Type{T}, x) where {T<:Integer} = T(order(x))
gens(G::SymmetricGroup) = G.n < 2 ? Perm[] : unique([Perm([2:G.n; 1]), G("(1,2)")])
Base.length(G::SymmetricGroup) = order(Int, G)
Base.eltype(::Type{SymmetricGroup}) = Perm

"The permutation whose `k`th image is the `choice(m)`th of the `m` points still unused."
function choose(choice, G::SymmetricGroup)
    unused = collect(1:G.n)
    return Perm(Int[popat!(unused, choice(m)) for m in G.n:-1:1])
end

Base.iterate(G::SymmetricGroup, k::Int=0) = k < length(G) ? (choose(m -> k ÷ factorial(m - 1) % m + 1, G), k + 1) : nothing

Base.show(io::IO, G::SymmetricGroup) = print(io, "Full symmetric group over ", G.n, " elements")
function Base.show(io::IO, p::Perm)
    isone(p) && return print(io, "()")
    foreach(cycle -> length(cycle) > 1 && print(io, "(", join(cycle, ","), ")"), cycles(p))
end
