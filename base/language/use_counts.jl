# Some operations share one slow version among all types, until a type has used them enough to pay for its own.

type_number(@nospecialize(x)) = native_pure(:tag_number, Int, tagged(x))

# That many slow uses take about as long as compiling does.
const USES_BEFORE_SPECIALISING = 2000

# Types may share a counter, which only makes them specialise early.
const USE_COUNTERS = 1021
const USE_COUNTS = store_fill(Int, USE_COUNTERS, 0)

# Counts uses of the type of `x`, and says whether it has had enough.
@noinline function is_often_used(@nospecialize(x), uses::Int)
    at = add_int(mod_int(assume_length(type_number(x)), USE_COUNTERS), 1)
    count = store_get(USE_COUNTS, at)
    le_int(USES_BEFORE_SPECIALISING, count) && return true
    store_set!(USE_COUNTS, at, add_int(count, uses))
    return le_int(USES_BEFORE_SPECIALISING, add_int(count, uses))
end
