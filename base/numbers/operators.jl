# What the operators mean for any value, in terms of `<`, `isless` and their two-argument methods.

function isless end

<(x, y) = isless(x, y)
>(x, y) = y < x
<=(x, y) = (x < y) | (x == y)
>=(x, y) = y <= x
const ≤ = <=
const ≥ = >=

Core.@each op (<, >, <=, >=) begin
    op(y) = Fix2(op, y)
end

isunordered(x) = false
isunordered(x::AbstractFloat) = isnan(x)
isunordered(::Missing) = true
isgreater(x, y) = isunordered(x) || isunordered(y) ? isless(x, y) : isless(y, x)

cmp(x, y) = isless(x, y) ? -1 : isless(y, x) ? 1 : 0
cmp(less, x, y) = less(x, y) ? -1 : less(y, x) ? 1 : 0
cmp(x::Integer, y::Integer) = x < y ? -1 : y < x ? 1 : 0

max(x, y) = isless(y, x) ? x : y
min(x, y) = isless(y, x) ? y : x
minmax(x, y) = isless(y, x) ? (y, x) : (x, y)

afoldl(op, a) = a
afoldl(op, a, b) = op(a, b)
afoldl(op, a, b, c) = op(op(a, b), c)
afoldl(op, a, b, c, d) = op(op(op(a, b), c), d)
afoldl(op, a, b, c, d, e) = op(op(op(op(a, b), c), d), e)
afoldl(op, a, b, c, d, e, f) = op(op(op(op(op(a, b), c), d), e), f)
function afoldl(op, a, b, c, d, e, f, g, rest...)
    result = op(afoldl(op, a, b, c, d, e, f), g)
    for x in rest
        result = op(result, x)
    end
    return result
end

Core.@each op (+, *, &, |, xor, min, max, kron) begin
    op(a, b, c, rest...) = afoldl(op, op(op(a, b), c), rest...)
end

const ⊻ = xor
nand(xs...) = ~((&)(xs...))
nor(xs...) = ~((|)(xs...))
const ⊼ = nand
const ⊽ = nor

\(x, y) = adjoint(adjoint(y) / adjoint(x))
muladd(x, y, z) = x * y + z

function adjoint end
const var"'" = adjoint

iszero(x) = x == zero(x)
isone(x) = x == one(x)
oneunit(x::T) where {T} = T(one(x))
oneunit(::Type{T}) where {T} = T(one(T))
widen(x::T) where {T} = convert(widen(T), x)
widen(T::Type) = throw(MethodError(widen, (T,)))
float(x) = AbstractFloat(x)

function clamp(x::X, lo::L, hi::H) where {X,L,H}
    T = promote_type(X, L, H)
    return x > hi ? convert(T, hi) : x < lo ? convert(T, lo) : convert(T, x)
end
function clamp(x, ::Type{T}) where {T<:Integer}
    T === BigInt && return convert(T, x)
    return x > typemax(T) ? typemax(T) : x < typemin(T) ? typemin(T) : convert(T, x)
end
