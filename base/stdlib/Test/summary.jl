# Counting results, and the table that a finished set prints.

struct TestCounts
    customized::Bool   # false for a set that does not say what it holds
    passes::Int
    fails::Int
    errors::Int
    broken::Int
    cumulative_passes::Int   # these four are of the inner sets
    cumulative_fails::Int
    cumulative_errors::Int
    cumulative_broken::Int
    duration::String
end

totals(c::TestCounts) = (c.passes + c.cumulative_passes, c.fails + c.cumulative_fails, c.errors + c.cumulative_errors,
    c.broken + c.cumulative_broken)
has_failures(counts::NTuple{4,Int}) = counts[2] + counts[3] > 0

results(::AbstractTestSet) = ()
results(set::DefaultTestSet) = set.results
print_verbose(::AbstractTestSet) = false
print_verbose(set::DefaultTestSet) = set.verbose
format_duration(::AbstractTestSet) = "?s"

function format_duration(set::DefaultTestSet)
    set.time_end === nothing && return ""
    tenths = round(Int, 10 * (set.time_end - set.time_start))
    seconds = string(tenths % 600 ÷ 10, ".", tenths % 10, "s")
    return tenths < 600 ? seconds : string(tenths ÷ 600, "m", tenths % 600 < 100 ? "0" : "", seconds)
end

get_test_counts(set::AbstractTestSet) = TestCounts(false, 0, 0, 0, 0, 0, 0, 0, 0, format_duration(set))

function get_test_counts(set::DefaultTestSet)
    fails = errors = broken = 0
    inner = (0, 0, 0, 0)
    for result in set.results
        if result isa AbstractTestSet
            inner = map(+, inner, totals(get_test_counts(result)::TestCounts))
        else
            result isa Error ? errors += 1 : result isa Broken ? broken += 1 : fails += 1
        end
    end
    counts = TestCounts(true, set.n_passed, fails, errors, broken, inner..., format_duration(set))
    set.anynonpass = has_failures(totals(counts))
    return counts
end

struct Row
    label::String
    counts::TestCounts
    shows_time::Bool
end

@cold function push_rows!(rows::Vector{Row}, set, depth::Int)
    counts = get_test_counts(set)::TestCounts
    push!(rows, Row(Base.blanks(2depth) * set.description::String, counts, !(set isa DefaultTestSet) || set.showtiming))
    has_failures(totals(counts)) || print_verbose(set)::Bool || return rows
    for result in results(set)
        result isa AbstractTestSet && push_rows!(rows, result, depth + 1)
    end
    return rows
end

const COLUMNS = (("Pass", :green), ("Fail", :light_red), ("Error", :light_red), ("Broken", :yellow), ("Total", :cyan))

with_total(row::Row) = (counts = totals(row.counts); (counts..., counts[1] + counts[2] + counts[3] + counts[4]))
right_aligned(text::String, width::Int) = Base.blanks(width - ncodeunits(text)) * text

@cold function print_test_results(set::AbstractTestSet, depth::Int = 0)
    rows = push_rows!(Row[], set, depth)
    top, label_width = rows[1], textwidth("Test Summary:")
    for row in rows
        label_width = max(label_width, textwidth(row.label))
    end
    time_width = max(4, ncodeunits(top.counts.duration))
    for i in 0:length(rows)
        row = rows[max(i, 1)]
        label = i == 0 ? "Test Summary:" : row.label
        put(stdout, label, Base.blanks(label_width - textwidth(label)), " | ")
        for k in 1:5
            (title, color), whole, count = COLUMNS[k], with_total(top)[k], with_total(row)[k]
            whole > 0 || k == 5 || continue
            known, unknown = count > 0 || k == 5 ? string(count) : "", k == 5 ? "?" : "x"
            text = i == 0 ? title : row.counts.customized ? known : unknown
            heading(stdout, right_aligned(text, max(ncodeunits(title), ncodeunits(string(whole)))) * "  ", color)
        end
        put(stdout, top.shows_time ? right_aligned(i == 0 ? "Time" : row.counts.duration, time_width) : "", "\n")
    end
    rng = get_rng(set)
    has_failures(totals(top.counts)) && rng !== nothing && put(stdout, "RNG of the outermost testset: ", rng, "\n")
    return nothing
end

function print_test_errors(set::DefaultTestSet)
    for result in set.results
        result isa DefaultTestSet && print_test_errors(result)
        result isa Union{Fail,Error} && put(stdout, "Error in testset ", set.description, ":\n", result, "\n")
    end
end
