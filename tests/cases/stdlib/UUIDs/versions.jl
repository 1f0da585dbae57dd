using UUIDs, Random
u = uuid5(UUIDs.namespace_dns, "julialang.org")
println(u, " ", repr(u), " ", UUID(uppercase(string(u))) == u, " ", UInt128(u))
println(uuid4(Xoshiro(1)), " ", uuid4() == uuid4(), " ", uuid_version.([uuid1(), uuid4(), u, uuid7()]))
println(string(uuid7(Xoshiro(2)))[15:end], " ", string(uuid1(Xoshiro(2)))[20:end])
println(sort([UUID(2), UUID((UInt64(1), UInt64(0)))]), " ", tryparse(UUID, "123"))
try
    UUID("x")
catch e
    println(e)
end
println(UUID((0x00000001, 0x00000002, 0x00000003, 0x00000004)))
