import CJulu

/// The code threw.
public struct JuliaError: Error, Equatable, CustomStringConvertible {
    /// Lines and columns count from 1. Only a syntax error has a column.
    public struct Location: Equatable, Sendable {
        public let file: String
        public let line: Int
        public let column: Int?
    }

    public struct Frame: Equatable, Sendable {
        public let function: String
        public let file: String
        public let line: Int
        public let isInlined: Bool
    }

    public let typeName: String
    public let message: String
    /// The message with its stack trace, as Julia prints them.
    public let report: String
    /// The syntax error, or the innermost line of the program's own code.
    public let location: Location?
    /// Innermost first.
    public let trace: [Frame]

    public var description: String { message }

    init(_ error: JuluError) {
        typeName = String(cString: error.type_name)
        message = String(cString: error.message)
        report = String(cString: error.report)
        let column = error.column == 0 ? nil : Int(error.column)
        location =
            error.line == 0
            ? nil : Location(file: String(cString: error.file), line: Int(error.line), column: column)
        trace = UnsafeBufferPointer(start: error.frames, count: error.frame_count).map {
            Frame(
                function: String(cString: $0.function), file: String(cString: $0.file), line: Int($0.line),
                isInlined: $0.is_inlined)
        }
    }
}

/// Why there is no result, besides a ``JuliaError`` or a `CancellationError`.
public enum SessionError: Error, Equatable {
    /// The code called `exit`.
    case exited(status: Int)
    case timeLimit
    case outputLimit
    case invalidArgument(String)
    /// The session cannot be used, as it can after any other error.
    case broken(String)
}
