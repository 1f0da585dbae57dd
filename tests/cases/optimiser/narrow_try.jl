# A `try` whose usual path cannot throw protects only the statements that can.
check(i) = i % 3 == 0 ? throw(ArgumentError("three")) : i
@noinline risky(i) = i == 8 ? error("eight") : -i

function tally(v, n)
    total, reached, log = 0, 0, String[]
    for i in 1:n
        try
            reached = 10i
            total += 12 ÷ (i % 5)
            reached += 1
            i == 2 && continue
            total += check(i) + (i > 6 ? risky(i) : v[i])
            i == 11 && break
            reached += 1
        catch e
            push!(log, "$(nameof(typeof(e))) at $reached with $total")
        finally
            total += 100
        end
    end
    return total, reached, log
end
foreach(println, tally([1, 2, 3], 20))

function nested(x)
    try
        try
            x < 0 && throw(DomainError(x))
            return x == 0 ? error("zero") : x
        catch e
            e isa DomainError || rethrow()
            x < -5 && error("far")
            return length(current_exceptions())
        end
    catch e
        return (e.msg, length(current_exceptions()))
    end
end
println(map(nested, (3, 0, -1, -9)), " ", length(current_exceptions()))
