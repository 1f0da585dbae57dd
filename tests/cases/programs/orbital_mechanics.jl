# Mission design: a vector type of our own, Kepler's equation, transfer windows and a ground track.
using Dates, LinearAlgebra, Printf

struct Vec3{T} <: AbstractVector{T}
    x::T
    y::T
    z::T
end
Vec3(x, y, z) = Vec3(promote(x, y, z)...)
Vec3(v::AbstractVector) = Vec3(v...)
Base.size(::Vec3) = (3,)
Base.IndexStyle(::Type{<:Vec3}) = IndexLinear()
Base.@propagate_inbounds Base.getindex(v::Vec3, i::Int) = (@boundscheck checkbounds(v, i); getfield(v, i))

const μ_sun, μ_earth = 1.32712440018e11, 398_600.4418
const AU = 1.495978707e8
const J2000 = DateTime(2000, 1, 1, 12)

Base.@kwdef struct Elements
    a::Float64
    e::Float64 = 0
    i::Float64 = 0
    Ω::Float64 = 0
    ω::Float64 = 0
    M::Float64 = 0
    μ::Float64 = μ_sun
end

function Base.getproperty(o::Elements, name::Symbol)
    name === :period && return 2π * sqrt(o.a^3 / o.μ)
    name === :apsides && return o.a .* (1 - o.e, 1 + o.e)
    getfield(o, name)
end
Base.propertynames(::Elements) = (fieldnames(Elements)..., :period, :apsides)

function kepler(M::T, e::T) where {T<:AbstractFloat}
    E, count = e > 0.8 ? T(π) : M, 0
    while true
        s, c = sincos(E)
        δ = (E - e * s - M) / (1 - e * c)
        E -= δ
        count += 1
        abs(δ) <= sqrt(eps(T)) && return E, count
    end
end

Rz(θ) = [cosd(θ) -sind(θ) 0; sind(θ) cosd(θ) 0; 0 0 1]
Rx(θ) = cat(1, Rz(θ)[1:2, 1:2]; dims=(1, 2))

function state(o::Elements, seconds)
    E, = kepler(mod2pi(deg2rad(o.M) + 2π * seconds / o.period), o.e)
    b = o.a * √(1 - o.e^2)
    rate = 2π / o.period / (1 - o.e * cos(E))
    frame = Rz(o.Ω) * Rx(o.i) * Rz(o.ω)
    Vec3(frame * Vec3(o.a * (cos(E) - o.e), b * sin(E), 0)), Vec3(rate * frame * Vec3(-o.a * sin(E), b * cos(E), 0))
end
state(o::Elements, t::TimeType) = state(o, (DateTime(t) - J2000) / Second(1))

function Elements(r::Vec3, v::Vec3, μ)
    h = r × v
    eccentricity = (v × h) / μ - normalize(r)
    Elements(; a=1 / (2 / norm(r) - v ⋅ v / μ), e=norm(eccentricity), i=acosd(h[3] / norm(h)), Ω=mod(atand(h[1], -h[2]), 360), μ)
end

for T in (Float16, Float32, Float64, BigFloat)
    E, count = kepler(T(1) / 2, T(9) / 10)
    @printf("%-9s %2d steps  E = %.*f\n", T, count, min(30, floor(Int, -log10(eps(T))) - 1), E)
end

earth = Elements(a=1.00000011AU, e=0.01671022, ω=102.94719, M=-2.48284)
mars = Elements(a=1.52366231AU, e=0.09341233, i=1.85061, Ω=49.57854, ω=286.4623, M=19.41248)
println(earth)
println(propertynames(mars), " ", round.(mars.apsides ./ AU, digits=4))
println("a Martian year: ", canonicalize(round(Second(round(Int, mars.period)), Hour)))
position, velocity = state(mars, Date(2030))
display(Vec3(round.(position / AU, digits=4)))
recovered = Elements(position, velocity, μ_sun)
println([name => getproperty(recovered, name) ≈ getproperty(mars, name) for name in (:a, :e, :i, :Ω, :ω)])

days = Date(2027):Day(10):Date(2036)
distance = [norm(first(state(mars, d)) - first(state(earth, d))) / AU for d in days]
for k in findall(==(2), diff(sign.(diff(distance)))) .+ 1
    @printf("close approach near %s (day %3d, JD %.1f): %.3f AU\n", days[k], dayofyear(days[k]), datetime2julian(DateTime(days[k])), distance[k])
end

function hohmann(r₁, r₂, μ)
    speed(r, a) = √(μ * (2 / r - 1 / a))
    a = middle(r₁, r₂)
    (Δv=abs(speed(r₁, a) - speed(r₁, r₁)) + abs(speed(r₂, r₂) - speed(r₂, a)), time=Minute(round(Elements(; a, μ).period / 120)))
end
middle(a, b) = (a + b) / 2

for (label, transfer) in ("LEO → GEO" => hohmann(6678, 42164, μ_earth), "Earth → Mars" => hohmann(earth.a, mars.a, μ_sun))
    println(rpad(label, 14, '.'), " ", round(transfer.Δv, digits=3), " km/s in ", Dates.CompoundPeriod(transfer.time) |> canonicalize)
end

station = Elements(a=6793, e=0.0005, i=51.64, Ω=30, μ=μ_earth)
for t in Time(0):Minute(15):Time(1, 30)
    elapsed = Dates.value(Second(t - Time(0)))
    x, y, z = Rz(-360elapsed / 86164) * state(station, elapsed)[1]
    latitude, longitude = atand(z, hypot(x, y)), atand(y, x)
    @printf("%s  %5.1f°%c %6.1f°%c\n", Dates.format(t, "I:MM p"), abs(latitude), "NS"[1+signbit(latitude)], abs(longitude), "EW"[1+(longitude<0)])
end
try position[4] catch e; println(sprint(showerror, e)[1:40]) end
