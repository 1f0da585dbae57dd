using SHA
for f in (sha1, sha224, sha256, sha384, sha512, sha2_512_224, sha2_512_256, sha3_224, sha3_256, sha3_384, sha3_512)
    println(bytes2hex(f("")), " ", bytes2hex(f("héllo"^100)))
end
for f in (hmac_sha1, hmac_sha256, hmac_sha512, hmac_sha3_256), key in (UInt8[1, 2], fill(0xaa, 200))
    println(bytes2hex(f(key, "message")))
end
println(bytes2hex(shake128(UInt8[1], UInt(20))), " ", bytes2hex(shake256(UInt8[1], UInt(200))))
println(sha256(IOBuffer("abc"^50_000)) == sha256(codeunits("abc"^50_000)), " ", sha1((0x61, 0x62)) == sha1("ab"))
context = SHA256_CTX()
update!(context, b"ab")
branch = copy(context)
update!(context, b"cd", 1)
println(context, " ", digest!(context) == sha256("abc"), " ", digest!(branch) == sha256("ab"))
try
    update!(context, b"x")
catch e
    println(e.msg)
end
