package julu

import kotlin.time.Duration

/** Time and output are counted afresh for each evaluation or call. Past [memoryBytes], allocation throws in Julia. */
public data class Limits(
    val time: Duration? = null,
    val memoryBytes: Long? = null,
    val outputBytes: Long? = null,
) {
    init {
        require(time == null || (time.isPositive() && time.isFinite())) {
            "a time limit must be positive and finite"
        }
        require(listOfNotNull(memoryBytes, outputBytes).all { it > 0 }) { "a limit must be positive" }
    }
}

public sealed interface Output

/** What the code printed. */
public data class Printed(val text: String, val isStderr: Boolean) : Output

/** A plot, a picture or rich text. */
public class Artifact(public val mime: String, public val bytes: ByteArray) : Output

/** The index in the text of the word at its end, and what could replace that word. */
public data class Completions(val start: Int, val candidates: List<String>)

/** Lines and columns count from 1. Only a syntax error has a column. */
public data class Location(val file: String, val line: Int, val column: Int?)

public data class Frame(val function: String, val file: String, val line: Int, val isInlined: Boolean)

/** Why there is no result. The session can be used after any of these. */
public sealed class JuluException(override val message: String) : RuntimeException(message)

/**
 * The code threw.
 *
 * @property report The message with its stack trace, as Julia prints them.
 * @property location The syntax error, or the innermost line of the program's own code.
 * @property trace Innermost first.
 */
public class JuliaException(
    public val typeName: String,
    message: String,
    public val report: String,
    public val location: Location?,
    public val trace: List<Frame>,
) : JuluException(message)

public class ExitException(public val status: Int) : JuluException("the code exited with status $status")

public class CancelledException : JuluException("the code was cancelled")

public class TimeLimitException : JuluException("the code ran past its time limit")

public class OutputLimitException : JuluException("the code wrote more than its output limit")
