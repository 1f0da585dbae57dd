package julu

/** The statuses of `julu.h`, in the order of their numbers. */
internal enum class Status {
    OK,
    PAUSED,
    EXCEPTION,
    EXITED,
    CANCELLED,
    TIME_LIMIT,
    OUTPUT_LIMIT,
    NULL_POINTER,
    INVALID_UTF8,
    INVALID_VALUE,
    BUSY,
    BROKEN,
}

/**
 * The Kotlin half of `julu_jni.c`. Each of its functions returns a status, and adds what else it gives to
 * [results]. An exception from a callback cancels the code, and is thrown when the function returns.
 */
internal class Native(private val onOutput: (Output) -> Unit, private val isClosing: () -> Boolean) {
    val results: ArrayDeque<Any?> = ArrayDeque()
    val functions: MutableList<(List<Any?>) -> Any?> = mutableListOf()

    external fun create(artifactTypes: ByteArray, seconds: Double, memory: Long, output: Long): Int

    external fun free(session: Long)

    external fun cancel(session: Long)

    external fun evaluate(session: Long, code: ByteArray): Int

    external fun runScript(session: Long, code: ByteArray, name: ByteArray): Int

    external fun runCompiled(session: Long, program: ByteArray): Int

    external fun begin(session: Long, code: ByteArray): Int

    external fun resume(session: Long, seconds: Double): Int

    external fun call(session: Long, name: ByteArray, args: Array<Wire>): Int

    external fun register(session: Long, name: ByteArray, number: Int): Int

    external fun complete(session: Long, text: ByteArray): Int

    external fun isComplete(session: Long, code: ByteArray): Int

    external fun seed(session: Long, seed: Long): Int

    external fun reset(session: Long): Int

    private fun give(result: Wire) = results.addLast(result.toValue())

    private fun write(isStderr: Boolean, bytes: ByteArray) =
        onOutput(Printed(bytes.decodeToString(), isStderr))

    private fun artifact(mime: ByteArray, bytes: ByteArray) = onOutput(Artifact(mime.decodeToString(), bytes))

    private fun shouldCancel(): Boolean =
        if (Thread.interrupted()) throw InterruptedException() else isClosing()

    private fun callFunction(number: Int, args: Array<Wire>): Wire = try {
        wireOf(functions[number](args.map(Wire::toValue)))
    } catch (error: InterruptedException) {
        throw error
    } catch (error: Exception) {
        wireOf(error.message ?: error.toString()).apply { isError = true }
    }

    companion object {
        init {
            System.loadLibrary("julu_jni")
        }
    }
}
