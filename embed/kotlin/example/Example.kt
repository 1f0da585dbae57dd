import julu.JuliaException
import julu.Limits
import julu.Printed
import julu.Session
import kotlin.time.Duration.Companion.seconds

fun main() {
    Session(Limits(time = 10.seconds)) { if (it is Printed) print(it.text) }.use { julia ->
        julia.register("readings") { listOf(1.5, 2.5, 5.0) }
        julia.evaluate("""using Statistics; println("mean: ", mean(readings()))""")
        println((julia.call("cumsum", listOf(1, 2, 3)) as LongArray).toList())
        try {
            julia.evaluate("[1, 2][3]")
        } catch (error: JuliaException) {
            println("${error.typeName} on line ${error.location?.line}")
        }
    }
}
