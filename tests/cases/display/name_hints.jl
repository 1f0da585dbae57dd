import Statistics, Random
baremodule Bare end

for attempt in (() -> norm, () -> shuffle, () -> mean, () -> today, () -> Bare.sum, () -> OneTo)
    try
        attempt()
    catch e
        println(sprint(showerror, e))
    end
end
