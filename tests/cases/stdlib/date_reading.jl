# Reading dates at the edges of each kind of field.

using Dates

function attempt(f)
    try
        println(f())
    catch e
        println(typeof(e))
    end
end

for text in ("2024-02-29", "2023-02-29", "-0044-03-15", "+2024-1-2", "2024", "2024-", "2024-+1-02", "-", "2024/01/02", "2024-01-02x", "é")
    attempt(() -> Date(text))
    attempt(() -> tryparse(Date, text))
end

for (text, layout) in (
    ("20240315", "yyyymmdd"), ("2024031", "yyyymmdd"), ("202", "yyyymmdd"), ("15 March 2024", "d U y"), ("Fri, 15 Mar 2024", "e, d u y"),
    ("2024年3月15日", "y年m月d日"), ("2024 -- 3", "y -- m"), ("2024 - 3", "y -- m"), ("1/2/2024 1:05 PM", "m/d/y I:M p"),
    ("2024-1-2 3:4:5.67", "y-m-d H:M:S.s"), ("0000000000000000000002024", "y"),
)
    attempt(() -> DateTime(text, layout))
end

# One layout in two languages, and more layouts than are kept.
names = ["m$(Char('a' + i))x" for i in 0:11]
other = Dates.DateLocale(names, names, fill("day", 7), fill("day", 7))
println(Dates.format(Date(2024, 3, 1), "U y"), " ", Dates.format(Date(2024, 3, 1), "U y"; locale = other))
println(Date("mcx 2024", "U y"; locale = other), " ", Date("March 2024", "U y"))
println(all(n -> Date("2024" * "-"^n * "3", "y" * "-"^n * "m") == Date(2024, 3), 1:200))
println(Hour(1) + Minute(5) + Hour(2) + Year(1), " ", canonicalize(Second(100_000)))
