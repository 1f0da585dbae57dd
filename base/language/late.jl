# The part of this area that needs the other areas while it loads.

Core.include(Base, "modules.jl")
Core.include(Base, "including.jl")
Core.include(Base, "meta.jl")
Core.include(Base, "enums.jl")
Core.include(Base, "conveniences.jl")
Core.include(Base, "cartesian.jl")
Core.include(Base, "docs.jl")
Core.include(Base, "deepcopy.jl")
Core.include(Base, "memory.jl")
Core.include(Base, "summarysize.jl")
Core.include(Base, "backtraces.jl")
Core.include(Base, "lowered.jl")
Core.include(Base, "typed.jl")
Core.include(Base, "unsupported.jl")
Core.include(Base, "compiler.jl")

export Docs, Enum, GC, HTML, Meta, StackTraces, Text, WeakRef, C_NULL, Cstring, Cwstring, Ptr,
    __precompile__, backtrace, catch_backtrace, cglobal, code_lowered, code_typed, current_exceptions,
    deepcopy, evalfile, finalize, finalizer, fullname, include_string, names, stacktrace,
    __has_internal_change, arrayref, arrayset, arraysize, const_arrayref,
    VecElement, include_dependency, pathof, pkgdir, pkgversion,
    pointer, pointer_from_objref, unsafe_load, unsafe_modify!, unsafe_pointer_to_objref, unsafe_replace!,
    unsafe_store!, unsafe_string, unsafe_swap!, unsafe_wrap,
    @__DIR__, @ccall, @cfunction, @deprecate, @enum, @html_str, @invoke, @invokelatest, @kwdef, @main, @show,
    @something, @text_str, @threadcall, @world
