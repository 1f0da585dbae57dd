# Answers that a range gives without visiting its elements.

function sum(r::AbstractRange{<:Real})
    n = length(r)
    # Halving the even factor first avoids an overflow.
    return n * first(r) + (iseven(n) ? step(r) * (n - 1) * (n >> 1) : step(r) * n * ((n - 1) >> 1))
end

function sum(r::PreciseRange{T}) where {T<:Real}
    n = length(r)
    steps = n * Float64(n + 1 - 2 * r.offset) / 2
    return T(r.ref * Float64(n) + r.step * steps)
end

nonempty(r::AbstractRange) = isempty(r) ? throw(ArgumentError("range must be non-empty")) : r
is_falling(r::AbstractRange) = step(r) < zero(step(r))

minimum(r::AbstractRange) = min(first(nonempty(r)), last(r))
maximum(r::AbstractRange) = max(first(nonempty(r)), last(r))
extrema(r::AbstractRange) = (minimum(r), maximum(r))
argmin(r::AbstractRange) = is_falling(nonempty(r)) ? lastindex(r) : firstindex(r)
argmax(r::AbstractRange) = is_falling(nonempty(r)) || iszero(step(r)) ? firstindex(r) : lastindex(r)

issorted(r::AbstractRange) = length(r) <= 1 || !is_falling(r)
sort(r::AbstractUnitRange) = r
sort!(r::AbstractUnitRange) = r
sort(r::AbstractRange) = issorted(r) ? r : reverse(r)
sortperm(r::AbstractUnitRange) = eachindex(r)
sortperm(r::AbstractRange) = issorted(r) ? (firstindex(r):1:lastindex(r)) : (lastindex(r):-1:firstindex(r))

allunique(r::AbstractRange) = length(r) <= 1 || !iszero(step(r))
allequal(r::AbstractRange) = length(r) <= 1 || iszero(step(r))
unique(r::AbstractRange) = allunique(r) ? r : r[begin:begin]

const IntegerSpan = AbstractUnitRange{<:Integer}

union(a::OneTo, b::OneTo) = OneTo(max(last(a), last(b)))
intersect(a::OneTo, b::OneTo) = OneTo(min(last(a), last(b)))
intersect(a::IntegerSpan, b::IntegerSpan) = max(first(a), first(b)):min(last(a), last(b))
intersect(i::Integer, r::IntegerSpan) = range(max(i, first(r)), length=Int(i in r))
intersect(r::IntegerSpan, i::Integer) = intersect(i, r)
intersect(a::AbstractRange, b::AbstractRange, c::AbstractRange, more::AbstractRange...) = intersect(intersect(a, b), c, more...)
issubset(a::IntegerSpan, b::IntegerSpan) = isempty(a) || (first(b) <= first(a) && last(a) <= last(b))
isdisjoint(a::OrdinalRange{<:Integer}, b::OrdinalRange{<:Integer}) = isempty(intersect(a, b))

# The common elements run in the direction of the first range.
function intersect(a::OrdinalRange{<:Integer}, b::OrdinalRange{<:Integer})
    is_falling(a) && return reverse(intersect(reverse(a), b))
    is_falling(b) && return intersect(a, reverse(b))
    by = lcm(step(a), step(b))
    low, high = max(first(a), first(b)), min(last(a), last(b))
    divisor, factor, _ = gcdx(step(a), step(b))
    distance = first(b) - first(a)
    (isempty(a) || isempty(b) || distance % divisor != 0) && return low:by:low-by
    common = first(a) + oftype(by, mod(widemul(distance ÷ divisor, factor), by ÷ step(a))) * step(a)
    return (low + mod(common - low, by)):by:high
end

function intersect(a::StepRange{Char}, b::StepRange{Char})
    codes(r) = Int(first(r)):step(r):Int(last(r))
    common = intersect(codes(a), codes(b))
    return Char(first(common)):step(common):Char(max(last(common), 0))
end

function findfirst(test::Union{Fix2{typeof(==),<:Integer},Fix2{typeof(isequal),<:Integer}}, r::OrdinalRange{<:Integer})
    return test.x in r ? firstindex(r) + Int((test.x - first(r)) ÷ step(r)) : nothing
end

findall(test::Fix2{typeof(in),<:IntegerSpan}, r::IntegerSpan) = intersect(r, test.x) .+ (firstindex(r) - first(r))
