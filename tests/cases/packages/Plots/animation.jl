using Plots

p = plot(1, size = (120, 90))
animation = @animate for i in 1:5
    push!(p, i, i^2)
end every 2
println(animation)
figure = repr("application/vnd.plotly+json", animation) |> String
foreach(found -> println(found[1]), eachmatch(r"\"y\":(\[.*?\])", split(figure, "\"frames\"")[2]))
mktempdir() do folder
    bytes = read(gif(animation, joinpath(folder, "a.gif"), fps = 4, show_msg = false).filename)
    # Each frame starts with a control block that holds its delay, here 25 hundredths of a second.
    is_frame(i) = bytes[i:i+2] == [0x21, 0xf9, 0x04] && bytes[i+4] == 25
    println(String(bytes[1:6]), " ", Int(bytes[7]), "×", Int(bytes[9]), " ", count(is_frame, 1:length(bytes)-4))
end
