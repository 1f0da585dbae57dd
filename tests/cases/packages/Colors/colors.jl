using Colors

println(colorant"red", " ", RGBA(0.1, 0.2, 0.3, 0.4), " ", Gray(0.5))
for text in ("Rebecca Purple", "#F80", "#11223380", "0x80112233", "rgb(255, 50%, 0)", "hsl(120, 100%, 25%)", "gray50")
    println(hex(parse(Colorant, text)))
end
println(hex(colorant"#ff8800", :s), " ", hex(RGBA(1, 0, 0, 0.2), :AARRGGBB))
println(HSV(RGB(0.0, 0.5, 0.5)), " ", RGB(HSV(300.0, 1.0, 0.5)), " ", hex(Gray(colorant"red")))

# The CIE coordinates of sRGB's red, and pairs from Sharma, Wu and Dalal's test data for CIEDE2000.
lab = Lab(RGB(1.0, 0.0, 0.0))
println(round.((lab.l, lab.a, lab.b), digits = 2), hex(lab))
println(round(colordiff(Lab(50, 2.6772, -79.7751), Lab(50, 0, -82.7485)), digits = 4))
println(round(colordiff(Lab(50, 2.5, 0), Lab(73, 25, -18)), digits = 4))

println(hex.(range(colorant"black", colorant"white", length = 4)))
few = distinguishable_colors(4, lchoices = [0, 50, 100], cchoices = [0, 100])
println(hex(few[1]), " ", minimum(colordiff(few[i], few[j]) for i in 1:4 for j in 1:i-1) > 30)
try
    parse(Colorant, "reddish")
catch e
    println(e)
end
