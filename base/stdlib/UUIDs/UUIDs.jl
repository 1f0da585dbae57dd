module UUIDs

using Base: UUID
using Random: AbstractRNG, RandomDevice
using SHA: sha1

export UUID, uuid1, uuid4, uuid5, uuid7, uuid_version

const namespace_dns = UUID(0x6ba7b8109dad11d180b400c04fd430c8)
const namespace_url = UUID(0x6ba7b8119dad11d180b400c04fd430c8)
const namespace_oid = UUID(0x6ba7b8129dad11d180b400c04fd430c8)
const namespace_x500 = UUID(0x6ba7b8149dad11d180b400c04fd430c8)

# From the start of the Gregorian calendar to 1970, in units of 100 ns.
const GREGORIAN_TICKS = 0x01b21dd213814000

uuid_version(u::UUID) = Int(u.value >> 76 & 0xf)

# Overwrites the bits that hold the version and the variant.
stamped(bits::UInt128, version::Int) =
    UUID(bits & 0xffffffffffff0fff3fffffffffffffff | UInt128(version) << 76 | UInt128(1) << 63)

function uuid1(rng::AbstractRNG=RandomDevice())
    ticks = UInt128(round(UInt64, time() * 1e7) + GREGORIAN_TICKS)
    clock = (ticks & 0xffffffff) << 96 | (ticks >> 32 & 0xffff) << 80 | (ticks >> 48) << 64
    # The multicast bit marks the node as random, not a network address.
    return stamped(clock | rand(rng, UInt128) & typemax(UInt64) | UInt128(1) << 40, 1)
end

uuid4(rng::AbstractRNG=RandomDevice()) = stamped(rand(rng, UInt128), 4)

function uuid5(namespace::UUID, name::AbstractString)
    digest = sha1([hex2bytes(string(namespace.value; base=16, pad=32)); codeunits(String(name))])
    return stamped(parse(UInt128, bytes2hex(digest[1:16]); base=16), 5)
end

uuid7(rng::AbstractRNG=RandomDevice()) =
    stamped(UInt128(round(UInt64, time() * 1e3)) << 80 | rand(rng, UInt128) << 48 >> 48, 7)

end
