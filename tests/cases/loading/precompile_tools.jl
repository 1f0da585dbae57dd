# The expected text follows the package's manual: workloads run only during precompilation.
using PrecompileTools

@setup_workload begin
    println("setting up")
    @compile_workload println("working")
end
@recompile_invalidations begin
    using Statistics
end
println(mean([1, 2]))
