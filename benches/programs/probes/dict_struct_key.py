import os
from collections import namedtuple
Cell = namedtuple("Cell", "row column")
def main(n):
    d = {}
    for i in range(1, n + 1):
        k = Cell(i % 101, i % 37)
        d[k] = d.get(k, 0) + 1
    print(len(d))

main(500_000 // int(os.environ.get("SHRINK", "1")))
