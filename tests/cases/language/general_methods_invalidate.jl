# A method for a whole family of types replaces what earlier calls had resolved to.
abstract type Shape end
struct Disc <: Shape end
struct Ring{T} <: Shape end
(::Type{T})(::Any) where {T<:Shape} = "any"
(::Shape)(::Any) = "any"
calls() = (Disc(1), Ring{Int}(1), Disc()(1), Disc(1.0), Ring{Int}(1.0), Ring{Int}()(1.0))
println(calls())
(::Type{T})(::Int) where {T<:Shape} = "int"
(::Shape)(::Int) = "int"
println(calls())
(::Type{<:Union{Disc,Ring}})(::Float64) = "float"
(::Union{Disc,Ring})(::Float64) = "float"
println(calls())
