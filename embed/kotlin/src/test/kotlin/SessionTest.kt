// A plain program, so that it needs nothing but the Kotlin compiler's own libraries.

import julu.Artifact
import julu.CancelledException
import julu.Completions
import julu.ExitException
import julu.JuliaException
import julu.Limits
import julu.Location
import julu.Output
import julu.OutputLimitException
import julu.Printed
import julu.Session
import julu.TimeLimitException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.runInterruptible
import kotlinx.coroutines.withTimeoutOrNull
import java.io.File
import java.util.Objects
import kotlin.concurrent.thread
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes

private fun evaluatesAndStreams() {
    val seen = mutableListOf<Output>()
    Session(artifactTypes = listOf("text/html"), onOutput = seen::add).use { julia ->
        assertEquals(
            "1//2",
            julia.evaluate("""x = 2; print("🦊"); display(HTML("<b>")); print(stderr, x); x // 4"""),
        )
        val described = seen.map { if (it is Artifact) "${it.mime} ${it.bytes.decodeToString()}" else it }
        assertEquals(listOf(Printed("🦊", false), "text/html <b>", Printed("2", true)), described)
        julia.runScript("name = @__FILE__", "mine.jl")
        assertEquals("\"mine.jl\"", julia.evaluate("name"))
        assertEquals(Completions(7, listOf("uppercasefirst")), julia.complete("\"🦊\" * uppercasef"))
        assertEquals(listOf(false, true), listOf("if true", "1").map(julia::isComplete))
        julia.runCompiled(File("tests/jir/version_1.jir").readBytes())
        assertEquals(4L, julia.call("twice", 2))
        julia.reset()
        julia.seed(1)
        assertEquals("(false, 0.07336635446929285)", julia.evaluate("@isdefined(x), rand()"))
    }
}

private fun exchangesValues(julia: Session) {
    julia.register("echo") { it.single() }
    val lists = listOf(longArrayOf(1, -2), doubleArrayOf(), doubleArrayOf(0.5), List(5000) { "é$it" })
    for (value in listOf(null, true, Long.MIN_VALUE, Double.NaN, "🦊\u0000") + lists) {
        assertTrue(Objects.deepEquals(value, julia.call("echo", value)), "$value")
    }
    assertEquals(listOf(1.5, 3L), listOf(listOf(1, 0.5), intArrayOf(1, 2)).map { julia.call("sum", it) })
    assertEquals("50005000", julia.evaluate("sum(echo, 1:10_000)"))
    assertFailsWith<IllegalArgumentException> { julia.call("echo", 1.toBigDecimal()) }
    assertFailsWith<IllegalArgumentException> { julia.evaluate("1\u0000+ 1") }
    assertEquals("\"List is empty.\"", julia.evaluate("try echo() catch e; e.msg end"))
    julia.register("nested") { julia.evaluate("1") }
    assertTrue("own callback" in assertFailsWith<JuliaException> { julia.call("nested") }.message)
    Session().use { other ->
        julia.register("elsewhere") { other.evaluate(it.single() as String) }
        assertEquals("\"24\"", julia.evaluate("""elsewhere("1 + 1") * elsewhere("2 + 2")"""))
    }
}

private fun reportsErrors(julia: Session) {
    val error = assertFailsWith<JuliaException> { julia.evaluate("\nf() = error(\"no\")\nf()") }
    assertEquals(
        listOf("ErrorException", "no", Location("In[1]", 2, null)),
        listOf(error.typeName, error.message, error.location),
    )
    assertTrue("Stacktrace" in error.report && error.trace.any { it.function == "f" && it.line == 2 })
    assertEquals(6, assertFailsWith<JuliaException> { julia.evaluate("(2, 3]") }.location?.column)
    assertEquals(3, assertFailsWith<ExitException> { julia.evaluate("exit(3)") }.status)
}

private fun stops(julia: Session) {
    julia.begin("while true end")
    assertNull(julia.resume(1.milliseconds))
    thread(block = julia::cancel)
    assertFailsWith<CancelledException> { julia.resume(1.minutes) }
    julia.begin("1 + 1")
    assertEquals("2", julia.resume(1.minutes))
    runBlocking {
        assertNull(
            withTimeoutOrNull(100) {
                runInterruptible(Dispatchers.IO) { julia.evaluate("while true end") }
            },
        )
    }
    julia.register("close_soon") { thread(block = julia::close).name }
    assertFailsWith<CancelledException> { julia.evaluate("close_soon(); while true end") }
    assertFailsWith<IllegalStateException> { julia.evaluate("1") }
    Session { throw ArithmeticException() }.use {
        assertFailsWith<ArithmeticException> { it.evaluate("while true print(1) end") }
        assertEquals("1", it.evaluate("1"))
    }
}

private fun keepsToLimits() {
    Session(Limits(memoryBytes = 32L shl 20, outputBytes = 10)).use {
        assertFailsWith<OutputLimitException> { it.evaluate("while true print(1) end") }
        assertEquals(
            "OutOfMemoryError",
            assertFailsWith<JuliaException> {
                it.evaluate("zeros(10^7)")
            }.typeName,
        )
    }
    Session(Limits(time = 50.milliseconds)).use {
        assertFailsWith<TimeLimitException> { it.evaluate("while true end") }
    }
    assertFailsWith<IllegalArgumentException> { Limits(outputBytes = 0) }
}

fun main() {
    evaluatesAndStreams()
    listOf(::exchangesValues, ::reportsErrors, ::stops).forEach { Session().use(it) }
    keepsToLimits()
    println("Kotlin: passed")
}
