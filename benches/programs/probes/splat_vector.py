import os
def volume(a, b, c):
    return a * b * c
def main(n):
    sides = [1, 2, 3]
    total = 0
    for i in range(1, n + 1):
        sides[0] = i % 10
        total += volume(*sides)
    print(total)

main(800_000 // int(os.environ.get("SHRINK", "1")))
