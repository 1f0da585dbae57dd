package julu

/** The kinds of `julu.h`, in the order of their numbers. */
private enum class Kind { NOTHING, BOOL, INT, FLOAT, TEXT, INTS, FLOATS, TEXTS }

/** A `JuluValue`. Text is bytes, as JNI's own UTF-8 is not quite UTF-8. */
internal class Wire(
    @JvmField val kind: Int,
    @JvmField val integer: Long,
    @JvmField val real: Double,
    @JvmField val items: Any?,
) {
    /** It is the message of a registered function that failed. */
    @JvmField var isError: Boolean = false

    fun toValue(): Any? = when (Kind.entries[kind]) {
        Kind.NOTHING -> null
        Kind.BOOL -> integer != 0L
        Kind.INT -> integer
        Kind.FLOAT -> real
        Kind.TEXT -> (items as ByteArray).decodeToString()
        Kind.INTS, Kind.FLOATS -> items
        Kind.TEXTS -> (items as Array<*>).map { (it as Wire).toValue() }
    }
}

private fun wire(kind: Kind, integer: Long = 0, real: Double = 0.0, items: Any? = null): Wire =
    Wire(kind.ordinal, integer, real, items)

private fun isInteger(value: Any?): Boolean = value is Long || value is Int || value is Short || value is Byte

private fun isReal(value: Any?): Boolean = isInteger(value) || value is Double || value is Float

internal fun wireOf(value: Any?): Wire = when (value) {
    null, Unit -> wire(Kind.NOTHING)

    is Boolean -> wire(Kind.BOOL, integer = if (value) 1 else 0)

    is Number if isInteger(value) -> wire(Kind.INT, integer = value.toLong())

    is Number if isReal(value) -> wire(Kind.FLOAT, real = value.toDouble())

    is CharSequence -> wire(Kind.TEXT, items = value.toString().encodeToByteArray())

    is LongArray -> wire(Kind.INTS, items = value)

    is IntArray -> wireOf(LongArray(value.size) { value[it].toLong() })

    is DoubleArray -> wire(Kind.FLOATS, items = value)

    is FloatArray -> wireOf(DoubleArray(value.size) { value[it].toDouble() })

    is Array<*> -> wireOf(value.asList())

    is List<*> if value.all {
        it is CharSequence
    } -> wire(Kind.TEXTS, items = value.map(::wireOf).toTypedArray())

    is List<*> if value.all(::isInteger) -> wireOf(value.map { (it as Number).toLong() }.toLongArray())

    is List<*> if value.all(::isReal) -> wireOf(value.map { (it as Number).toDouble() }.toDoubleArray())

    else -> throw IllegalArgumentException("a ${value.javaClass.name} cannot be given to Julia")
}

internal fun cString(text: String): ByteArray {
    require('\u0000' !in text) { "code and names cannot hold a NUL character" }
    return text.encodeToByteArray() + 0
}
