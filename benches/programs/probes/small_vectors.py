import os
def main(n):
    position, velocity = [0.0, 0.0, 0.0], [1.0, 0.5, 0.25]
    for _ in range(n):
        velocity = [v - 0.001 * p for v, p in zip(velocity, position)]
        position = [p + 0.01 * v for v, p in zip(velocity, position)]
    print(round(1000 * sum(p**2 for p in position)))

main(300_000 // int(os.environ.get("SHRINK", "1")))
