# Derivatives that the user did not supply.

function scheme(autodiff)
    (autodiff isa AutoForwardDiff || autodiff in (:forward, true)) && return :duals
    (autodiff isa AutoFiniteDiff || autodiff in (:central, :finite, false)) && return :central
    return autodiff === :finiteforward ? :one_sided : throw(ArgumentError("unsupported autodiff value $(repr(autodiff))"))
end

step_size(x, root::Int) = eps(real(typeof(x)))^(one(real(x)) / root) * max(1, abs(x))

# `f` with the `i`th element of `point` moved by `h`.
function nudged(f, point, i, h)
    original = point[i]
    point[i] = original + h
    y = f(point)
    point[i] = original
    return y
end

function finite_slope(f, point, i, direction, centre)
    h = step_size(point[i], centre === nothing ? 3 : 2)
    above = nudged(f, point, i, h * direction)
    return centre === nothing ? (above - nudged(f, point, i, -h * direction)) / 2h : (above - centre) / h
end

function finite_gradient!(G, f, x, is_central::Bool)
    point, centre = copy(x), is_central ? nothing : f(x)
    for i in eachindex(x)
        G[i] = finite_slope(f, point, i, 1, centre)
        eltype(x) <: Complex && (G[i] += im * finite_slope(f, point, i, im, centre))
    end
    return G
end

function finite_jacobian!(J, f!, F, x, is_central::Bool)
    f = z -> (y = similar(F); f!(y, z); vec(y))
    point, centre = copy(x), is_central ? nothing : f(x)
    for i in eachindex(x)
        J[:, i] = finite_slope(f, point, i, 1, centre)
    end
    return J
end

function finite_hessian!(H, f, x)
    point = copy(x)
    for j in eachindex(x), i in 1:j
        h, k = step_size(x[i], 4), step_size(x[j], 4)
        across(z) = nudged(f, z, i, h) - nudged(f, z, i, -h)
        H[i, j] = H[j, i] = (nudged(across, point, j, k) - nudged(across, point, j, -k)) / (4h * k)
    end
    return H
end

function gradient_of(f, autodiff)
    method = scheme(autodiff)
    return method === :duals ? (G, x) -> ForwardDiff.gradient!(G, f, x) : (G, x) -> finite_gradient!(G, f, x, method === :central)
end

function jacobian_of(f!, F, autodiff)
    method = scheme(autodiff)
    return method === :duals ? (J, x) -> ForwardDiff.jacobian!(J, f!, similar(F), x) : (J, x) -> finite_jacobian!(J, f!, F, x, method === :central)
end

hessian_of(f, autodiff) = scheme(autodiff) === :duals ? (H, x) -> ForwardDiff.hessian!(H, f, x) : (H, x) -> finite_hessian!(H, f, x)
