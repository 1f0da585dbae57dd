import CJulu
import Dispatch

/// Time and output are counted afresh for each evaluation or call.
public struct Limits: Sendable {
    public var seconds: Double?
    /// Past it, allocation throws Julia's `OutOfMemoryError`.
    public var memoryBytes: Int?
    public var outputBytes: Int?

    public init(seconds: Double? = nil, memoryBytes: Int? = nil, outputBytes: Int? = nil) {
        (self.seconds, self.memoryBytes, self.outputBytes) = (seconds, memoryBytes, outputBytes)
    }
}

public enum Output: Equatable, Sendable {
    case stdout(String)
    case stderr(String)
    /// A plot, a picture or rich text.
    case artifact(mime: String, bytes: [UInt8])
}

/// One Julia process. Cancelling the task that made a call stops its code, with a `CancellationError`.
public actor Session {
    private let handle: Handle
    private let executor = QueueExecutor()

    public nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

    /// - Parameters:
    ///   - artifactTypes: `display` sends a value as an artifact, in the first of these that it can be shown in.
    ///   - onOutput: Runs on the session's own queue, as registered functions do.
    public init(
        limits: Limits = Limits(), artifactTypes: [String] = [],
        onOutput: @escaping @Sendable (Output) -> Void = { _ in }
    ) throws {
        handle = try Handle(limits: limits, artifactTypes: artifactTypes, onOutput: onOutput)
    }

    /// Runs code as the prompt does, and gives what that would show of its value.
    @discardableResult
    public func evaluate(_ code: String) throws -> String {
        var shown: UnsafePointer<CChar>?
        try perform { julu_evaluate($0, try cString(code), &shown) }
        return String(cString: shown!)
    }

    /// Runs code as a program, with the scope rules of a file. Errors call the file `name`.
    public func runScript(_ code: String, name: String = "script.jl") throws {
        try perform { julu_run_script($0, try cString(code), try cString(name)) }
    }

    /// As ``runScript(_:name:)``, for the contents of a `.jir` file from `julu --compile`.
    public func runCompiled(_ program: some Sequence<UInt8> & Sendable) throws {
        let bytes = Array(program)
        try perform { julu_run_compiled($0, bytes, bytes.count) }
    }

    /// Readies code for ``resume(seconds:)``. Whatever else runs code cancels it.
    public func begin(_ code: String) throws {
        try perform { julu_begin($0, try cString(code)) }
    }

    /// Runs what was begun for about this long. Gives what ``evaluate(_:)`` would, or nil if there is more to do.
    public func resume(seconds: Double) throws -> String? {
        var shown: UnsafePointer<CChar>?
        try perform { julu_resume($0, seconds, &shown) }
        return shown.map { String(cString: $0) }
    }

    /// Calls a function of `Main`, or with a name such as `A.f`, one of a module there.
    @discardableResult
    public func call(_ name: String, _ args: [Value] = []) throws -> Value {
        var result = JuluValue()
        let loans = Loans()
        try perform { julu_call($0, try cString(name), args.map(loans.lend), args.count, &result) }
        withExtendedLifetime(loans) {}
        return result.value
    }

    /// Makes `name` a function of `Main`. What `body` throws becomes an `ErrorException` in Julia.
    public func register(_ name: String, _ body: @escaping @Sendable ([Value]) throws -> Value) throws {
        try handle.register(name, body)
    }

    /// Where the word at the end of the text starts, and what could replace that word.
    public func complete(_ text: String) throws -> (start: String.Index, candidates: [String]) {
        var (start, candidates) = (0, JuluValue())
        try perform { julu_complete($0, try cString(text), &start, &candidates) }
        return (text.utf8.index(text.startIndex, offsetBy: start), candidates.texts)
    }

    /// Whether a prompt should run the code now: it parses, or no more lines could make it.
    public func isComplete(_ code: String) throws -> Bool {
        var isComplete = false
        try perform { julu_is_complete($0, try cString(code), &isComplete) }
        return isComplete
    }

    /// As `Random.seed!`.
    public func seed(_ seed: Int) throws {
        try perform { julu_seed($0, Int64(seed)) }
    }

    /// Forgets everything but the registered functions.
    public func reset() throws {
        try perform { julu_reset($0) }
    }

    /// Stops the code that is running or paused, if any.
    public nonisolated func cancel() {
        julu_cancel(handle.pointer)
    }

    private func perform(_ work: (OpaquePointer?) throws -> JuluStatus) throws {
        try Task.checkCancellation()
        try handle.check(work(handle.pointer))
    }
}

/// Calls block, which the threads that tasks share must not.
private final class QueueExecutor: SerialExecutor, @unchecked Sendable {
    private let queue = DispatchQueue(label: "julu")

    func enqueue(_ job: UnownedJob) {
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func asUnownedSerialExecutor() -> UnownedSerialExecutor {
        UnownedSerialExecutor(ordinary: self)
    }
}
