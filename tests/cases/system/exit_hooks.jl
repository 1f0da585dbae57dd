path, io = mktemp()
write(io, "written before the end")
atexit(() -> (close(io); println(read(path, String))))
atexit(status -> println("status ", status))
atexit(() -> (println("first"); atexit(() -> println("added late"))))
increment(x) = x + 1
increment(1)
println(@allocated(increment(1)), " ", @allocated(zeros(1000)) >= 8000, " ", keys(@timed 1), " ", @elapsed(total = 3) >= 0, total)
try
    exit()
finally
    println("not reached")
end
