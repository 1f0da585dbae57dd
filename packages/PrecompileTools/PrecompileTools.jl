# Many packages depend on this one. Its workloads run only during precompilation, which Julu never does.
module PrecompileTools

export @compile_workload, @recompile_invalidations, @setup_workload

macro setup_workload(workload::Expr) end
macro compile_workload(workload::Expr) end

macro recompile_invalidations(code)
    return :(Core.eval($__module__, $(QuoteNode(code))))
end

end
