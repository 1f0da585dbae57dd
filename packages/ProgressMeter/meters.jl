# The three kinds of meter, and how they are drawn.

struct BarGlyphs
    leftend::Char
    fill::Char
    front::Union{Vector{Char},Char}
    empty::Char
    rightend::Char
end

BarGlyphs() = BarGlyphs('|', '█', collect("▏▎▍▌▋▊▉"), ' ', '|')
BarGlyphs(s::AbstractString) = length(s) == 5 ? BarGlyphs(s...) :
    error("Invalid string in BarGlyphs constructor. You supplied \"$s\", but it must be exactly 5 characters long.")

Base.@kwdef mutable struct ProgressCore
    color::Symbol = :green
    desc::String = "Progress: "
    dt::Float64 = 0.1
    enabled::Bool = true
    offset::Int = 0
    output::IO = stderr
    showspeed::Bool = false
    counter::Int = 0
    numprintedvalues::Int = 0
    printed::Bool = false
    done::Bool = false
    tinit::Float64 = time()
    tlast::Float64 = time()
end

abstract type AbstractProgress end

mutable struct Progress <: AbstractProgress
    n::Int
    start::Int
    barlen::Union{Int,Nothing}
    barglyphs::BarGlyphs
    core::ProgressCore
end

mutable struct ProgressThresh{T<:Real} <: AbstractProgress
    thresh::T
    val::T
    core::ProgressCore
end

mutable struct ProgressUnknown <: AbstractProgress
    spinner::Bool
    core::ProgressCore
end

Progress(n::Integer; start=0, barlen=nothing, barglyphs=BarGlyphs(), options...) =
    Progress(n, start, barlen, barglyphs, ProgressCore(; counter=start, options...))
ProgressThresh(thresh::T; options...) where {T<:Real} = ProgressThresh{T}(thresh, typemax(T), ProgressCore(; options...))
ProgressUnknown(; spinner=false, options...) = ProgressUnknown(spinner, ProgressCore(; options...))

owner(p, name) = hasfield(ProgressCore, name) ? getfield(p, :core) : p
Base.getproperty(p::AbstractProgress, name::Symbol) = getfield(owner(p, name), name)
Base.setproperty!(p::AbstractProgress, name::Symbol, x) = setfield!(owner(p, name), name, convert(fieldtype(typeof(owner(p, name)), name), x))

function durationstring(seconds)
    days, rest = divrem(floor(Int, seconds), 86400)
    clock = @sprintf("%d:%02d:%02d", rest ÷ 3600, rest ÷ 60 % 60, rest % 60)
    return days > 9 ? @sprintf("%.2f days", seconds / 86400) : days > 0 ? "$days days, $clock" : clock
end

function speedstring(seconds)
    for (size, unit) in ((1e-9, "ns"), (1e-6, "μs"), (1e-3, "ms"), (1.0, "s"), (60.0, "m"), (3600.0, "hr"), (86400.0, "d"))
        seconds / size < 99.995 && return @sprintf("%5.2f %2s/it", seconds / size, unit)
    end
    return "  N/A  s/it"
end

function barstring(width, fraction, g::BarGlyphs)
    width > 0 || return ""
    fraction >= 1 && return string(g.leftend, g.fill^width, g.rightend)
    solid, part = g.front isa Char ? (min(round(Int, width * fraction), width - 1), 0.0) : (floor(Int, width * fraction), width * fraction % 1)
    front = g.front isa Char ? g.front : [g.empty; g.front; g.fill][1+round(Int, part * (length(g.front) + 1))]
    return string(g.leftend, g.fill^solid, front, g.empty^(width - solid - 1), g.rightend)
end

label(p) = isempty(p.desc) || endswith(p.desc, " ") ? p.desc : p.desc * " "

function status(p::Progress, elapsed, _)
    fraction = p.n == 0 ? 1.0 : clamp(p.counter / p.n, 0, 1)
    width = something(p.barlen, displaysize(p.output)[2] - textwidth(label(p)) - 29 - 14 * p.showspeed)
    left = elapsed * (p.n - p.counter) / (p.counter - p.start)
    clock = p.done ? " Time: " * durationstring(elapsed) : "  ETA: " * (0 <= left < 1e15 ? durationstring(round(left)) : "N/A")
    return string(label(p), lpad(p.done ? 100 : min(99, round(Int, 100fraction)), 3), "%", barstring(width, fraction, p.barglyphs), clock)
end

status(p::ProgressThresh, elapsed, _) = label(p) * (p.done ? "Time: $(durationstring(elapsed)) ($(p.counter) iterations)" :
    @sprintf(" (thresh = %g, value = %g)", p.thresh, p.val))

function status(p::ProgressUnknown, elapsed, spinner)
    frames = collect(something(spinner, p.done ? "✓" : "◐◓◑◒"))
    head = p.spinner ? "$(frames[mod1(p.counter, end)]) $(label(p))" : "$(label(p))$(p.counter) "
    return "$head   Time: $(durationstring(elapsed))"
end

# Replaces whatever the meter last drew.
function draw(p, line, color, values, valuecolor, keep)
    io = p.output
    print(io, "\n"^(p.offset + p.numprintedvalues), "\r\e[K\e[A"^p.numprintedvalues, "\r")
    printstyled(io, line; color)
    print(io, "\e[K")
    width = maximum(v -> length(string(first(v))), values; init=0)
    for (name, value) in values
        printstyled(io, "\n", lpad(name, width + 2), ": ", value; color=valuecolor)
        print(io, "\e[K")
    end
    p.numprintedvalues = length(values)
    print(io, p.done && keep ? "\n" : "\r\e[A"^(p.offset + p.numprintedvalues))
    flush(io)
    p.printed = true
end

function refresh(p, finished; showvalues=(), valuecolor=:blue, color=p.color, desc=p.desc, keep=p.offset == 0, force=false, spinner=nothing)
    p.enabled && !p.done || return nothing
    p.color, p.desc, p.done = color, desc, finished
    now = time()
    # A job that ends before its first drawing prints nothing.
    force || (finished ? p.printed : now >= p.tlast + p.dt) || return nothing
    elapsed = now - p.tinit
    speed = p.showspeed ? " ($(speedstring(elapsed / (p.counter - (p isa Progress ? p.start : 0)))))" : ""
    draw(p, status(p, elapsed, spinner) * speed, color, showvalues isa Function ? showvalues() : showvalues, valuecolor, keep)
    p.tlast = now
    return nothing
end

function update!(p::Union{Progress,ProgressUnknown}, counter::Integer=p.counter; options...)
    p.counter = counter
    return refresh(p, p isa Progress && counter >= p.n; options...)
end

function update!(p::ProgressThresh, val=p.val; increment=true, options...)
    p.val = val
    p.counter += increment
    return refresh(p, val <= p.thresh; options...)
end

next!(p::Union{Progress,ProgressUnknown}; step::Integer=1, options...) = update!(p, p.counter + step; options...)
finish!(p::Progress; options...) = update!(p, p.n; options...)
finish!(p::ProgressThresh; options...) = update!(p, p.thresh; options...)
finish!(p::ProgressUnknown; options...) = refresh(p, true; options...)

function cancel(p::AbstractProgress, message="Aborted before all tasks were completed"; color=:red, showvalues=(), valuecolor=:blue, keep=p.offset == 0)
    p.done = true
    p.printed && draw(p, message, color, showvalues, valuecolor, keep)
    return nothing
end
