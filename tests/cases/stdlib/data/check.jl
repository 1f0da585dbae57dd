# Prints an expression, and then its error, or its value through the case's own `present`.
macro check(code)
    return quote
        print($(string(Base.remove_linenums!(code))), " => ")
        try
            present($(esc(code)))
        catch problem
            showerror(stdout, problem)
        end
        println()
    end
end

print_typed(value) = print(IOContext(stdout, :compact => true), typeof(value), " ", value)
display_compact(value) = show(IOContext(stdout, :compact => true), MIME"text/plain"(), value)
