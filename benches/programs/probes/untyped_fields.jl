# Structs whose fields have no types.
mutable struct Particle
    x
    v
end
struct World
    particles
    dt
end
function step!(world)
    for p in world.particles
        p.v -= p.x * world.dt
        p.x += p.v * world.dt
    end
end
function main(n)
    world = World([Particle(i / 10, 0.0) for i in 1:1000], 0.01)
    foreach(_ -> step!(world), 1:n)
    println(round(Int, 1000 * world.particles[end].x))
end

main(2_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
