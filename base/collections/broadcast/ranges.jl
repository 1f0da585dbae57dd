# Shifting or scaling a range gives a range.

const RangeStyle = DefaultArrayStyle{1}

broadcasted(::RangeStyle, ::typeof(+), r::AbstractRange) = r
broadcasted(::RangeStyle, ::typeof(-), r::AbstractRange) = -r
broadcasted(::RangeStyle, ::typeof(+), r::AbstractRange, x::Number) = shift_range(y -> y + x, r)
broadcasted(::RangeStyle, ::typeof(+), x::Number, r::AbstractRange) = shift_range(y -> x + y, r)
broadcasted(::RangeStyle, ::typeof(-), r::AbstractRange, x::Number) = shift_range(y -> y - x, r)
broadcasted(::RangeStyle, ::typeof(-), x::Number, r::AbstractRange) = shift_range(y -> x + y, -r)
broadcasted(::RangeStyle, ::typeof(*), r::AbstractRange, x::Number) = scale_range(y -> y * x, r)
broadcasted(::RangeStyle, ::typeof(*), x::Number, r::AbstractRange) = scale_range(y -> x * y, r)
broadcasted(::RangeStyle, ::typeof(/), r::AbstractRange, x::Number) = scale_range(y -> y / x, r)
broadcasted(::RangeStyle, ::typeof(\), x::Number, r::AbstractRange) = scale_range(y -> y / x, r)
broadcasted(::RangeStyle, ::typeof(big), r::OrdinalRange{<:Real}) =
    r isa AbstractUnitRange ? (big(first(r)):big(last(r))) : (big(first(r)):big(step(r)):big(last(r)))

Core.@each op (+, -) begin
    broadcasted(::RangeStyle, ::typeof(op), r::AbstractRange, s::AbstractRange) = op(r, s)

    broadcasted(::DefaultArrayStyle, ::typeof(op), R::CartesianIndices{N}, I::Ref{CartesianIndex{N}}) where {N} =
        CartesianIndices(map((r, i) -> broadcast(op, r, i), R.indices, I[].I))
end

broadcasted(style::DefaultArrayStyle, ::typeof(+), I::Ref{CartesianIndex{N}}, R::CartesianIndices{N}) where {N} =
    broadcasted(style, +, R, I)
