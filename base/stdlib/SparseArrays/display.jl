const FlippedMatrix = AdjOrTrans{<:Any,<:SparseMatrixCSC}

# From this many rows or columns on, only the pattern of a matrix is drawn.
const PATTERN_ORDER = 16

function Base.summary(io::IO, A::Union{Sparse,FlippedMatrix})
    print(io, ndims(A) == 1 ? "$(length(A))-element" : join(size(A), "×"), " ", typeof(A))
    print(io, " with ", nnz(A), " stored ", nnz(A) == 1 ? "entry" : "entries")
end

function show(io::IO, A::Union{Sparse,FlippedMatrix})
    A isa FlippedMatrix && return print(io, wrapper_op(A), "(", parent(A), ")")
    print(io, A isa SparseVector ? "sparsevec(" : "sparse(")
    for part in findnz(A)
        show(IOContext(io, :typeinfo => Any), part)
        print(io, ", ")
    end
    print(io, join(size(A), ", "), ")")
end

function Base.replace_in_print_matrix(A::Union{Sparse,FlippedMatrix}, i::Integer, j::Integer, text::AbstractString)
    _, stored = A isa Sparse ? locate(A, i, j) : locate(parent(A), j, i)
    return stored ? text : Base.replace_with_centered_mark(text)
end

Base.print_array(io::IO, A::Union{SparseMatrixCSC,FlippedMatrix}) =
    maximum(size(A)) < PATTERN_ORDER ? Base.print_matrix(io, A) : print_pattern(io, as_matrix(A))

# The bit of each dot of a Braille character, which has four rows and two columns.
const BRAILLE_DOTS = [0x01 0x08; 0x02 0x10; 0x04 0x20; 0x40 0x80]

function print_pattern(io::IO, A::SparseMatrixCSC)
    lines, columns = displaysize(io)
    most_rows, most_columns = 4 * (lines - 4), 2 * (columns ÷ 2)
    scale = min(1, most_rows / A.m, most_columns / A.n)
    height, width = max(floor(Int, scale * A.m), 8), max(floor(Int, scale * A.n), 4)
    cells = zeros(UInt8, cld(height, 4), cld(width, 2))
    foreach_stored(A) do i, j, _
        y = round(Int, (i - 1) * (max(1, height - 1) / max(1, A.m - 1)) + 1)
        x = round(Int, (j - 1) * (max(1, width - 1) / max(1, A.n - 1)) + 1)
        cells[cld(y, 4), cld(x, 2)] |= BRAILLE_DOTS[mod1(y, 4), mod1(x, 2)]
    end
    for (k, row) in enumerate(eachrow(cells))
        left, right = k == 1 ? "⎡⎤" : k == size(cells, 1) ? "⎣⎦" : "⎢⎥"
        print(io, k == 1 ? "" : "\n", left, join(Char(0x2800 + dots) for dots in row), right)
    end
end

function show(io::IO, ::MIME"text/plain", v::SparseVector)
    summary(io, v)
    nnz(v) == 0 && return
    print(io, ":")
    half = get(io, :limit, false) ? (displaysize(io)[1] - 8) ÷ 2 : nnz(v) + 1
    io, pad = haskey(io, :compact) ? io : IOContext(io, :compact => true), ndigits(last(v.nzind))
    for k in 1:nnz(v)
        if k < half || k > nnz(v) - half
            print(io, "\n  [", rpad(v.nzind[k], pad), "]  =  ")
            show(IOContext(io, :typeinfo => eltype(v)), v.nzval[k])
        elseif k == half
            print(io, "\n   ", " "^pad, "   ⋮")
        end
    end
end
