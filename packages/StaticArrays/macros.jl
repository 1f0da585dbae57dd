# `@SVector` and its relatives. They work out the size, and leave the rest to the constructors.

sized(kind, dims, T) = T === nothing ? :($kind{Tuple{$(dims...)}}) : :($kind{Tuple{$(dims...)},$T})

function check_rank(rank, dims)
    rank === nothing || rank == length(dims) || error("expected an array of $rank dimensions, but the expression has $(length(dims))")
    return dims
end

# The expressions of a literal with `;;`, as an array.
function arranged(@nospecialize(ex))
    Meta.isexpr(ex, (:ncat, :nrow)) && return cat(map(arranged, ex.args[2:end])...; dims=ex.args[1])
    return Meta.isexpr(ex, :row) ? cat(map(arranged, ex.args)...; dims=2) : Any[ex]
end

function literal_elements(head::Symbol, args::Vector{Any}, rank)
    head === :ncat && (elements = arranged(Expr(head, args...)); return size(elements), vec(elements))
    head === :vect && return (rank == 2 ? (length(args), 1) : (length(args),)), args
    head === :hcat && return (1, length(args)), args
    rows = [Meta.isexpr(row, :row) ? row.args : Any[row] for row in args]
    width = length(rows[1])
    all(row -> length(row) == width, rows) || throw(ArgumentError("the rows of a static matrix must have the same length"))
    return (width == 1 && rank != 2 ? (length(rows),) : (length(rows), width)), Any[row[j] for j in 1:width for row in rows]
end

function static_comprehension(kind, rank, T, generator, home::Module)
    loops = generator.args[2:end]
    generator.head === :generator && all(loop -> Meta.isexpr(loop, :(=)), loops) ||
        error("a static comprehension cannot have a filter or a nested `for`")
    ranges = Any[Core.eval(home, loop.args[2]) for loop in loops]
    f = Expr(:->, Expr(:tuple, Any[loop.args[1] for loop in loops]...), generator.args[1])
    calls = Any[Expr(:call, :element, map(QuoteNode, point)...) for point in Iterators.product(ranges...)]
    return :(let element = $(esc(f)); $(sized(kind, check_rank(rank, map(length, ranges)), T))(($(calls...),)) end)
end

# The first argument of `zeros`, `rand` and the like may be a size, an element type or a collection.
function static_call(f, kind, rank, args...)
    rng = args[1] isa AbstractRNG ? args[1] : default_rng()
    rest = args[1] isa AbstractRNG ? tail(args) : args
    source, dims = f === fill || !(rest[1] isa Integer) ? (rest[1], tail(rest)) : (Float64, rest)
    A = kind{Tuple{check_rank(rank, dims)...}}
    f === fill && return fill(source, A)
    return filled(_ -> f === zeros ? zero(source) : f === ones ? one(source) : f(rng, source), A)
end

function static_literal(kind, rank, ex, home::Module)
    ex isa Expr || error("Bad input for a static array: $ex")
    head, args, T = ex.head, copy(ex.args), nothing
    if head in (:ref, :typed_vcat, :typed_hcat, :typed_ncat, :typed_comprehension)
        T = esc(popfirst!(args))
        head = head === :ref ? :vect : Symbol(String(head)[7:end])
    end
    head === :comprehension && return static_comprehension(kind, rank, T, args[1], home)
    if head === :call && args[1] in (:zeros, :ones, :fill, :rand, :randn, :randexp)
        return :(static_call($(args[1]), $kind, $rank, $(map(esc, args[2:end])...)))
    end
    head in (:vect, :vcat, :hcat, :ncat) || error("Bad input for a static array: $ex")
    dims, elements = literal_elements(head, args, rank)
    return :($(sized(kind, check_rank(rank, dims), T))(($(map(esc, elements)...),)))
end

macro SVector(ex) static_literal(SArray, 1, ex, __module__) end
macro SMatrix(ex) static_literal(SArray, 2, ex, __module__) end
macro SArray(ex) static_literal(SArray, nothing, ex, __module__) end
macro MVector(ex) static_literal(MArray, 1, ex, __module__) end
macro MMatrix(ex) static_literal(MArray, 2, ex, __module__) end
macro MArray(ex) static_literal(MArray, nothing, ex, __module__) end
