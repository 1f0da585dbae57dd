import os
class Particle:
    def __init__(self, x, v):
        self.x, self.v = x, v
class World:
    def __init__(self, particles, dt):
        self.particles, self.dt = particles, dt
def step(world):
    for p in world.particles:
        p.v -= p.x * world.dt
        p.x += p.v * world.dt
def main(n):
    world = World([Particle(i / 10, 0.0) for i in range(1, 1001)], 0.01)
    for _ in range(n):
        step(world)
    print(round(1000 * world.particles[-1].x))

main(2_000 // int(os.environ.get("SHRINK", "1")))
