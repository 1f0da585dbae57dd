# Derivatives, gradients, Jacobians and Hessians.

# `f!(y, x)` as a function that returns its output. The values are left in `y`.
function returning(f!, y::AbstractArray, ::AbstractConfig{T}) where {T}
    return function (x)
        duals = copyto!(similar(y, promote_type(eltype(y), eltype(x))), y)
        f!(duals, x)
        map!(d -> value(T, d), y, duals)
        return duals
    end
end

deliver!(out::AbstractArray, y, slope) = length(out) == length(slope) ? copyto!(out, slope) :
    throw(DimensionMismatch("the result has $(length(out)) elements, but the derivative has $(length(slope))"))
deliver!(out::DiffResult, y, slope) = DiffResults.derivative!(DiffResults.value!(out, y), slope)

function value_and_derivative(f, x::Real, ::Type{T}) where {T}
    y = f(Dual{T}(x, one(x)))
    return map(d -> value(T, d), y), map(d -> partials(T, d, 1), y)
end

derivative(f, x::Real) = value_and_derivative(f, x, typeof(Tag(f, typeof(x))))[2]
derivative!(out, f, x::Real) = deliver!(out, value_and_derivative(f, x, typeof(Tag(f, typeof(x))))...)
derivative(f, x::AbstractArray) =
    throw(DimensionMismatch("derivative(f, x) expects that x is a real number. Perhaps you meant gradient(f, x)?"))
derivative(f, x::Complex) = throw(DimensionMismatch("derivative(f, x) expects that x is a real number (does not support Wirtinger derivatives). Separate real and imaginary parts of the input."))

function derivative(f!, y::AbstractArray, x::Real, cfg::DerivativeConfig{T}=DerivativeConfig(f!, y, x), check=Val(true)) where {T}
    check_tag(cfg, f!, x, check)
    return value_and_derivative(returning(f!, y, cfg), x, T)[2]
end
derivative!(out, f!, y::AbstractArray, x::Real, options...) = deliver!(out, y, derivative(f!, y, x, options...))

# `x` as duals, whose partials are with respect to the `N` elements after the first `skipped`.
function seeded(x::AbstractArray, skipped::Int, ::AbstractConfig{T,<:Any,N}) where {T,N}
    V = isconcretetype(eltype(x)) ? eltype(x) : mapreduce(typeof, promote_type, x)
    duals = similar(Array{Dual{T,V,N}}, size(x))
    for (i, element) in enumerate(x)
        duals[i] = Dual{T,V,N}(convert(V, element), Partials{N,V}(ntuple(j -> V(i == skipped + j), Val(N))))
    end
    return shaped_like(duals, x)
end

# The value of `f`, and its partials with a row for each output.
function sweep(f, x::AbstractArray, cfg::AbstractConfig{T,<:Any,N}) where {T,N}
    Base.require_one_based_indexing(x)
    n = length(x)
    n == 0 || 0 < N <= n || throw(ArgumentError("chunk size cannot be greater than ForwardDiff.structural_length(x) ($N > $n)"))
    y = f(seeded(x, 0, cfg))
    values = map(d -> value(T, d), y)
    slopes = Matrix{eltype(values)}(undef, length(y), n)
    for skipped in 0:max(N, 1):n-1
        skipped > 0 && (y = f(seeded(x, skipped, cfg)))
        for j in 1:min(N, n - skipped), (i, d) in enumerate(y)
            slopes[i, skipped+j] = partials(T, d, j)
        end
    end
    return values, slopes
end

function value_and_gradient(f, x, cfg)
    y, slopes = sweep(f, x, cfg)
    y isa Real || throw(DimensionMismatch("gradient(f, x) expects that f(x) is a real number. Perhaps you meant jacobian(f, x)?"))
    return y, shaped_like(reshape(slopes, size(x)), x)
end

function value_and_jacobian(f, x, cfg)
    y, slopes = sweep(f, x, cfg)
    y isa AbstractArray || throw(DimensionMismatch("jacobian(f, x) expects that f(x) is an array. Perhaps you meant gradient(f, x)?"))
    return y, shaped_like(slopes, y, x)
end

gradient(f, x::Real) = throw(DimensionMismatch("gradient(f, x) expects that x is an array. Perhaps you meant derivative(f, x)?"))
jacobian(f, x::Real) = throw(DimensionMismatch("jacobian(f, x) expects that x is an array. Perhaps you meant derivative(f, x)?"))

gradient(f, x::AbstractArray, cfg::GradientConfig=GradientConfig(f, x), check=Val(true)) =
    (check_tag(cfg, f, x, check); value_and_gradient(f, x, cfg)[2])
gradient!(out, f, x::AbstractArray, cfg::GradientConfig=GradientConfig(f, x), check=Val(true)) =
    (check_tag(cfg, f, x, check); deliver!(out, value_and_gradient(f, x, cfg)...))

jacobian(f, x::AbstractArray, cfg::JacobianConfig=JacobianConfig(f, x), check=Val(true)) =
    (check_tag(cfg, f, x, check); value_and_jacobian(f, x, cfg)[2])
jacobian!(out, f, x::AbstractArray, cfg::JacobianConfig=JacobianConfig(f, x), check=Val(true)) =
    (check_tag(cfg, f, x, check); deliver!(out, value_and_jacobian(f, x, cfg)...))
jacobian(f!, y::AbstractArray, x::AbstractArray, cfg::JacobianConfig=JacobianConfig(f!, y, x), check=Val(true)) =
    (check_tag(cfg, f!, x, check); value_and_jacobian(returning(f!, y, cfg), x, cfg)[2])
jacobian!(out, f!, y::AbstractArray, x::AbstractArray, cfg::JacobianConfig=JacobianConfig(f!, y, x), check=Val(true)) =
    deliver!(out, y, jacobian(f!, y, x, cfg, check))

# The inner level carries one partial: N² of them in each number would take far longer to compile than to run.
gradient_and_hessian(f, x, cfg) =
    value_and_jacobian(z -> gradient(f, z, GradientConfig(f, z, Chunk{1}())), x, cfg)

hessian(f, x::AbstractArray, cfg::HessianConfig=HessianConfig(f, x), check=Val(true)) =
    (check_tag(cfg, f, x, check); gradient_and_hessian(f, x, cfg)[2])

function hessian!(out, f, x::AbstractArray, cfg::HessianConfig=HessianConfig(f, x), check=Val(true))
    check_tag(cfg, f, x, check)
    slope, curvature = gradient_and_hessian(f, x, cfg)
    return out isa DiffResult ? DiffResults.hessian!(deliver!(out, f(x), slope), curvature) : deliver!(out, slope, curvature)
end
