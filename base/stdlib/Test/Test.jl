module Test

using Base: @cold, @lazily, isexpr, put
using Base.CoreLogging: AbstractLogger, Info, LogLevel, with_logger
using Base.RandomCore: AbstractRNG, default_rng, get_tls_seed

export GenericArray, GenericDict, GenericOrder, GenericSet, GenericString, LogRecord, TestLogger, TestSetException,
    detect_ambiguities, detect_unbound_args, @inferred, @test, @test_broken, @test_deprecated, @test_logs, @test_nowarn,
    @test_skip, @test_throws, @test_warn, @testset

Core.include(Test, "results.jl")
Core.include(Test, "sets.jl")
Core.include(Test, "summary.jl")
Core.include(Test, "testset_macro.jl")
Core.include(Test, "assertions.jl")
Core.include(Test, "logs.jl")
Core.include(Test, "generic.jl")

Core.@each f (detect_ambiguities, detect_unbound_args) begin
    f(modules...; options...) =
        Core.throw_unsupported("Test.$(nameof(f))", "Julu does not search whole modules for faulty methods")
end

end
