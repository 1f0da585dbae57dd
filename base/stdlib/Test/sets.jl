# Test sets, which collect results.

abstract type AbstractTestSet end

const TESTSET_PRINT_ENABLE = Ref(true)

# The task's open sets, outermost first.
open_sets() = get!(() -> Any[], task_local_storage(), :__BASETESTNEXT__)::Vector{Any}

get_testset() = (sets = open_sets(); isempty(sets) ? FallbackTestSet() : sets[end])
get_testset_depth() = length(open_sets())
push_testset(@nospecialize(set::AbstractTestSet)) = (push!(open_sets(), set); nothing)
pop_testset() = isempty(open_sets()) ? FallbackTestSet() : pop!(open_sets())

@cold report(result) = @lazily record(get_testset(), result)

# Takes the results of tests outside any set.
struct FallbackTestSet <: AbstractTestSet end

struct FallbackTestSetException <: Exception
    msg::String
end

Base.showerror(io::IO, e::FallbackTestSetException, trace; backtrace = true) = print(io, e.msg)

@cold function record(::FallbackTestSet, result::Result)
    result isa Union{Pass,Broken} && return result
    put(stdout, result, "\n")
    throw(FallbackTestSetException("There was an error during testing"))
end

finish(set::FallbackTestSet) = set

# Adds the values of a `@testset let` to its failures.
struct ContextTestSet <: AbstractTestSet
    parent_ts::AbstractTestSet
    context::Any   # pairs of a name and a value
end

record(set::ContextTestSet, result) = record(set.parent_ts, result)

function record(set::ContextTestSet, t::Fail)
    lines = String["$name = $value" for (name, value) in set.context]
    t.context === nothing || push!(lines, t.context)
    context = join(lines, "\n              ")
    return record(set.parent_ts,
        Fail(t.test_type, t.orig_expr, t.data, t.value, context, t.source, t.message_only, t.backtrace))
end

mutable struct DefaultTestSet <: AbstractTestSet
    description::String
    results::Vector{Any}   # all but the passes
    n_passed::Int
    anynonpass::Bool
    verbose::Bool
    showtiming::Bool
    time_start::Float64
    time_end::Union{Nothing,Float64}
    failfast::Bool
    file::Union{Nothing,String}
    rng::Union{Nothing,AbstractRNG}
end

function DefaultTestSet(
    description::AbstractString; verbose::Bool = false, showtiming::Bool = true, failfast = nothing, source = nothing,
    rng = nothing,
)
    parent = get_testset()
    stops = failfast !== nothing ? failfast : parent isa DefaultTestSet ? parent.failfast : is_failfast_by_default()
    file = source === nothing ? nothing : String(source)
    return DefaultTestSet(description, Any[], 0, false, verbose, showtiming, time(), nothing, stops, file, rng)
end

is_failfast_by_default() =
    haskey(ENV, "JULIA_TEST_FAILFAST") && (@lazily Base.get_bool_env("JULIA_TEST_FAILFAST", false)) === true

get_rng(::AbstractTestSet) = nothing
get_rng(set::DefaultTestSet) = set.rng
set_rng!(::AbstractTestSet, rng::AbstractRNG) = rng
set_rng!(set::DefaultTestSet, rng::AbstractRNG) = set.rng = rng

struct FailFastError <: Exception end

record(set::DefaultTestSet, result::Pass) = (set.n_passed += 1; result)
record(set::DefaultTestSet, result::Broken) = (push!(set.results, result); result)
record(set::DefaultTestSet, inner::AbstractTestSet) = push!(set.results, inner)

function record(set::DefaultTestSet, @nospecialize(result::Result); print_result::Bool = TESTSET_PRINT_ENABLE[])
    if print_result
        put(stdout, set.description, ": ", result)
        result isa Error || Base.show_backtrace(stdout, own_frames(backtrace()))
        put(stdout, "\n")
    end
    push!(set.results, result)
    set.failfast && throw(FailFastError())
    return result
end

struct TestSetException <: Exception
    pass::Int
    fail::Int
    error::Int
    broken::Int
    errors_and_fails::Vector{Result}
end

function Base.show(io::IO, e::TestSetException)
    put(io, "Some tests did not pass: ", e.pass, " passed, ", e.fail, " failed, ", e.error, " errored, ", e.broken,
        " broken.")
end

Base.showerror(io::IO, e::TestSetException, trace; backtrace = true) = show(io, e)

function filter_errors(set::DefaultTestSet)
    found = Result[]
    for result in set.results
        result isa DefaultTestSet && append!(found, filter_errors(result))
        result isa Result && !(result isa Broken) && push!(found, result)
    end
    return found
end

function finish(set::DefaultTestSet; print_results::Bool = TESTSET_PRINT_ENABLE[])
    set.time_end = time()
    get_testset_depth() > 0 && return (report(set); set)
    counts = totals(get_test_counts(set))
    print_results && @lazily print_test_results(set)
    has_failures(counts) && throw(TestSetException(counts..., filter_errors(set)))
    return set
end
