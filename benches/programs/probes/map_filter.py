import os
from functools import reduce
from operator import add
def main(n):
    v = list(range(1, 1001))
    total = 0
    for k in range(1, n + 1):
        total += reduce(add, list(map(lambda x: x + k, list(filter(lambda x: x % 2 == 0, v)))))
    print(total)

main(2_000 // int(os.environ.get("SHRINK", "1")))
