# Each world keeps its own version of a method, however many come after it.
plain(x) = 0
generic(x::T, y::S) where {T,S} = (0, T)
plain(x::String) = "text"
worlds = UInt[]
for version in 1:200
    @eval plain(x) = $version
    @eval generic(x::T, y::S) where {T,S} = ($version, T)
    version % 3 == 0 && @eval generic(x::T, y::S) where {S,T} = (-$version, T)
    version == 100 && Base.delete_method(invokelatest(which, plain, (String,)))
    version == 150 && @eval plain(x::String) = "again"
    push!(worlds, Base.get_world_counter())
    version % 2 == 0 && invokelatest(generic, 1, 1.5)
end
for version in (200, 1, 2, 3, 99, 100, 101, 150, 4)
    in_world(args...) = try Base.invoke_in_world(worlds[version], args...) catch e; typeof(e) end
    println((version, in_world(plain, 1), in_world(plain, "a"), in_world(generic, 1, 1.5)))
end
println(length(methods(plain)), " ", length(methods(generic)))

# A statement's place in a trace outlasts the statements after it.
failed = @async include_string(Main, "1 + 1\nerror(\"late\")", "first.jl")
try wait(failed) catch end
foreach(n -> include_string(Main, "abs($n)", "other.jl"), 1:20)
for frame in stacktrace(first(current_exceptions(failed)).backtrace)
    frame.func == Symbol("top-level scope") && println(frame.file, ":", frame.line)
end
