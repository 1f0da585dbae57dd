package julu

import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.withLock
import kotlin.time.Duration
import kotlin.time.DurationUnit

/**
 * One Julia process. Any thread may use it, and calls take turns. They block, and interrupting the thread
 * cancels the code, so from a coroutine: `runInterruptible(Dispatchers.IO) { session.evaluate(code) }`.
 *
 * Values are null, [Boolean], numbers, strings, and arrays or lists of numbers or of strings. An empty list
 * is one of strings. From Julia come [Long], [Double], [LongArray], [DoubleArray] and lists of [String].
 *
 * @param artifactTypes `display` sends a value as an [Artifact], in the first of these that it can be shown in.
 * @param onOutput Runs on the calling thread. If it throws, the code is cancelled and the call throws the same.
 */
public class Session(
    limits: Limits = Limits(),
    artifactTypes: List<String> = emptyList(),
    onOutput: (Output) -> Unit = {},
) : AutoCloseable {
    @Volatile private var isClosed: Boolean = false
    private val native: Native = Native(onOutput) { isClosed }
    private val turn: ReentrantLock = ReentrantLock(true)

    /** Freed only with both [turn] and the monitor of [native] held. */
    private var handle: Long = 0

    init {
        val types = cString(artifactTypes.joinToString(","))
        val seconds = limits.time?.toDouble(DurationUnit.SECONDS) ?: 0.0
        handle =
            perform { create(types, seconds, limits.memoryBytes ?: 0, limits.outputBytes ?: 0) }[0] as Long
    }

    /** Runs code as the prompt does, and gives what that would show of its value. */
    public fun evaluate(code: String): String = perform { evaluate(handle, cString(code)) }[0] as String

    /** Runs code as a program, with the scope rules of a file. Errors call the file [name]. */
    public fun runScript(code: String, name: String = "script.jl") {
        perform { runScript(handle, cString(code), cString(name)) }
    }

    /** As [runScript], for the contents of a `.jir` file from `julu --compile`. */
    public fun runCompiled(program: ByteArray) {
        perform { runCompiled(handle, program) }
    }

    /** Readies code for [resume]. Whatever else runs code cancels it. */
    public fun begin(code: String) {
        perform { begin(handle, cString(code)) }
    }

    /** Runs what was begun for about this long. Gives what [evaluate] would, or null if there is more to do. */
    public fun resume(slice: Duration): String? =
        perform { resume(handle, slice.toDouble(DurationUnit.SECONDS)) }.firstOrNull() as String?

    /** Calls a function of `Main`, or with a name such as `A.f`, one of a module there. */
    public fun call(name: String, vararg args: Any?): Any? =
        perform { call(handle, cString(name), args.map(::wireOf).toTypedArray()) }[0]

    /** Makes [name] a function of `Main`. An [Exception] from [function] becomes an `ErrorException` in Julia. */
    public fun register(name: String, function: (args: List<Any?>) -> Any?) {
        perform {
            functions += function
            register(handle, cString(name), functions.lastIndex)
        }
    }

    public fun complete(text: String): Completions {
        val bytes = cString(text)
        val (start, candidates) = perform { complete(handle, bytes) }
        val before = bytes.decodeToString(0, (start as Long).toInt())
        return Completions(before.length, (candidates as List<*>).map { it as String })
    }

    /** Whether a prompt should run the code now: it parses, or no more lines could make it. */
    public fun isComplete(code: String): Boolean = perform { isComplete(handle, cString(code)) }[0] != 0L

    /** As `Random.seed!`. */
    public fun seed(seed: Long) {
        perform { seed(handle, seed) }
    }

    /** Forgets everything but the registered functions. */
    public fun reset() {
        perform { reset(handle) }
    }

    /** Stops the code that is running or paused, if any. It does not wait its turn. */
    public fun cancel(): Unit = synchronized(native) { native.cancel(handle) }

    /** Cancels, and frees the session, which the garbage collector does not. */
    override fun close() {
        refuseCallback()
        isClosed = true
        turn.withLock {
            synchronized(native) {
                native.free(handle)
                handle = 0
            }
        }
    }

    private fun refuseCallback() = check(!turn.isHeldByCurrentThread) {
        "a session cannot be used from its own callback"
    }

    private fun perform(work: Native.() -> Int): List<Any?> {
        refuseCallback()
        turn.lockInterruptibly()
        try {
            check(!isClosed) { "the session is closed" }
            val status = Status.entries[native.work()]
            return if (status <=
                Status.PAUSED
            ) {
                native.results.toList()
            } else {
                throw failure(status, native.results)
            }
        } finally {
            native.results.clear()
            turn.unlock()
        }
    }
}

private fun failure(status: Status, results: ArrayDeque<Any?>): Exception {
    fun text(): String = results.removeFirst() as String

    fun number(): Int = (results.removeFirst() as Long).toInt()

    return when (status) {
        Status.EXCEPTION -> {
            val location = Location(text(), number(), number().takeIf { it > 0 }).takeIf { it.line > 0 }
            val trace = List(number()) { Frame(text(), text(), number(), number() != 0) }
            JuliaException(text(), text(), text(), location, trace)
        }

        Status.EXITED -> ExitException(number())

        Status.CANCELLED -> CancelledException()

        Status.TIME_LIMIT -> TimeLimitException()

        Status.OUTPUT_LIMIT -> OutputLimitException()

        Status.INVALID_VALUE -> IllegalArgumentException("a time must be finite and not negative")

        else -> IllegalStateException("Julu failed: $status")
    }
}
