# Equal numbers hash equal: each hashes as the first of Int64, UInt64 and Float64 that holds it.

hash(x::WordInteger, h::UInt) = native_pure(:hash_word, UInt, convert_int(Int, x), h)
hash(x::IEEEFloat, h::UInt) = native_pure(:hash_float, UInt, x, h)

function hash(x::Real, h::UInt)
    num, pow, den = decompose(x)
    return native(:hash_fraction, UInt, BigInt(num), Int(pow), BigInt(den), h)
end

hash(z::Complex, h::UInt) = hash(real(z), xor(h, hash(imag(z), UInt(1)), hash(0, UInt(1))))
hash(x::Irrational, h::UInt) = 3 * objectid(x) - h
