using JSXGraph

b = board("b", xlim = (-1, 2), ylim = (-3, 4))
a = slider("a", [[0, 0], [1, 0], [0, 2, 5]])
shift = 1
@jsf square(x) = x^2
@jsf f(x) = x < 0 ? shift : val(a) * square(x)
b ++ plot(f, strokeColor = :red)
println(f(-1), " ", f(3))
artifact = String(repr("application/vnd.jsxgraph+json", b))
println(match(r"\"boundingbox\":\[.*?\]", artifact).match)
println([found[1] for found in eachmatch(r"\"kind\":\"(\w+)\"", artifact)] |> join)
println(match(r"\"formula\":(.*?)\}", artifact)[1])
try
    @jsf g(x) = println(x)
catch e
    println(e)
end
