# Reductions along dimensions.

function reduced_indices(axs::Tuple, region)
    for d in region
        d isa Integer || throw(ArgumentError("reduced dimension(s) must be integers"))
        d < 1 && throw(ArgumentError("region dimension(s) must be ≥ 1, got $d"))
    end
    return ntuple(d -> d in region ? reduced_index(axs[d]) : axs[d], Val(nfields(axs)))
end

reduced_indices(A::AbstractArray, region) = reduced_indices(axes(A), region)
reduced_index(::OneTo) = OneTo(1)
reduced_index(axis::AbstractUnitRange) = oftype(axis, first(axis):first(axis))

reducedim_initarray(A::AbstractArray, region, init, ::Type{T}=typeof(init)) where {T} =
    fill!(similar(A, T, reduced_indices(A, region)), init)

mapped_eltype(f, A) = f === identity ? eltype(A) : default_eltype(Generator(f, A))

promote_union(::Type{T}) where {T} = T isa Union ? promote_type(promote_union(T.a), promote_union(T.b)) : T
promoted_if_numbers(::Type{T}) where {T} = T isa Union && T <: Union{Number,Missing} ? promote_union(T) : T

# The element type of a reduction of `f` over `A`. An abstract type of numbers is kept where `f` stays in it.
function reduced_eltype(f, A::AbstractArray)
    E = eltype(A)
    (f === identity || isconcretetype(E) || !(E <: Number) || isempty(A)) && return mapped_eltype(f, A)
    E isa Union && return mapped_eltype(f, promote_union(E)[])
    sample = f(first(A))
    return sample isa E ? E : typeof(sample)
end

Core.@each (Op, neutral) ((Addition, zero), (Union{typeof(*),typeof(mul_prod)}, one)) begin
    function reducedim_init(f, op::Op, A::AbstractArray, region)
        T = promoted_if_numbers(reduced_eltype(f, A))
        is_number = T <: Union{Number,Missing} && T !== Union{}
        unit = is_number ? neutral(T) : neutral(mapreduce(f, op, A))
        init = op(unit, unit)
        is_number && T isa Union && T >: Missing && return reducedim_initarray(A, region, init, Union{Missing,typeof(init)})
        return reducedim_initarray(A, region, init, is_number && init isa T ? T : typeof(init))
    end
end

reducedim_init(f, op::Union{typeof(&),typeof(|)}, A::AbstractArray, region) = reducedim_initarray(A, region, op === (&))

# Meeting an element twice does not change these, so they start from the first slice.
function reducedim_init(f, ::Union{typeof(max),typeof(min)}, A::AbstractArray, region)
    axs = reduced_indices(A, region)
    any(d -> size(A, d) == 0, region) && throw_empty_reduction()
    R = start_with_first!(f, similar(A, reduced_eltype(f, A), axs), A)
    return isconcretetype(nonmissingtype(eltype(R))) ? R : promoted_starts(R)
end

function reducedim_init(f::Twice, ::typeof(widen_bounds), A::AbstractArray, region)
    starts = reducedim_init(f.f, max, A, region)
    return map!(twice(identity), similar(starts, NTuple{2,eltype(starts)}), starts)
end

# Numbers of several types start as one type.
function promoted_starts(R::AbstractArray)
    S = mapfoldl(x -> nonmissingtype(typeof(x)), promote_type, R; init=Union{})
    S <: Real && S !== Union{} || return R
    T = promoted_if_numbers(eltype(R))
    return map!(x -> x isa Real ? S(x) : x, similar(R, S <: T ? T : T >: Missing ? Union{S,Missing} : S), R)
end

function start_with_first!(f, R::AbstractArray, A::AbstractArray)
    check_reducedims(R, A)
    isempty(A) && !isempty(R) && throw_empty_reduction()
    for I in CartesianIndices(R)
        R[I] = f(A[I.I..., ntuple(Returns(1), Val(max(ndims(A) - ndims(R), 0)))...])
    end
    return R
end

reduce_array(f, op, A, dims, init) = mapreducedim!(f, op, reducedim_initarray(A, dims, init), A)
reduce_array(f, op, A, dims, ::_InitialValue) = mapreducedim!(f, op, reducedim_init(f, op, A, dims), A)

