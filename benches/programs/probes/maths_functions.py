import os
from math import sin, exp, log
def main(n):
    total = 0.0
    for i in range(1, n + 1):
        x = i / n
        total += sin(x) * exp(-x) + log(1 + x) + x**1.5
    print(round(total))

main(1_000_000 // int(os.environ.get("SHRINK", "1")))
