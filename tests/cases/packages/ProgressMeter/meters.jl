using ProgressMeter
io = IOBuffer()
frames() = foreach(println, split(replace(String(take!(io)), r"\d+:\d\d:\d\d" => "T", "\e[K" => "", "\e[A" => ""), ['\r', '\n']; keepempty=false))
@showprogress dt=0 output=io barlen=4 for i in 1:2, j in 1:3
    j == 2 && continue
end
p = Progress(4; dt=0, output=io, barlen=8, barglyphs=BarGlyphs("[=> ]"), desc="Go")
next!(p; showvalues=[(:loss, 0.5)])
finish!(p)
t = ProgressThresh(0.1; dt=0, output=io)
update!(t, 0.5); update!(t, 0.01)
frames()
println(@showprogress enabled=false [i * j for i in 1:2, j in 1:3])
println(@showprogress enabled=false [i for i in 1:5 if isodd(i)])
println(@showprogress enabled=false map(1:3) do x; x^2 end)
