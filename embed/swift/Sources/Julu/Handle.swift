import CJulu

/// A session of the C library, with what its callbacks need. Only `julu_cancel` may be given its pointer
/// from outside the ``Session``'s executor.
final class Handle: @unchecked Sendable {
    private(set) var pointer: OpaquePointer?
    private let onOutput: @Sendable (Output) -> Void
    private var functions: [HostFunction] = []

    init(limits: Limits, artifactTypes: [String], onOutput: @escaping @Sendable (Output) -> Void) throws {
        self.onOutput = onOutput
        guard julu_abi_version() == JULU_ABI_VERSION else {
            throw SessionError.broken("the Julu library has interface \(julu_abi_version())")
        }
        guard limits.seconds ?? 1 > 0, limits.memoryBytes ?? 1 > 0, limits.outputBytes ?? 1 > 0 else {
            throw SessionError.invalidArgument("a limit must be positive")
        }
        var config = JuluConfig()
        config.context = Unmanaged.passUnretained(self).toOpaque()
        config.write = { context, stream, bytes, length in
            let text = String(decoding: UnsafeBufferPointer(start: bytes, count: length), as: UTF8.self)
            object(Handle.self, at: context).onOutput(stream == JULU_STDERR ? .stderr(text) : .stdout(text))
        }
        config.artifact = { context, mime, bytes, length in
            let bytes = Array(UnsafeBufferPointer(start: bytes, count: length))
            object(Handle.self, at: context).onOutput(.artifact(mime: String(cString: mime!), bytes: bytes))
        }
        // It runs on the thread of the task that made the call.
        config.should_cancel = { _ in Task.isCancelled }
        config.time_limit = limits.seconds ?? 0
        config.memory_limit = limits.memoryBytes ?? 0
        config.output_limit = limits.outputBytes ?? 0
        let status = try cString(artifactTypes.joined(separator: ",")).withCString { types in
            config.artifact_types = types
            return julu_new(&config, &pointer)
        }
        try check(status)
    }

    deinit {
        julu_free(pointer)
    }

    func register(_ name: String, _ body: @escaping @Sendable ([Value]) throws -> Value) throws {
        let function = HostFunction(body)
        functions.append(function)
        let call: JuluFunction = { context, args, count, result in
            let args = UnsafeBufferPointer(start: args, count: count).map(\.value)
            return object(HostFunction.self, at: context).call(args, into: &result!.pointee)
        }
        try check(julu_register(pointer, cString(name), call, Unmanaged.passUnretained(function).toOpaque()))
    }

    func check(_ status: JuluStatus) throws {
        switch status {
        case JULU_STATUS_OK, JULU_STATUS_PAUSED: return
        case JULU_STATUS_EXCEPTION:
            var error = JuluError()
            try check(julu_last_error(pointer, &error))
            throw JuliaError(error)
        case JULU_STATUS_EXITED:
            var exitStatus: Int32 = 0
            try check(julu_exit_status(pointer, &exitStatus))
            throw SessionError.exited(status: Int(exitStatus))
        case JULU_STATUS_CANCELLED: throw CancellationError()
        case JULU_STATUS_TIME_LIMIT: throw SessionError.timeLimit
        case JULU_STATUS_OUTPUT_LIMIT: throw SessionError.outputLimit
        case JULU_STATUS_INVALID_VALUE:
            throw SessionError.invalidArgument("a time must be finite and not negative")
        default: throw SessionError.broken("Julu failed with status \(status.rawValue)")
        }
    }
}

private final class HostFunction {
    private let body: ([Value]) throws -> Value
    /// Holds its latest result.
    private var loans = Loans()

    init(_ body: @escaping ([Value]) throws -> Value) {
        self.body = body
    }

    func call(_ args: [Value], into result: inout JuluValue) -> Bool {
        loans = Loans()
        do {
            result = loans.lend(try body(args))
            return true
        } catch {
            result = loans.lend(.text(String(describing: error)))
            return false
        }
    }
}

private func object<T: AnyObject>(_: T.Type, at context: UnsafeMutableRawPointer?) -> T {
    Unmanaged<T>.fromOpaque(context!).takeUnretainedValue()
}

/// Refuses text that C would cut short.
func cString(_ text: String) throws -> String {
    if text.utf8.contains(0) {
        throw SessionError.invalidArgument("code and names cannot hold a NUL character")
    }
    return text
}
