using LaTeXStrings, Plots

p = plot([1, 2.5, NaN, 4, 5], title = "</script> & <b>", label = L"\alpha_1^2", size = (300, 200), dpi = 200)
mktempdir() do folder
    saved(name) = read(savefig(p, joinpath(folder, name)), String)
    figure = saved("p.json")
    for key in (r"\"y\":\[.*?\]", r"\"name\":\".*?\"", r"\"text\":\"&.*?\"")
        println(match(key, figure).match)
    end
    page = saved("p.html")
    println(count("</script", page), " scripts, ", count("<script src", page), " of them fetched")
    picture = saved("p.svg")
    println(match(r">(&lt;.*?)</text>", picture)[1])
    println(count('M', match(r"d=\"([^\"]*)\" fill=\"none\" stroke=\"rgb\(0,154,250\)", picture)[1]), " runs")
    bytes = codeunits(saved("p"))
    println(String(bytes[2:4]), " ", 256bytes[19] + bytes[20], "×", 256bytes[23] + bytes[24])
    println(readdir(folder))
end
