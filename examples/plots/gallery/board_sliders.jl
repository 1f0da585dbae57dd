using JSXGraph

b = board("waves", xlim = (-7, 7), ylim = (-4, 5), size = (600, 400))
amplitude = slider("a", [[-6, 4.2], [-3, 4.2], [0, 2, 3]])
frequency = slider("k", [[1, 4.2], [4, 4.2], [0.5, 1, 4]])
@jsf wave(x) = val(amplitude) * sin(val(frequency) * x)
graph = plot(wave, strokeWidth = 2)
rider = glider(1, 0, graph, name = "P")
b ++ (graph, tangent(rider, dash = 2, strokeColor = "gray"))
