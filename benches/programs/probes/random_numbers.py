import os
from random import random, randint
def main(n):
    inside = sixes = 0
    for _ in range(n):
        if random() ** 2 + random() ** 2 < 1:
            inside += 1
    for _ in range(n // 4):
        if randint(1, 6) == 6:
            sixes += 1
    print(round(4 * inside / n), round(n / (4 * sixes)))

main(1_500_000 // int(os.environ.get("SHRINK", "1")))
