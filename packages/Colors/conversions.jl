# Every space converts to and from sRGB in Float64, and the CIE spaces among themselves, which keeps
# colours that no screen can show.

const Triple = NTuple{3,Float64}
const CIE = Union{XYZ,Lab,LCHab,Luv,LCHuv,Oklab,Oklch}
const Polar = Union{LCHab,LCHuv,Oklch}
const D65 = (0.95047, 1.0, 1.08883)

floats(c::Colorant) = map(Float64, components(c))

to_rgb(c::RGB) = floats(c)
to_rgb(c::Gray) = (level = Float64(c.val); (level, level, level))

function to_rgb(c::HSV)
    h, s, v = floats(c)
    return map(n -> (k = mod(n + h / 60, 6); v - v * s * clamp(min(k, 4 - k), 0, 1)), (5, 3, 1))
end

function to_rgb(c::HSL)
    h, s, l = floats(c)
    return map(n -> (k = mod(n + h / 30, 12); l - s * min(l, 1 - l) * clamp(min(k - 3, 9 - k), -1, 1)), (0, 8, 4))
end

function to_rgb(c::CIE)
    x, y, z = to_xyz(c)
    linear = (
        3.2404541621141054x - 1.5371385127977166y - 0.4985314095560162z,
        -0.9692660305051868x + 1.8760108454466942y + 0.04155601753034984z,
        0.05564343095911469x - 0.20402591351675387y + 1.0572251882231791z,
    )
    return map(v -> clamp(v <= 0.0031308 ? 12.92v : 1.055v^(1 / 2.4) - 0.055, 0.0, 1.0), linear)
end

to_xyz(c::XYZ) = floats(c)
to_xyz(c::Polar) = to_xyz(cartesian(family(typeof(c)))(unrolled(c)...))

cartesian(P) = P === LCHab ? Lab : P === LCHuv ? Luv : Oklab
unrolled(c::Polar) = ((l, radius, h) = floats(c); (l, radius * cosd(h), radius * sind(h)))
chromaticity((x, y, z)) = (4x, 9y) ./ (x + 15y + 3z)

function to_xyz(c::Luv)
    l, u, v = floats(c)
    l > 0 || return (0.0, 0.0, 0.0)
    y, (p, q) = to_xyz(Lab(l, 0.0, 0.0))[2], (u, v) ./ 13l .+ chromaticity(D65)
    return y * 9p / 4q, y, y * (12 - 3p - 20q) / 4q
end

# Ottosson's matrices: from XYZ to the cones' responses, and from their cube roots to Oklab.
cone_matrix() = [0.8189330101 0.3618667424 -0.1288597137; 0.0329845436 0.9293118715 0.0361456387; 0.0482003018 0.2643662691 0.6338517070]
oklab_matrix() = [0.2104542553 0.7936177850 -0.0040720468; 1.9779984951 -2.4285922050 0.4505937099; 0.0259040371 0.7827717662 -0.8086757660]

to_xyz(c::Oklab) = Triple(cone_matrix() \ (oklab_matrix() \ collect(floats(c))) .^ 3)

function to_xyz(c::Lab)
    l, a, b = floats(c)
    y = (l + 16) / 116
    return D65 .* map(f -> f > 6 / 29 ? f^3 : (116f - 16) * 27 / 24389, (y + a / 500, y, y - b / 200))
end

function to_xyz(c::Color)
    r, g, b = map(v -> v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055)^2.4, to_rgb(c))
    return (
        0.4124564390896921r + 0.357576077643909g + 0.18043748326639894b,
        0.21267285140562248r + 0.715152155287818g + 0.07217499330655958b,
        0.019333895582329317r + 0.119192025881303g + 0.9503040785363677b,
    )
end

function hue_and_extremes((r, g, b)::Triple)
    low, high = min(r, g, b), max(r, g, b)
    span = high - low
    sector = span == 0 ? 0.0 : high == r ? mod((g - b) / span, 6) : high == g ? (b - r) / span + 2 : (r - g) / span + 4
    return 60sector, low, high
end

coordinates(::Type{RGB}, c::Color) = to_rgb(c)
coordinates(::Type{XYZ}, c::Color) = to_xyz(c)
coordinates(::Type{Gray}, c::Color) = ((r, g, b) = to_rgb(c); (min(0.299r + 0.587g + 0.114b, max(r, g, b)),))
coordinates(::Type{Lab}, c::LCHab) = unrolled(c)
coordinates(::Type{P}, c::Color) where {P<:Polar} = (flat = convert(cartesian(P){Float64}, c); (flat.l, chroma(flat), hue(flat)))
coordinates(::Type{Oklab}, c::Color) = Triple(oklab_matrix() * cbrt.(cone_matrix() * collect(to_xyz(c))))

function coordinates(::Type{Luv}, c::Color)
    l = coordinates_in(Lab, c)[1]
    return l > 0 ? (l, (13l .* (chromaticity(to_xyz(c)) .- chromaticity(D65)))...) : (0.0, 0.0, 0.0)
end

function coordinates(::Type{HSV}, c::Color)
    h, low, high = hue_and_extremes(to_rgb(c))
    return h, high == 0 ? 0.0 : (high - low) / high, high
end

function coordinates(::Type{HSL}, c::Color)
    h, low, high = hue_and_extremes(to_rgb(c))
    return h, low == high ? 0.0 : (high - low) / (1 - abs(high + low - 1)), (high + low) / 2
end

function coordinates(::Type{Lab}, c::Color)
    x, y, z = map(t -> t > 216 / 24389 ? cbrt(t) : (24389t / 27 + 16) / 116, to_xyz(c) ./ D65)
    return 116y - 16, 500(x - y), 200(y - z)
end

coordinates_in(Space, c::Color) = c isa Space ? components(c) : coordinates(Space, c)

# The type that a colour becomes when only the space is given.
concrete(::Type{C}, c::Colorant{T}) where {C,T} = isconcretetype(C) ? C : C{T === N0f8 ? whole_type(C) : T}

with_alpha(A, c::Colorant, opacity) = concrete(A, c)(coordinates_in(base_color_type(A), color(c))..., opacity)

function Base.convert(::Type{C}, c::Colorant) where {C<:Colorant}
    c isa C && return c
    C === Color && return color(c)
    C <: TransparentColor && return with_alpha(C, c, alpha(c))
    return concrete(C, c)(coordinates_in(family(C), color(c))...)
end
