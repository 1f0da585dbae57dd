# Names that Base does not export and Julu's own code has no use for, but that packages rely on.

Core.include(Base, "traits.jl")
Core.include(Base, "arrays.jl")
Core.include(Base, "tuples.jl")
Core.include(Base, "numbers.jl")
Core.include(Base, "language.jl")
Core.include(Base, "terminal.jl")

public @assume_effects, @constprop, @locals, @propagate_inbounds, AbstractPipe, BufferStream, Checked, CodeUnits,
    Filesystem, Fix, Fix1, Fix2, Generator, IteratorEltype, IteratorSize, LogRange, OneTo, Pairs, PipeEndpoint, TTY,
    UUID, active_project, cconvert, checked_length, depwarn, dup, elsize, escape_raw_string, exit_on_sigint, front,
    get_extension, has_offset_axes, identify_package, isambiguous, isbinaryoperator, isdone, isexported, isexpr,
    isidentifier, isoperator, ispublic, issingletontype, isunaryoperator, link_pipe!, load_path, locate_package,
    moduleroot, notnothing, operator_associativity, operator_precedence, remove_linenums!, rename,
    require_one_based_indexing, reseteof, rest, shell_escape, shell_escape_posixly, shell_escape_wincmd, shell_split,
    split_rest, summarysize, tail, text_colors, to_index, unsafe_convert, vect
