using BenchmarkTools
const B = BenchmarkTools
calls, ends = Ref(0), Ref(0)
b = @benchmarkable($calls[] += k, setup=(k = 2), teardown=($ends[] += 1), samples=3, evals=4, gctrial=false)
println(length(run(b; warmup=false)), " ", calls[], " ", ends[])
println((@btimed sum($([1, 2, 3])) samples=2 gctrial=false).value)
println((@ballocated zeros(100) samples=3 evals=1 gctrial=false) >= 800)
t = B.Trial(B.Parameters(), [1000.0, 2000, 6000], zeros(3), 2048, 2)
println(minimum(t), median(t), mean(t), judge(mean(t), median(t)))
println(last(split(repr("text/plain", t), '\n')))
suite = BenchmarkGroup()
suite["a"]["b"] = b
println(length(run(suite)["a"]["b"]))
try @benchmark 1 sample=2 catch e println(e.msg) end
