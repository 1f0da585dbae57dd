attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
using Dates, InteractiveUtils
d, t = Date(2020, 1, 31), DateTime(2020, 1, 31, 13, 2, 3, 40)
println((d, t, Time(t), Day(1)), [d], " ", d, " ", t, " ", Time(t), " ", Date(-5), " ", Day(1) + Hour(-2) + Year(3))
println(d + Month(1), " ", Date(2014, 1, 29) + Day(1) + Month(1), " ", t - DateTime(2020), " ", Time(23) + Hour(2))
println(collect(d:Month(1):Date(2020, 4)), length(d:Week(1):Date(2021)), Date(2020, 3, 31) in d:Month(1):Date(2021), isempty(d:Day(1):d - Day(1)))
println(canonicalize(Millisecond(123456789012)), "; ", canonicalize(Day(-1) + Second(1)), "; ", Day(1) / Hour(1), Year(1) == Month(12))
println([week(Date(y)) for y in 2004:2010], dayname(d), monthabbr(d), dayofyear(Date(2020, 12, 31)), all(n -> Dates.value(Date(yearmonthday(n)...)) == n, -800:97:800_000))
println(floor(t, Hour(5)), " ", ceil(d, Month), " ", round(t, Minute(15)), " ", floor(d, Week), " ", lastdayofquarter(d), " ", tolast(d, Monday; of = Year))
println(Dates.format(t, "yy Y m u U dd e E I:MM p S.s \\y"), " ", datetime2unix(t), " ", unix2datetime(1.5))
println(Date("20200102", "yyyymmdd"), " ", Date("jan 5", dateformat"u d"), " ", Time("1:02pm", "I:MMp"), " ", DateTime("2020-01-02T03"), " ", tryparse(Date, "2020-13-01"))
for bad in (() -> Date(2021, 2, 29), () -> Date("2020/01/02"), () -> Date("2020-01-02x"), () -> DateTime("2020-01-02 03"), () -> Day(Hour(1)), () -> d + Hour(1))
    attempt(bad)
end
Dates.LOCALES["short"] = Dates.DateLocale(string.('a':'l'), string.('A':'L'), string.(1:7), string.(1:7))
println(monthname(d; locale = "short"), Date("c 2020", "U y"; locale = "short"))
println(subtypes(Period), supertypes(Day), (@which d + Day(1)).name)
