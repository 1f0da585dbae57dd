import os
from math import sqrt
def main(n):
    x, y = [float(i) for i in range(1, 1001)], [0.0] * 1000
    for _ in range(n):
        y = [0.5 * b + sqrt(a) for a, b in zip(x, y)]
    print(round(sum(y)))

main(3_000 // int(os.environ.get("SHRINK", "1")))
