# What needs types that are defined after this area.

@cold function show(io::IO, frame::StackFrame)
    show_frame_call(io, frame)
    put(io, " at ", basename(String(frame.file)), ":", frame.line, frame.inlined ? " [inlined]" : "")
end

@cold function show(io::IO, ::PlainText, stack::ExceptionStack)
    put(io, length(stack), "-element ExceptionStack", isempty(stack) ? "" : ":\n")
    show_exception_stack(io, stack)
end

@cold show(io::IO, stack::ExceptionStack) = show_plain(io, stack)

@cold function display_error(io::IO, stack::ExceptionStack)
    printstyled(io, "ERROR: "; bold = true, color = error_color())
    show_exception_stack(io_with(io, :limit, true), stack)
    put(io, "\n")
end

@cold display_error(stack::ExceptionStack) = display_error(stderr, stack)

@cold function show(io::IO, bc::Broadcast.Broadcasted{Style}) where {Style}
    print(io, Broadcast.Broadcasted)
    bc.axes === nothing || Style <: Union{Broadcast.Style{Tuple},Broadcast.AbstractArrayStyle{0}} || print(io, "{", Style, "}")
    print(io, "(", bc.f, ", ", bc.args, ")")
end
