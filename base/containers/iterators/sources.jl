# Infinite iterators.

struct Count{T,S}
    start::T
    step::S
end

countfrom(start::T, step::S) where {T,S} = Count{typeof(start + step),S}(start, step)
countfrom(start::Number, step::Number) = Count(promote(start, step)...)
countfrom(start) = Count(start, oneunit(start))
countfrom() = Count(1, 1)
eltype(::Type{<:Count{T}}) where {T} = T
IteratorSize(::Type{<:Count}) = IsInfinite()
iterate(c::Count, state=c.start) = (state, state + c.step)

struct Repeated{O}
    x::O
end

repeated(x) = Repeated(x)
repeated(x, n::Integer) = take(repeated(x), n)
eltype(::Type{Repeated{O}}) where {O} = O
IteratorSize(::Type{<:Repeated}) = IsInfinite()
iterate(r::Repeated, state...) = (r.x, nothing)
