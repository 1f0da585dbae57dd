# The logging macros and the loggers. The Logging library exports the rest of this module.

module CoreLogging

using Base: @lazily, isexpr
using Base.ScopedValues: ScopedValue, with

export @debug, @error, @info, @warn

Core.include(CoreLogging, "loggers.jl")
Core.include(CoreLogging, "macros.jl")
Core.include(CoreLogging, "console.jl")

global default_logger::AbstractLogger = ConsoleLogger()

end

using .CoreLogging
export @debug, @error, @info, @warn
