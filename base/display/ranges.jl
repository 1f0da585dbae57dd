# Ranges, and the other arrays that are shown as the call that makes them.

@tiered show(io::IO, r::AbstractRange) = put(io, repr(first(r)), ":", repr(step(r)), ":", repr(last(r)))
@tiered show(io::IO, r::UnitRange) = put(io, repr(first(r)), ":", repr(last(r)))
@cold show(io::IO, r::OneTo) = put(io, "Base.OneTo(", r.stop, ")")
@cold show(io::IO, r::Slice) = put(io, "Base.Slice(", r.indices, ")")
@cold show(io::IO, r::IdentityUnitRange) = put(io, "Base.IdentityUnitRange(", r.indices, ")")
@cold show(io::IO, ::PlainText, r::AbstractRange) = put_shown(io, r)

@tiered function show(io::IO, r::StepRangeLen)
    iszero(step(r)) || return put(io, repr(first(r)), ":", repr(step(r)), ":", repr(last(r)))
    put(io, "StepRangeLen(", repr(first(r)), ", ", repr(step(r)), ", ", length(r), ")")
end

@cold function show(io::IO, r::Union{LinRange,LogRange})
    inner = io_with(io, :typeinfo, eltype(r))
    put(io, r isa LinRange ? "LinRange{" : "LogRange{", eltype(r), "}(")
    put(io, shown_text(inner, r.start), ", ", shown_text(inner, r.stop), ", ", length(r), ")")
end

@cold show(io::IO, ::PlainText, r::LinRange) = show_range_elements(io, r)
@cold show(io::IO, ::PlainText, r::LogRange) = show_range_elements(io, r)

@cold function show_range_elements(io, r)
    isempty(r) && return put_shown(io, r)
    summary(io, r)
    put(io, ":\n")
    print_range(io, r)
end

# One row, cut to the width of the screen.
@cold function print_range(io::IO, r::AbstractArray)
    io = compact_by_default(io)
    row, n, width, dots = reshape(r, 1, length(r)), Int(length(r)), screen_size(io)[2] - 1, ", …, "
    left = matrix_columns(io, row, [1], 1, n, width, 2)
    length(left) == n && return put(io, " ", row_text(left, 1, ", ", n))
    width -= length(dots)
    right = reverse!(matrix_columns(io, row, [1], n, 1, (width + 1) ÷ 2 + 1, 2))
    tail = row_text(right, 1, ", ", n)
    put(io, " ", row_text(matrix_columns(io, row, [1], 1, n, width - textwidth(tail), 2), 1, ", ", n), dots, tail)
end

@cold show(io::IO, l::LinearIndices) = put(io, "LinearIndices(", l.indices, ")")
@cold show(io::IO, ::PlainText, c::CartesianIndices) = put_shown(io, c)

@cold function show(io::IO, c::CartesianIndices)
    put(io, "CartesianIndices(", shown_text(io, map(r -> r isa OneTo ? r.stop : r, c.indices)), ")")
end
