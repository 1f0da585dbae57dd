# Read JSON as plain values or as your own types, and write it back.
using JSON

text = """
[{"name": "Mercury", "radius": 2439.7, "moons": []},
 {"name": "Mars", "radius": 3389.5, "moons": ["Phobos", "Deimos"]}]
"""
println(JSON.parse(text)[2].moons)

struct Planet
    name::String
    radius::Float64
    moons::Vector{String}
end

planets = JSON.parse(text, Vector{Planet})
push!(planets, Planet("Earth", 6371.0, ["Moon"]))
println(JSON.json(argmax(planet -> planet.radius, planets); pretty=true))
