"Adaptive Gauss–Kronrod integration in one dimension."
module QuadGK

using LinearAlgebra: SymTridiagonal, eigen, norm
using JuluInterop: primal
using Base.Order: Forward, Ordering, lt

export quadgk, quadgk!, quadgk_count, quadgk_print, quadgk_segbuf, alloc_segbuf, BatchIntegrand, gauss, kronrod

# Only the heap functions are wanted, and loading all of DataStructures would take longer than the rest.
include("../DataStructures/heap_order.jl")
include("rules.jl")

struct Segment{X,V,R}
    a::X
    b::X
    integral::V
    error::R
end

Base.isless(s::Segment, t::Segment) = isless(s.error, t.error)

function segment(f, a, b, (x, w, gauss_w), norm)
    half, n = (b - a) / 2, length(x) - 1
    center = f(a + half)
    fine, coarse = center * w[end], center * (isodd(n) ? gauss_w[end] : zero(w[end]))
    for i in 1:n
        pair = f(a + (1 + x[i]) * half) + f(a + (1 - x[i]) * half)
        fine += pair * w[i]
        iseven(i) && (coarse += pair * gauss_w[i ÷ 2])
    end
    error = primal(norm(fine * half - coarse * half))
    isfinite(error) || throw(DomainError(a + half, "integrand produced $error in the interval ($a, $b)"))
    return Segment(a, b, fine * half, error)
end

function adapt(f, points, rule, atol, rtol, maxevals, norm, segbuf, eval_segbuf)
    segments = eval_segbuf === nothing ? [segment(f, points[i], points[i+1], rule, norm) for i in 1:length(points)-1] :
               [segment(f, oftype(points[1], s.a), oftype(points[1], s.b), rule, norm) for s in eval_segbuf]
    totals() = (sum(s -> s.integral, segments), sum(s -> s.error, segments))
    integral, error = totals()
    absolute = something(atol, zero(error))
    relative = something(rtol, iszero(absolute) ? sqrt(eps(eltype(rule[1]))) : 0)
    cost = 2length(rule[1]) - 1
    evaluations = cost * length(segments)
    heapify!(segments, Base.Reverse)
    while error > absolute && error > relative * norm(integral) && evaluations < maxevals
        worst = heappop!(segments, Base.Reverse)
        middle = (worst.a + worst.b) / 2
        left, right = segment(f, worst.a, middle, rule, norm), segment(f, middle, worst.b, rule, norm)
        integral += left.integral + right.integral - worst.integral
        error += left.error + right.error - worst.error
        evaluations += 2cost
        heappush!(heappush!(segments, left, Base.Reverse), right, Base.Reverse)
    end
    segbuf === nothing || copy!(segbuf, segments)
    return totals()
end

"The integral of `f` along the given points, and an upper estimate of its error."
function quadgk(f, a, b, more...; atol=nothing, rtol=nothing, maxevals=10^7, order::Integer=7, norm=norm, segbuf=nothing, eval_segbuf=nothing)
    points = map(float, promote(a, b, more...))
    rule = cached_kronrod(typeof(primal(real(one(points[1])))), Int(order))
    any(isinf, points) || return adapt(f, points, rule, atol, rtol, maxevals, norm, segbuf, eval_segbuf)
    # x = origin + t / (1 - t^2) maps (-1, 1) onto the whole line.
    origin = isfinite(points[1]) ? points[1] : isfinite(points[end]) ? points[end] : zero(points[1])
    scale = oneunit(origin)
    mapped = map(x -> isinf(x) ? sign(x) : 2(x - origin) / (scale + hypot(scale, 2(x - origin))), points)
    g(t) = (d = 1 / (1 - t * t); f(origin + t * d * scale) * ((1 + t * t) * d * d * scale))
    return adapt(g, mapped, rule, atol, rtol, maxevals, norm, segbuf, eval_segbuf)
end

quadgk(f, points::Union{AbstractVector,Tuple}; options...) = quadgk(f, points...; options...)

"A vector in which `quadgk` leaves its segments as `segbuf`, and from which it starts as `eval_segbuf`."
alloc_segbuf(::Type...; size::Integer=1) = Segment[]
quadgk_segbuf(arguments...; segbuf=alloc_segbuf(), options...) = (quadgk(arguments...; segbuf, options...)..., segbuf)

"An integrand `f!(y, x)` that takes a vector of points. It is given one point at a time."
struct BatchIntegrand{Y,F}
    f!::F
    BatchIntegrand{Y}(f!::F; max_batch::Integer=1) where {Y,F} = new{Y,F}(f!)
end

(batch::BatchIntegrand{Y})(x) where {Y} = (y = Vector{Y}(undef, 1); batch.f!(y, [x]); y[1])

function quadgk!(f!, result, points...; options...)
    integral, error = quadgk(x -> (y = similar(result); f!(y, x); y), points...; options...)
    return copyto!(result, integral), error
end

function quadgk_count(f, points...; options...)
    calls = Ref(0)
    integral, error = quadgk(x -> (calls[] += 1; f(x)), points...; options...)
    return integral, error, calls[]
end

quadgk_print(io::IO, f, points...; options...) = quadgk_count(x -> (y = f(x); println(io, "f(", x, ") = ", y); y), points...; options...)
quadgk_print(f, points...; options...) = quadgk_print(stdout, f, points...; options...)

end
