# Exact derivatives of ordinary code, loops included.
using ForwardDiff

function babylonian_root(x)
    root = x
    for _ in 1:10
        root = (root + x / root) / 2
    end
    return root
end

println("The slope of √x at 4: ", ForwardDiff.derivative(babylonian_root, 4.0))
saddle(v) = v[1]^2 * v[2] - v[2]^3
println("Gradient: ", ForwardDiff.gradient(saddle, [1.0, 2.0]))
display(ForwardDiff.hessian(saddle, [1.0, 2.0]))