function check_reducedims(R::AbstractArray, A::AbstractArray)
    for d in 1:max(ndims(R), ndims(A))
        size(R, d) == 1 || axes(R, d) == axes(A, d) ||
            throw(DimensionMismatch("reduction on array with indices $(axes(A)) with output with indices $(axes(R))"))
    end
end

# How many elements make each result when they lie next to each other; else 0.
function contiguous_run(R::AbstractArray, A::AbstractArray)
    run, kept = 1, false
    for d in 1:ndims(A)
        if size(R, d) != 1
            kept = true
        elseif size(A, d) > 1
            kept && return 0
            run *= size(A, d)
        end
    end
    return run
end

# The element of `R` that the element of `A` at `I` goes to.
reduced_position(axs::Tuple, I::Tuple) = map((axis, i) -> length(axis) == 1 ? first(axis) : i, axs, I)

function mapreducedim!(f, op, R::AbstractArray, A::AbstractArray)
    check_reducedims(R, A)
    isempty(A) && return R
    ndims(A) == 0 && return (R[] = op(R[], f(A[])); R)
    if IndexStyle(A) isa IndexLinear && op isa Addition && (run = contiguous_run(R, A)) > 16
        from = firstindex(A)
        for i in eachindex(R)
            R[i] = op(R[i], mapreduce_impl(f, op, A, from, from + run - 1))
            from += run
        end
        return R
    end
    axs = ntuple(d -> axes(R, d), Val(ndims(A)))
    for J in CartesianIndices(tail(axes(A)))
        reduce_column!(f, op, R, reduced_position(tail(axs), J.I), A, J.I)
    end
    return R
end

function reduce_column!(f, op, R, to::Tuple, A, from::Tuple)
    if size(R, 1) == 1
        result = R[firstindex(R, 1), to...]
        for i in axes(A, 1)
            result = op(result, f(A[i, from...]))
        end
        R[firstindex(R, 1), to...] = result
    else
        for i in axes(A, 1)
            R[i, to...] = op(R[i, to...], f(A[i, from...]))
        end
    end
    return nothing
end

reducedim!(op, R::AbstractArray, A::AbstractArray) = mapreducedim!(identity, op, R, A)

Core.@each (name, op, start) (
    (sum!, add_sum, zero(eltype(R))), (prod!, mul_prod, one(eltype(R))), (any!, |, false), (all!, &, true),
    (count!, count_one, zero(eltype(R))),
) begin
    name(f, R::AbstractArray, A::AbstractArray; init::Bool=true) = mapreducedim!(f, op, init ? fill!(R, start) : R, A)
end

Core.@each (name, op, mapped) ((maximum!, max, f), (minimum!, min, f), (extrema!, widen_bounds, twice(f))) begin
    name(f, R::AbstractArray, A::AbstractArray; init::Bool=true) =
        mapreducedim!(mapped, op, init ? start_with_first!(mapped, R, A) : R, A)
end

Core.@each name (sum!, prod!, any!, all!, count!, maximum!, minimum!, extrema!) begin
    name(R::AbstractArray, A::AbstractArray; init::Bool=true) = name(identity, R, A; init)
end

function find_best_along(is_worse, f, A::AbstractArray, region)
    axs = reduced_indices(A, region)
    return find_best_into!(is_worse, f, similar(A, mapped_eltype(f, A), axs), similar(Array{keytype(A)}, axs), A, true)
end

function find_best_into!(is_worse, f, best::AbstractArray, places::AbstractArray, A::AbstractArray, init::Bool)
    check_reducedims(best, A)
    axes(best) == axes(places) || throw(DimensionMismatch("Find-reduction: outputs must have the same indices"))
    isempty(A) && !isempty(best) && throw(ArgumentError("collection slices must be non-empty"))
    axs = ntuple(d -> axes(best, d), Val(ndims(A)))
    for I in CartesianIndices(A)
        at, x = reduced_position(axs, I.I), f(A[I])
        if (init && at == I.I) || is_worse(best[at...], x)
            best[at...] = x
            places[at...] = A isa AbstractVector ? I[1] : I
        end
    end
    return best, places
end

Core.@each (name, is_worse) ((findmax!, isless), (findmin!, isgreater)) begin
    name(best::AbstractArray, places::AbstractArray, A::AbstractArray; init::Bool=true) =
        find_best_into!(is_worse, identity, best, places, A, init)
end
