# Concatenation picks its method by the blocks' common element type. A block that needs its own
# way of joining gives this type, so that ordinary blocks pay nothing for the choice.
struct SpecialBlock end

Base.eltypeof(::UniformScaling) = SpecialBlock
Base.promote_rule(::Type{SpecialBlock}, ::Type{<:Number}) = SpecialBlock

Base.typed_hcat(::Type{SpecialBlock}, blocks...) = join_special((length(blocks),), collect(Any, blocks))
Base.typed_vcat(::Type{SpecialBlock}, blocks...) = join_special(map(Returns(1), blocks), collect(Any, blocks))
Base.typed_hvcat(::Type{SpecialBlock}, rows::Dims, blocks...) = join_special(rows, collect(Any, blocks))

Base.cat_along(::Type{SpecialBlock}, dims, blocks::Tuple) = cat_special(dims, blocks)
Base.cat_along(::Type{SpecialBlock}, ::Val{dims}, blocks::Tuple) where {dims} = cat_special(dims, blocks)
Base.typed_hvncat(::Type{SpecialBlock}, dim::Int, blocks...) = cat_special(dim, blocks)

Core.@each Shape (Dims, Tuple{Tuple,Vararg{Tuple}}) begin
    Base.typed_hvncat(::Type{SpecialBlock}, shape::Shape, row_first::Bool, blocks...) =
        hvncat(shape, row_first, map(plain_block, blocks)...)
end

function cat_special(dims, blocks::Tuple)
    dims == 1 && return vcat(blocks...)
    dims == 2 && return hcat(blocks...)
    return cat_blocks(argmax(block_precedence, blocks), dims, blocks)
end

plain_block(block) = block isa Number ? block : Array(block)
cat_blocks(leader, dims, blocks) = cat(map(plain_block, blocks)...; dims)

# The block that decides how the others are joined has the highest precedence.
block_precedence(block) = 0
join_blocks(leader, rows::Dims, blocks) = hvcat(rows, blocks...)

function join_special(rows::Dims, blocks::Vector{Any})
    ends = cumsum(collect(rows))
    spans = [last-count+1:last for (count, last) in zip(rows, ends)]
    is_scaling(k) = blocks[k] isa UniformScaling
    width(span) = sum(k -> is_scaling(k) ? 0 : size(blocks[k], 2), span)
    resize!(span, n) = foreach(k -> is_scaling(k) && (blocks[k] = blocks[k](n)), span)
    for span in spans
        sized = findfirst(!is_scaling, span)
        sized === nothing || resize!(span, size(blocks[span[sized]], 1))
    end
    total = maximum(width, spans)
    for span in filter(span -> is_scaling(first(span)), spans)
        total > 0 || throw(ArgumentError("sizes of UniformScalings could not be inferred"))
        total % length(span) == 0 || throw(DimensionMismatch("indivisible UniformScaling sizes"))
        resize!(span, total ÷ length(span))
    end
    return join_blocks(argmax(block_precedence, blocks), rows, blocks)
end
