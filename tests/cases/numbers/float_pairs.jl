attempt(f, args...) = try repr(f(args...)) catch e; e isa MethodError ? "MethodError" : string(nameof(typeof(e))) end

values = Any[0.0, -0.0, 5.5, -2.0, 0.1f0, Float16(3), Inf, NaN, 2, true, 2^53 + 1, 2.0^53, 1//3]
for f in (+, *, /, div, fld, cld, rem, mod, ==, <, <=, isequal, isless, max, min, copysign, hypot, atan, isapprox)
    for x in values
        println(f, " ", repr(x), ": ", join((attempt(f, x, y) for y in values), " "))
    end
end
