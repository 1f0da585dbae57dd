# Values as text, or else their errors.
attempt(f, args...) = try repr(f(args...)) catch e; e isa MethodError ? "MethodError" : string(nameof(typeof(e))) end
macro each(expressions...)
    Expr(:block, map(expressions) do ex
        :(println(try repr($(esc(ex))) catch e; e isa MethodError ? "MethodError" : sprint(showerror, e) end))
    end...)
end
