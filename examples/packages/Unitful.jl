# Numbers that know their units, and refuse to be mixed up.
using Unitful

speed = 42.195u"km" / (2u"hr" + 35u"s")
println("A record marathon: ", round(u"km/hr", speed; digits=2), ", or ", round(u"minute/mi", 1 / speed; digits=2))

kettle = 1.5u"kg" * 4186u"J/(kg*K)" * (100u"°C" - 15u"°C") / 2u"kW"
println("A kettle boils in ", round(u"minute", kettle; digits=1))
println("Green light carries ", round(u"eV", u"h" * u"c0" / 532u"nm"; digits=2))
try
    speed + kettle
catch e
    showerror(stdout, e)
    println()
end
