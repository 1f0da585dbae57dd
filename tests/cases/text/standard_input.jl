println(repr(readline()), " ", repr(peek(stdin)), " ", parse.(Int, split(readline()[3:end])))
println(repr(readuntil(stdin, ";")))
for line in eachline()
    println(repr(line))
end
println(eof(stdin), " ", repr(readline()), " ", repr(read(stdin, String)))
