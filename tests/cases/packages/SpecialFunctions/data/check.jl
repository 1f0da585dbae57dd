# Each case is a tuple of arguments and the expected value.
function check(name, f, cases)
    misses = [(args, f(args...)) for (args, expected) in cases if !isapprox(f(args...), expected; rtol=2e-13)]
    println(name, ": ", isempty(misses) ? "ok" : misses)
end
