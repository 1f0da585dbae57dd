# Collocation at three Radau points, of order 5 (Hairer and Wanner, section IV.8).

tableau(::RadauIIA5) = hermite_tableau(4, true)

function stepper(::RadauIIA5, it)
    nodes = [(4 - √6) / 10, (4 + √6) / 10, 1.0]
    # The changes of state at the nodes give the coefficients of a cubic, and so its slopes: at 0, and at the nodes.
    slopes = [j * c^(j - 1) for c in [0.0; nodes], j in 1:3] / [c^j for c in nodes, j in 1:3]
    return () -> radau_step!(it, nodes, slopes[1, :], slopes[2:4, :])
end

function radau_step!(it::ODEIntegrator{T}, nodes::Vector{Float64}, at_start::Vector{Float64}, at_nodes::Matrix{Float64}) where {T}
    n, J = length(it.state), jacobian(it)
    M = T[it.f.mass_matrix[i, j] for i in 1:n, j in 1:n]
    factors = factorised!(kron(Matrix{T}(I, 3, 3), J), kron(at_nodes, M), inv(it.dt))
    factors === nothing && return Inf
    Z, F = zeros(T, n, 3), zeros(T, n, 3)
    for _ in 1:(it.opts.adaptive ? 8 : 100)
        for i in 1:3
            F[:, i] = slope!(it.scratch, it, it.state + Z[:, i], it.t + nodes[i] * it.dt)
        end
        change = reshape(ldiv!(factors, vec(F - M * Z * transpose(at_nodes) / it.dt)), n, 3)
        Z += change
        map!(+, it.trial, it.state, Z[:, 3])
        size = maximum(i -> scaled_norm(it, change[:, i]), 1:3)
        isfinite(size) || break
        size < 1e-3 || continue
        first_slope = Z * at_start / it.dt
        finish_step!(it, first_slope, slope!(it.trial_slope, it, it.trial, it.t + it.dt))
        set_increment!(it, 3, Z * at_nodes[3, :], 1.0)
        # The cubic's defect at the start, with its stiff parts damped. 3.64 is the real eigenvalue of `at_nodes`.
        damping = factorised!(J, M, 3.637834252744496 / it.dt)
        return damping === nothing ? Inf : scaled_norm(it, ldiv!(damping, it.slope - M * first_slope)) * it.opts.adaptive
    end
    return Inf
end
