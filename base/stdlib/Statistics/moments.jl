# Means, variances and standard deviations.

# Terms take the type of the mean before they are added, so that integers cannot overflow.
promoted_to(model::T, x::S) where {T,S} = convert(promote_type(T, S), x)

mean(itr) = mean(identity, itr)

function mean(f, itr)
    next = iterate(itr)
    if next === nothing
        Base.IteratorEltype(itr) isa Base.HasEltype ||
            throw(ArgumentError("reducing over an empty collection of unknown element type is not allowed."))
        return Base.mapreduce_empty(f, +, eltype(itr)) / 0
    end
    total, count = Base.reduce_first(+, f(next[1]) / 1), 1
    while (next = iterate(itr, next[2])) !== nothing
        total += promoted_to(total, f(next[1]))
        count += 1
    end
    return total / count
end

function mean(f::Number, itr::Number)
    applicable(f, itr) && return f(itr) / 1
    throw(ArgumentError("mean(f, itr) requires a function and an iterable.\nPerhaps you meant mean(($f, $itr))?"))
end

mean(A::AbstractArray; dims=:) = mean(identity, A; dims)
mean(r::AbstractRange{T}) where {T<:Real} = isempty(r) ? zero(T) / 0 : first(r) / 2 + last(r) / 2

reduced_count(A::AbstractArray, dims) = dims isa Colon ? length(A) : prod(Int[size(A, d) for d in unique(dims)])

# Floats that lie in an array are added in Base's order for arrays, which decides the last bits.
function sum_terms(f, A::AbstractArray, dims)
    is_float = Core._return_type(f, Tuple{eltype(A)}) === Float64
    return is_float && A isa Array ? sum(map(f, A); dims) : sum(f, A; dims)
end

function mean(f, A::AbstractArray; dims=:)
    isempty(A) && return sum(f, A; dims) / 0
    model = f(first(A)) / 1
    total = f === identity && eltype(A) === typeof(model) ? sum(A; dims) : sum_terms(x -> promoted_to(model, f(x)), A, dims)
    return dims isa Colon ? total / length(A) : total ./= reduced_count(A, dims)
end

function mean!(R::AbstractArray, A::AbstractArray)
    sum!(R, A)
    return R .*= max(1, length(R)) // length(A)
end

sum_products(x::AbstractVector, y::AbstractVector) = sum(x .* conj.(y))
sum_products(x::Vector{Float64}, y::Vector{Float64}) = Core.native(:sum_products, Float64, copy(x).store, copy(y).store)

squared(x) = x isa AbstractArray ? abs2.(x) : abs2(x)
root(x) = x isa AbstractArray ? sqrt.(x) : sqrt(x)
undefined_variance(T) = oftype(abs2(zero(T)) / 2, NaN)

var(itr; corrected::Bool=true, mean=nothing) = mean === nothing ? running_variance(itr, corrected) : varm(itr, mean; corrected)

# Welford's method, which reads each element once.
function running_variance(itr, corrected::Bool)
    next = iterate(itr)
    next === nothing && return undefined_variance(eltype(itr))
    centre, count = next[1] / 1, 1
    spread = real(zero(centre))
    while (next = iterate(itr, next[2])) !== nothing
        x = next[1]
        count += 1
        moved = centre + (x - centre) / count
        spread += real.(conj.(x - centre) .* (x - moved))
        centre = moved
    end
    return spread / (count - corrected)
end

function varm(itr, centre; corrected::Bool=true)
    spread, count = nothing, 0
    for x in itr
        spread = spread === nothing ? squared(x - centre) : spread + squared(x - centre)
        count += 1
    end
    return spread === nothing ? undefined_variance(eltype(itr)) : spread / (count - corrected)
end

function var(A::AbstractArray; corrected::Bool=true, mean=nothing, dims=:)
    return varm(A, mean === nothing ? Statistics.mean(A; dims) : mean; corrected, dims)
end

function varm(A::AbstractArray, centre; corrected::Bool=true, dims=:)
    if dims isa Colon
        isempty(A) && return undefined_variance(eltype(A))
        spread = centre isa Number ? sum(abs2, map(x -> x - centre, A)) : sum(x -> squared(x - centre), A)
        return spread / (length(A) - corrected)
    end
    deviations = A .- centre
    is_by_column = dims == 1 && deviations isa Matrix{Float64}
    spread = is_by_column ? mapslices(v -> sum_products(v, v), deviations; dims) : sum(squared.(deviations); dims) / 1
    return isempty(A) ? fill!(spread, NaN) : spread .* (1 // (reduced_count(A, dims) - corrected))
end

function var(r::AbstractRange; corrected::Bool=true, mean=nothing, dims=:)
    dims isa Colon && mean === nothing || return var(collect(r); corrected, mean, dims)
    n = length(r)
    variance = abs2(step(r)) * (n + 1) * (corrected ? n : n - 1) / 12
    return n <= corrected ? oftype(variance, NaN) : variance
end

std(itr; kw...) = root(var(itr; kw...))
stdm(itr, centre; kw...) = root(varm(itr, centre; kw...))
