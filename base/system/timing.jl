# Clocks, and measuring code.

export time, time_ns, @allocated, @allocations, @elapsed, @lock_conflicts, @showtime, @time, @timed, @timev

time() = native(:clock, Float64)
monotonic_ns() = native(:monotonic_ns, Int)
time_ns() = monotonic_ns() % UInt64
gc_live_bytes() = native(:heap_bytes, Int)

struct GC_Diff
    allocd::Int64
    malloc::Int64
    realloc::Int64
    poolalloc::Int64
    bigalloc::Int64
    freecall::Int64
    total_time::Int64
    pause::Int64
    full_sweep::Int64
end

gc_alloc_count(diff::GC_Diff) = diff.malloc + diff.realloc + diff.poolalloc + diff.bigalloc

# Counting slows every allocation, so it is on only while something is measured. Both give the
# bytes and the allocations so far.
const OPEN_MEASUREMENTS = Ref(0)

start_counting() = native(:count_allocations, Tuple{Int,Int}, (OPEN_MEASUREMENTS[] += 1) > 0)
stop_counting() = native(:count_allocations, Tuple{Int,Int}, (OPEN_MEASUREMENTS[] -= 1) > 0)

macro elapsed(ex)
    return quote
        local start = monotonic_ns()
        $(esc(ex))
        (monotonic_ns() - start) / 1e9
    end
end

# Unlike `try`, this makes no scope, so `ex` can assign to the caller's variables.
finally_tree(body, cleanup) = Expr(:tryfinally, body, cleanup)

function allocations_of(which::Int, f::F, args::Vararg{Any,N}) where {F,N}
    before, after = start_counting(), (0, 0)
    try
        f(args...)
    finally
        after = stop_counting()
    end
    return after[which] - before[which]
end

is_plain_call(ex) = isexpr(ex, :call) && !startswith(string(ex.args[1]), '.') &&
    !any(arg -> arg isa Expr, ex.args[2:end])

# A plain call is measured without the dispatch that finds its method.
function allocation_tree(ex, which::Int)
    is_plain_call(ex) && return Expr(:call, allocations_of, which, map(esc, ex.args)...)
    return quote
        local after
        local before = start_counting()
        $(finally_tree(esc(ex), :(after = stop_counting())))
        after[$which] - before[$which]
    end
end

macro allocated(ex)
    return allocation_tree(ex, 1)
end

macro allocations(ex)
    return allocation_tree(ex, 2)
end

macro lock_conflicts(ex)
    return :(local before = SCHEDULER.lock_conflicts; $(esc(ex)); SCHEDULER.lock_conflicts - before)
end

macro timed(ex)
    return quote
        local after, stop
        local conflicts = SCHEDULER.lock_conflicts
        local before = start_counting()
        local start = monotonic_ns()
        local value = $(finally_tree(esc(ex), :(stop = monotonic_ns(); after = stop_counting())))
        measurement(value, stop - start, after[1] - before[1], after[2] - before[2],
            SCHEDULER.lock_conflicts - conflicts)
    end
end

function measurement(value, nanoseconds::Int, bytes::Int, count::Int, lock_conflicts::Int)
    gcstats = GC_Diff(bytes, 0, 0, count, 0, 0, 0, 0, 0)
    return (; value, time = nanoseconds / 1e9, bytes, gctime = 0.0, gcstats, lock_conflicts, compile_time = 0.0,
        recompile_time = 0.0)
end

function reported_tree(label, ex, is_verbose::Bool)
    return quote
        local measured = @timed $(esc(ex))
        Core.opaque(report_time)($(esc(label)), measured.time, measured.gcstats, $is_verbose)
        measured.value
    end
end

Core.@each (name, is_verbose) ((var"@time", false), (var"@timev", true)) begin
    name(::LineNumberNode, ::Module, ex) = reported_tree(nothing, ex, is_verbose)
    name(::LineNumberNode, ::Module, label, ex) = reported_tree(label, ex, is_verbose)
end

macro showtime(ex)
    return reported_tree(sprint(show_unquoted, ex), ex, false)
end

# A non-negative number with this many decimals.
function fixed_point(x::Real, places::Int)
    whole, part = divrem(round(Int, x * 10^places), 10^places)
    return places == 0 ? string(whole) : string(whole, ".", string(part; pad = places))
end

# The largest unit that `n` exceeds, and `n` in that unit.
function scaled_count(n::Integer, step::Int, units::Tuple)
    power = 0
    while power < length(units) - 1 && n > step^(power + 1)
        power += 1
    end
    return n / step^power, units[power + 1], power > 0
end

function format_bytes(bytes::Integer; binary::Bool = true)
    units = binary ? ("byte", "KiB", "MiB", "GiB", "TiB", "PiB") : ("byte", "kB", "MB", "GB", "TB", "PB")
    amount, unit, is_scaled = scaled_count(bytes, binary ? 1024 : 1000, units)
    return is_scaled ? "$(fixed_point(amount, 3)) $unit" : counted_noun(Int(bytes), "byte", "bytes")
end

function report_time(@nospecialize(label), seconds::Float64, stats::GC_Diff, is_verbose::Bool)
    elapsed, count = fixed_point(seconds, 6), gc_alloc_count(stats)
    put(stdout, label === nothing ? lpad(elapsed, 10) : "$label: $elapsed", " seconds")
    if count > 0
        amount, unit, is_scaled = scaled_count(count, 1000, ("", "k", "M", "G", "T"))
        allocations = is_scaled ? "$(fixed_point(amount, 2)) $unit allocations" :
            counted_noun(count, "allocation", "allocations")
        put(stdout, " (", allocations, ": ", format_bytes(stats.allocd), ")")
    end
    put(stdout, "\n")
    is_verbose && put(stdout, "elapsed time (ns):  ", seconds * 1e9, "\nbytes allocated:    ", stats.allocd,
        "\npool allocs:        ", count, "\n")
    return nothing
end
