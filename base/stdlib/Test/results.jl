# The outcomes of single tests.

abstract type Result end

struct Pass <: Result
    test_type::Symbol
    orig_expr::Any
    data::Any
    value::Any
    source::Union{Nothing,LineNumberNode}
    message_only::Bool
end

struct Fail <: Result
    test_type::Symbol
    orig_expr::String
    data::Union{Nothing,String}
    value::String
    context::Union{Nothing,String}
    source::LineNumberNode
    message_only::Bool
    backtrace::Union{Nothing,String}
end

struct Error <: Result
    test_type::Symbol
    orig_expr::String
    value::String
    backtrace::String
    source::LineNumberNode
end

struct Broken <: Result
    test_type::Symbol
    orig_expr::Any
end

place(source::LineNumberNode) = "$(something(source.file, :none)):$(source.line)"
limited_text(@nospecialize(f), @nospecialize(args...)) = Base.written(f, Base.io_with(devnull, :limit, true), args...)

# The frames of the program itself.
own_frames(trace) = filter(frame -> !startswith(String(frame.file), "base/stdlib/Test/"), trace)

# The exception that is being handled, with its trace.
current_error_text() = limited_text(Base.show_exception_stack,
    [(e, own_frames(trace)) for (e, trace) in current_exceptions()])

@cold function caught_error(kind::Symbol, expression, e, source::LineNumberNode)
    return Error(kind, string(expression), limited_text(show, e), current_error_text(), source)
end

@cold heading(io, text::String, color::Symbol) =
    Base.io_flag(io, :color) ? (@lazily printstyled(io, text; bold = true, color)) : put(io, text)

@cold function Base.show(io::IO, t::Pass)
    heading(io, "Test Passed", :green)
    t.test_type === :test_throws || return
    t.message_only ? put(io, "\n     Message: ", t.value) : put(io, "\n      Thrown: ", typeof(t.value))
end

@cold function Base.show(io::IO, t::Fail)
    heading(io, "Test Failed", Base.error_color())
    put(io, " at ", place(t.source), "\n  Expression: ", t.orig_expr, "\n")
    if t.test_type === :test
        t.data === nothing || t.data == t.orig_expr || put(io, "   Evaluated: ", t.data, "\n")
        t.context === nothing || put(io, "     Context: ", t.context, "\n")
        return
    end
    put(io, "    Expected: ", t.data, "\n")
    t.test_type === :test_throws_nothing && return put(io, "  No exception thrown\n")
    put(io, t.message_only ? "     Message: " : "      Thrown: ", t.value, "\n")
    t.backtrace === nothing || put(io, Base.indented(t.backtrace, "      "), "\n")
    return
end

@cold function Base.show(io::IO, t::Error)
    heading(io, "Error During Test", Base.error_color())
    put(io, " at ", place(t.source), "\n")
    if t.test_type === :test_nonbool
        put(io, "  Expression evaluated to non-Boolean\n  Expression: ", t.orig_expr, "\n       Value: ", t.value)
    elseif t.test_type === :test_unbroken
        put(io, " Unexpected Pass\n Expression: ", t.orig_expr,
            "\n Got correct result, please change to @test if no longer broken.\n")
    elseif t.test_type === :nontest_error
        put(io, "  Got exception outside of a @test\n", Base.indented(t.backtrace, "  "))
    else
        put(io, "  Test threw exception\n  Expression: ", t.orig_expr, "\n", Base.indented(t.backtrace, "  "))
    end
end

@cold function Base.show(io::IO, t::Broken)
    heading(io, "Test Broken", Base.warn_color())
    put(io, "\n", t.test_type === :skipped ? "  Skipped: " : "  Expression: ", t.orig_expr)
end
