import os
from fractions import Fraction
def main(n):
    total = 0
    for i in range(1, n + 1):
        total += (Fraction(i % 17 + 1, 12) * Fraction(5, i % 13 + 1) + Fraction(1, 6)).denominator
    print(total)

main(150_000 // int(os.environ.get("SHRINK", "1")))
