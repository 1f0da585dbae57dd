"""
Choices of the length `α` of a step. A search is called as `search(ϕ, dϕ, ϕdϕ, α, ϕ(0), dϕ(0))`, and gives `α` and `ϕ(α)`.
"""
module LineSearches

export BackTracking, HagerZhang, MoreThuente, Static, StrongWolfe, LineSearchException,
    InitialConstantChange, InitialHagerZhang, InitialPrevious, InitialQuadratic, InitialStatic

struct LineSearchException <: Exception
    message::String
    alpha::Real
end

Base.showerror(io::IO, e::LineSearchException) = print(io, "LineSearchException: ", e.message)

"A length, with the value and the slope there."
struct Probe{T}
    α::T
    value::T
    slope::T
end

probe(ϕdϕ, α::T) where {T} = ((value, slope) = ϕdϕ(α); Probe{T}(α, value, slope))
is_finite(p::Probe) = isfinite(p.value) && isfinite(p.slope)

# Shrinks the step until the function is defined there.
function finite_probe(ϕdϕ, α, factor)
    for _ in 1:precision(typeof(α))
        p = probe(ϕdϕ, α)
        is_finite(p) && return p
        α *= oftype(α, factor)
    end
    throw(LineSearchException("Failed to achieve finite new evaluation point.", 0))
end

function origin(ϕ0, dϕ0)
    isfinite(ϕ0) && isfinite(dϕ0) || throw(LineSearchException("Value and slope at step length = 0 must be finite.", 0))
    dϕ0 < 0 || throw(LineSearchException("Search direction is not a direction of descent.", 0))
    return Probe(zero(ϕ0), ϕ0, oftype(ϕ0, dϕ0))
end

include("searches.jl")
include("hager_zhang.jl")
include("guesses.jl")

end
