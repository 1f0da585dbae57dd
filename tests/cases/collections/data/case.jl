# `@case ex` prints the value and type of `ex`, or what it throws.
report(x) = println(repr(x), " :: ", typeof(x))
report(e::MethodError) = println("MethodError")
report(e::Exception) = println(strip(sprint(showerror, e)))

macro case(ex)
    return :(report(try $(esc(ex)) catch e; e end))
end
