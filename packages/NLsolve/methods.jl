# Each method makes a function from a point and its residual to the next such pair.

moved(x, step) = x + reshape(step, size(x))

# A singular Jacobian gets the least-squares step of least norm.
function newton_step(J, r)
    try
        return -(J \ r)
    catch e
        e isa SingularException || rethrow()
        return -(pinv(Matrix(J)) * r)
    end
end

# The point along `step` that the search chooses for half the squared residual.
function searched(system, x, r, step, slope, linesearch)
    if !(linesearch isa Static)
        ϕ(α) = sum(abs2, residual(system, moved(x, α * step))) / 2
        ϕdϕ(α) = (y = moved(x, α * step); F = residual(system, y); (sum(abs2, F) / 2, real(dot(F, jacobian!(system, y) * step))))
        step = step * linesearch(ϕ, α -> ϕdϕ(α)[2], ϕdϕ, one(slope), sum(abs2, r) / 2, slope)[1]
    end
    next = moved(x, step)
    return next, residual(system, next)
end

# Rank-one updates of a first Jacobian, which is computed afresh when a step does not help.
function broyden(system, _)
    J = nothing
    return function (x, r)
        is_fresh = J === nothing
        is_fresh && (J = Matrix(jacobian!(system, x)))
        step = newton_step(J, r)
        next, F = searched(system, x, r, step, real(dot(r, J * step)), is_fresh ? BackTracking() : Static())
        change = vec(next - x)
        is_better = norm(F) < norm(r)
        J = is_better ? J + (F - r - J * change) * change' / sum(abs2, change) : nothing
        return is_better ? (next, F) : nothing
    end
end

function newton(system, _; linsolve=nothing, linesearch=Static())
    return function (x, r)
        J = jacobian!(system, x)
        step = linsolve === nothing ? newton_step(J, r) : (p = similar(r); linsolve(p, J, r); -p)
        return searched(system, x, r, step, real(dot(r, J * step)), linesearch)
    end
end

# Powell's step: along the path from the Cauchy point to Newton's, as far as the scaled radius allows.
function dogleg(J, r, scales, radius)
    full = newton_step(J, r)
    norm(scales .* full) <= radius && return full
    descent = -(J' * r) ./ scales .^ 2
    slope = norm(scales .* descent)
    cauchy = descent * (slope / norm(J * descent))^2
    norm(scales .* cauchy) >= radius && return descent * (radius / slope)
    start, leg = scales .* cauchy, scales .* (full - cauchy)
    a, b, c = sum(abs2, leg), real(dot(start, leg)), sum(abs2, start) - radius^2
    return cauchy + (full - cauchy) * ((sqrt(b^2 - a * c) - b) / a)
end

function trust_region(system, x0; factor=1, autoscale=true)
    scales = ones(real(eltype(x0)), length(x0))
    radius = J = nothing
    return function (x, r)
        if J === nothing
            J = jacobian!(system, x)
            sizes = [norm(J[:, i]) for i in axes(J, 2)]
            autoscale && (scales .= radius === nothing ? ifelse.(iszero.(sizes), 1, sizes) : max.(scales ./ 10, sizes))
        end
        if radius === nothing
            radius = factor * (iszero(x) ? one(eltype(scales)) : norm(scales .* vec(x)))
        end
        step = dogleg(J, r, scales, radius)
        next = moved(x, step)
        trial = residual(system, next)
        gain = (sum(abs2, r) - sum(abs2, trial)) / (sum(abs2, r) - sum(abs2, r + J * step))
        reach = 2norm(scales .* step)
        radius = gain >= 0.9 ? reach : gain >= 0.5 ? max(radius, reach) : gain >= 0.1 ? radius : radius / 2
        gain > 1e-4 || return nothing
        J = nothing
        return next, trial
    end
end

function anderson(system, x0; m=10, beta=1, aa_start=1, droptol=1e10)
    images, residuals = Vector{eltype(x0)}[], Vector{eltype(x0)}[]
    differences(history) = stack(diff(history))
    iteration = 0
    return function (x, r)
        iteration += 1
        image = vec(x) + beta * r
        push!(images, image)
        push!(residuals, r)
        depth = iteration > aa_start ? min(m, length(x)) : 0
        while length(images) > depth + 1 || length(images) > 1 && !(cond(differences(residuals)) <= droptol)
            popfirst!(images)
            popfirst!(residuals)
        end
        next = reshape(length(images) > 1 ? image + differences(images) * newton_step(differences(residuals), r) : image, size(x))
        return next, residual(system, next)
    end
end
