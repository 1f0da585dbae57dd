function weighted_color_mean(weight::Real, a::Colorant, b::Colorant)
    0 <= weight <= 1 || throw(DomainError(weight, "the weight must be from 0 to 1"))
    return typeof(a)(map((x, y) -> weight * x + (1 - weight) * y, floats(a), floats(convert(typeof(a), b)))...)
end

Base.range(start::Colorant; stop::Colorant, length::Integer = 100) = range(start, stop; length)
Base.range(start::Colorant, stop::Colorant, length::Integer) = range(start, stop; length)
Base.range(start::Colorant, stop::Colorant; length::Integer = 100) =
    [weighted_color_mean((length - i) / max(length - 1, 1) + (length == 1), start, stop) for i in 1:length]

# The CIEDE2000 difference, in which about 1 can just be seen.
colordiff(a::Colorant, b::Colorant) = ciede2000(convert(Lab{Float64}, a), convert(Lab{Float64}, b))

vividness(c::Float64) = sqrt(c^7 / (c^7 + 25.0^7))

function ciede2000(p::Lab{Float64}, q::Lab{Float64})
    stretch = 1.5 - vividness((chroma(p) + chroma(q)) / 2) / 2
    c1, c2 = hypot(stretch * p.a, p.b), hypot(stretch * q.a, q.b)
    h1, h2 = mod(atan(p.b, stretch * p.a), 2π), mod(atan(q.b, stretch * q.a), 2π)
    wraps = abs(h2 - h1) > π
    turn = wraps ? h2 - h1 - copysign(2π, h2 - h1) : h2 - h1
    h = c1 * c2 == 0 ? h1 + h2 : mod((h1 + h2) / 2 + (wraps ? 1.0π : 0.0), 2π)
    c, l = (c1 + c2) / 2, (p.l + q.l) / 2 - 50
    t = 1 - 0.17cos(h - π / 6) + 0.24cos(2h) + 0.32cos(3h + π / 30) - 0.2cos(4h - 0.35π)
    dl = (q.l - p.l) / (1 + 0.015l^2 / sqrt(20 + l^2))
    dc = (c2 - c1) / (1 + 0.045c)
    dh = 2sqrt(c1 * c2) * sin(turn / 2) / (1 + 0.015c * t)
    rotation = -2vividness(c) * sin(π / 3 * exp(-((rad2deg(h) - 275) / 25)^2))
    return sqrt(dl^2 + dc^2 + dh^2 + rotation * dc * dh)
end

distinguishable_colors(n::Integer, seed::Color; kw...) = distinguishable_colors(n, [seed]; kw...)

# Each colour is the candidate that is furthest from all those before it.
function distinguishable_colors(n::Integer, seed::AbstractVector{T} = RGB{N0f8}[]; dropseed::Bool = false,
        transform = identity, lchoices = range(0, 100, 15), cchoices = range(0, 100, 15),
        hchoices = range(0, 342, 20)) where {T<:Color}
    candidates = [convert(RGB{Float64}, LCHab{Float64}(l, c, h)) for h in hchoices for c in cchoices for l in lchoices]
    seen(c) = convert(Lab{Float64}, transform(c))
    looks = map(seen, candidates)
    distances = fill(Inf, length(candidates))
    chosen = T[]
    for i in 1:n+(dropseed ? length(seed) : 0)
        next = i <= length(seed) ? seed[i] : candidates[argmax(distances)]
        push!(chosen, next)
        look = seen(next)
        map!((distance, other) -> min(distance, ciede2000(look, other)), distances, distances, looks)
    end
    return dropseed ? chosen[length(seed)+1:end] : chosen
end
