import os
from statistics import median
def main(n):
    total = 0.0
    for k in range(1, n + 1):
        samples = []
        for i in range(1, 201):
            samples.append(i * k % 97)
        total += median(samples) + len(dict.fromkeys(samples))
    print(total)

main(5_000 // int(os.environ.get("SHRINK", "1")))
