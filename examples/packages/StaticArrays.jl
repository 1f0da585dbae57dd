# Three bodies that chase one another round a figure of eight.
using StaticArrays, LinearAlgebra, Plots

function orbit(steps, dt)
    x = [SA[0.97000436, -0.24308753], SA[-0.97000436, 0.24308753], SA[0.0, 0.0]]
    v = [SA[0.46620369, 0.43236573], SA[0.46620369, 0.43236573], SA[-0.93240737, -0.86473146]]
    return map(1:steps) do _
        for i in 1:3, j in 1:3
            i == j || (v[i] += dt * (x[j] - x[i]) / norm(x[j] - x[i])^3)
        end
        x .+= dt .* v
        copy(x)
    end
end

frames = orbit(2100, 0.001)
display(plot([[x[i][1] for x in frames] for i in 1:3], [[x[i][2] for x in frames] for i in 1:3]; aspect_ratio=1, linewidth=3, legend=false))
