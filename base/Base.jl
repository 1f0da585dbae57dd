using Core.Intrinsics
import Core: convert, ifelse as builtin_ifelse, invokelatest, @doc, @inline, @noinline, @nospecialize,
    @int128_str, @uint128_str, @big_str, @cmd

# This comes first because `Core.include` is a call to it.
getproperty(m::Module, name::Symbol) = getglobal(m, name)

Core.include(Base, "language/language.jl")
Core.include(Base, "numbers/numbers.jl")
Core.include(Base, "text/types.jl")
Core.include(Base, "collections/collections.jl")
Core.include(Base, "containers/containers.jl")
Core.include(Base, "text/text.jl")
Core.include(Base, "display/display.jl")
Core.include(Base, "system/system.jl")

# What needs every area at load time.
Core.include(Base, "language/late.jl")
Core.include(Base, "numbers/late.jl")
Core.include(Base, "collections/late.jl")
Core.include(Base, "text/late.jl")
Core.include(Base, "display/late.jl")
Core.include(Base, "interfaces/interfaces.jl")

Core._init_module(Main)
