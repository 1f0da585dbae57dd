# Usage: julia character_tables.jl > translate/syntax/src/character_tables.rs
# Asks Julia about every code point.

const CHARACTERS = filter(isvalid, Char.(0x80:0x10ffff))

"The code points at which `holds` changes its answer."
function edges(holds)
    members = Set(UInt32(c) for c in CHARACTERS if holds(c))
    return [c for c in 0x80:0x110000 if (c in members) != (c - 1 in members)]
end

function print_table(name, holds)
    println("\n#[rustfmt::skip]\npub static $name: &[u32] = &[")
    for row in Iterators.partition(edges(holds), 12)
        println("    ", join(("0x" * string(c, base=16) * "," for c in row), ' '))
    end
    println("];")
end

println("//! Julia's classes of non-ASCII characters, written by `tests/oracle/parser/character_tables.jl`.")
println("//!\n//! Each table alternates the first code point of a run in the class and the first one after that run.")
print_table("IDENTIFIER_START", Base.is_id_start_char)
print_table("IDENTIFIER_REST", c -> Base.is_id_char(c) && !Base.is_id_start_char(c))
print_table("OPERATOR_SUFFIX", c -> Base.is_id_char(c) && Base.isoperator("+$c"))
