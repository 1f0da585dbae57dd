# Personal finance: exact money, a mortgage schedule on business days, bonds and options.
using Dates, Printf, Statistics

struct Money <: Number
    cents::Int64
end
Money(; dollars) = Money(round(Int, 100dollars, RoundNearestTiesAway))

import Base: +, -, *, /, <, isless, zero, show
for op in (:+, :-)
    @eval $op(a::Money, b::Money) = Money($op(a.cents, b.cents))
end
-(a::Money) = Money(-a.cents)
*(a::Money, r::Real) = Money(round(Int, a.cents * r))
*(r::Real, a::Money) = a * r
/(a::Money, b::Money) = a.cents // b.cents
isless(a::Money, b::Money) = isless(a.cents, b.cents)
zero(::Type{Money}) = Money(0)

function show(io::IO, m::Money)
    whole, cents = divrem(abs(m.cents), 100)
    grouped = replace(string(whole), r"(?<=\d)(?=(\d{3})+$)" => ",")
    print(io, m.cents < 0 ? "-\$" : "\$", grouped, '.', lpad(cents, 2, '0'))
end

is_holiday(d) = monthday(d) in ((1, 1), (7, 4), (12, 25)) ||
    month(d) == November && dayofweek(d) == Thursday && dayofweekofmonth(d) == 4
is_business_day(d) = dayofweek(d) ∉ (Sat, Sun) && !is_holiday(d)

function modified_following(d)
    later = tonext(is_business_day, d; same=true)
    month(later) == month(d) ? later : toprev(is_business_day, d)
end

function amortize(principal::Money, rate, first_due::Date, n)
    r = rate / 12
    payment = principal * (r / (1 - (1 + r)^-n))
    balance = principal
    [begin
         interest = balance * r
         repaid = k == n ? balance : min(payment - interest, balance)
         balance -= repaid
         (; due=modified_following(first_due + Month(k - 1)), interest, repaid, balance)
     end for k in 1:n]
end

schedule = amortize(Money(dollars=245_000), 0.0575, Date("2027-01-31"), 180)
foreach(println, schedule[[1, 2, end]])
for row in schedule[5:8]
    @printf("%s %-9s %12s %12s %14s\n", row.due, dayname(row.due), row.interest, row.repaid, row.balance)
end
println("interest paid: ", sum(row.interest for row in schedule))
crossover = findfirst(row -> row.repaid > row.interest, schedule)
println("principal leads from ", monthname(schedule[crossover].due), " ", year(schedule[crossover].due))
println("term: ", canonicalize(schedule[end].due - schedule[1].due))
println("share of the first payment: ", schedule[1].interest / (schedule[1].interest + schedule[1].repaid))
by_quarter = [sum(r.interest for r in schedule if year(r.due) == y && quarterofyear(r.due) == q) for y in 2027:2029, q in 1:4]
display(by_quarter)
println(sum(by_quarter, dims=2), " ", cumsum(by_quarter[1, :]), " ", maximum(by_quarter))
gaps = diff(getfield.(schedule, :due))
println(extrema(gaps), " ", sort(unique(gaps)), " ", round(mean(Dates.value, gaps), digits=3))

function secant(f, a, b; tol=1e-12, maxiter=50)
    for _ in 1:maxiter
        a, b = b, b - f(b) * (b - a) / (f(b) - f(a))
        abs(b - a) < tol && return b
    end
    error("no convergence after $maxiter steps")
end

settlement = Date(2027, 3, 15)
coupons = reverse(Date(2031, 8, 31):-Month(6):settlement)
flows = [d => 2.25 + 100(d == last(coupons)) for d in coupons]
years(d) = (d - settlement) / Day(365)
price(y) = sum(amount / (1 + y / 2)^2years(d) for (d, amount) in flows)
yield = secant(y -> price(y) - 97.4, 0.01, 0.1)
duration = -(price(yield + 1e-6) - price(yield - 1e-6)) / 2e-6 / price(yield)
println(coupons, " has ", length(coupons), " coupons")
display(first(flows, 3))
@printf "yield %.4f%%, modified duration %.3f\n" 100yield duration

function binomial_tree(payoff, S, r, σ, T, steps; american=false)
    Δt = T / steps
    up = exp(σ * √Δt)
    q = (exp(r * Δt) - 1 / up) / (up - 1 / up)
    value = payoff.(S .* up .^ (-steps:2:steps))
    for n in steps-1:-1:0
        value = exp(-r * Δt) .* (q .* value[2:end] .+ (1 - q) .* value[begin:end-1])
        american && map!(max, value, value, payoff.(S .* up .^ (-n:2:n)))
    end
    only(value)
end

put(K) = S -> max(K - S, 0)
for K in 90:10:110
    prices = (binomial_tree(put(K), 100, 0.05, 0.2, 1, 60; american) for american in (false, true))
    @printf("strike %3d: European %7.4f, American %7.4f\n", K, prices...)
end
try
    Date(2027, 2, 29)
catch e
    showerror(stdout, e); println()
end
