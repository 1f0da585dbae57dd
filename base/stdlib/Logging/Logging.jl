module Logging

import Base.CoreLogging: AboveMaxLevel, AbstractLogger, BelowMinLevel, ConsoleLogger, Debug, Error, Info, LogLevel,
    NullLogger, SimpleLogger, Warn, catch_exceptions, current_logger, default_logcolor, default_metafmt,
    disable_logging, global_logger, handle_message, min_enabled_level, shouldlog, showvalue, with_logger, @debug,
    @error, @info, @logmsg, @warn

export AboveMaxLevel, AbstractLogger, BelowMinLevel, ConsoleLogger, Debug, Error, Info, LogLevel, NullLogger,
    SimpleLogger, Warn, current_logger, disable_logging, global_logger, with_logger, @debug, @error, @info, @logmsg,
    @warn

end
