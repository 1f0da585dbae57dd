import os
from dataclasses import dataclass
@dataclass
class Point:
    x: int
    y: float
@dataclass
class Segment:
    start: Point
    end: Point
    label: str
def main(n):
    total = 0
    for i in range(1, n + 1):
        total += repr(Segment(Point(i, 0.5), Point(1, i / 4), "edge")).count(".")
    print(total)

main(40_000 // int(os.environ.get("SHRINK", "1")))
