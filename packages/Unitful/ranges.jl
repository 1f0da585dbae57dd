"A range of plain numbers, all in one unit."
struct QuantityRange{Q<:Quantity,R<:AbstractRange} <: AbstractRange{Q}
    values::R
end

*(r::AbstractRange{<:Real}, u::Units) = QuantityRange{typeof(Quantity(zero(eltype(r)), u)),typeof(r)}(r)
*(r::AbstractRange{<:Real}, ::Units{()}) = r
*(r::QuantityRange, u::Units) = r.values * (unit(eltype(r)) * u)
ustrip(r::QuantityRange) = r.values

Base.length(r::QuantityRange) = length(r.values)
Base.size(r::QuantityRange) = size(r.values)
Base.isempty(r::QuantityRange) = isempty(r.values)
Base.first(r::QuantityRange{Q}) where {Q} = Q(first(r.values))
Base.last(r::QuantityRange{Q}) where {Q} = Q(last(r.values))
Base.step(r::QuantityRange{Q}) where {Q} = step(r.values) * absoluteunit(unit(Q))
Base.getindex(r::QuantityRange{Q}, i::Int) where {Q} = Q(r.values[i])
Base.getindex(r::QuantityRange{Q}, indices::AbstractRange{<:Integer}) where {Q} = r.values[indices] * unit(Q)
Base.iterate(r::QuantityRange, i::Int=1) = i > length(r) ? nothing : (r[i], i + 1)
Base.reverse(r::QuantityRange{Q}) where {Q} = reverse(r.values) * unit(Q)
Base.sum(r::QuantityRange{Q}) where {Q} = sum(r.values) * unit(Q)
Base.in(x::Quantity, r::QuantityRange{Q}) where {Q} = dimension(x) === dimension(Q) && ustrip(unit(Q), x) in r.values
Base.show(io::IO, r::QuantityRange{Q}) where {Q} = print(io, "(", r.values, ") ", unit(Q))

function Base.:(:)(start::Quantity, step::Quantity, stop::Quantity)
    u = promote_unit(unit(start), unit(stop))
    absoluteunit(u) === unit(step) || (u = upreferred(u))
    return (ustrip(u, start):ustrip(absoluteunit(u), step):ustrip(u, stop)) * u
end

Base.:(:)(start::Quantity, stop::Quantity) = ustrip(NoUnits, start):ustrip(NoUnits, stop)
Base.range(start::Quantity, stop::Quantity, length::Integer) = range(start; stop, length)
Base.range(start::Quantity, stop::Quantity; options...) = range(start; stop, options...)

function Base.range(start::Quantity; stop=nothing, length=nothing, step=nothing)
    u = stop === nothing ? unit(start) : promote_unit(unit(start), unit(stop))
    number(u, x) = x === nothing ? nothing : ustrip(u, x)
    step === nothing && (stop === nothing || length === nothing) && throw(DimensionError(start, 1))
    return range(ustrip(u, start); stop=number(u, stop), length, step=number(absoluteunit(u), step)) * u
end

const ArrayStyle = Base.Broadcast.DefaultArrayStyle{1}

Base.broadcasted(::ArrayStyle, ::typeof(*), r::QuantityRange, x::Number) = (r.values .* ustrip(x)) * (unit_of(r) * unit(x))
Base.broadcasted(::ArrayStyle, ::typeof(*), x::Number, r::QuantityRange) = r .* x
Base.broadcasted(::ArrayStyle, ::typeof(/), r::QuantityRange, x::Number) = (r.values ./ ustrip(x)) * (unit_of(r) / unit(x))
Base.broadcasted(::ArrayStyle, ::typeof(*), r::AbstractRange{<:Real}, u::Base.RefValue{<:Units}) = r * u[]
