# Julia leaves the order of hash tables open, so their elements are shown sorted.
shown(x) = x isa Union{Dict,IdDict,Set,IdSet,Base.KeySet} ? join(sort!([repr(y) for y in x]), ", ") : repr(x)

# Prints the type and value of an expression, or its error.
macro case(ex)
    return quote
        try
            x = $(esc(ex))
            println(typeof(x), " ", shown(x))
        catch e
            println(e isa MethodError ? "MethodError" : first(split(sprint(showerror, e), '\n')))
        end
    end
end
