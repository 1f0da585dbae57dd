using Test, Random
@testset "outer" showtiming = false verbose = true begin
    @testset "case $i" for i in 1:3
        i == 2 && continue
        @test 0 < i < 4
    end
    @testset "kinds" begin
        @test 1.0 ≈ 1.05 atol = 0.1
        @test_broken error("x")
        @test false skip = true
        @test_throws BoundsError [1][2]
        @test_throws ArgumentError("a") throw(ArgumentError("a"))
        @test_throws r"o+" error("boo")
        @test (@test_logs (:info, "a") (:warn, r"b") (@info "a"; @warn "abc"; 1)) == 1
        @test_warn "w" println(stderr, "w")
        @test (@inferred max(1, 2)) == 2
    end
end
println(@test_throws ErrorException error("a"))

struct Collector <: Test.AbstractTestSet
    description::String
    results::Vector{Any}
end
Collector(description; options...) = Collector(description, [])
Test.record(set::Collector, result) = push!(set.results, result)
Test.finish(set::Collector) = (Test.get_testset_depth() > 0 && Test.record(Test.get_testset(), set); set)
x = 1
collected = @testset Collector "custom" begin
    @test x + 1 == 3
    @test !isapprox(x, 1; rtol = 0.1)
    @test x
    @test_broken true
    @test_throws ArgumentError x
    @testset let y = 2
        @test x == y
    end
    @testset "inner" begin
        error("outside")
    end
end
for result in collected.results
    println(result isa Collector ? result.results[1].test_type : replace(string(result), r" at .*" => ""))
end

Test.TESTSET_PRINT_ENABLE[] = false
try
    @testset begin
        @test true
        @test false
        @testset "inner" begin @test error("x") end
    end
catch e
    println(e, length(e.errors_and_fails))
end

Random.seed!(1)
println(rand(UInt8))
@testset begin
    println(rand(UInt8), " ", rand(UInt8))
    @testset begin println(rand(UInt8)) end
    Random.seed!(2)
    rand(UInt8)
    @testset for i in 1:2; println(rand(UInt8)) end
end
println(rand(UInt8))
