import os
def scale(x, factor=2, offset=0):
    return x * factor + offset
def main(n):
    total = 0
    for i in range(1, n + 1):
        total += scale(i, offset=1) - scale(i, factor=3)
    print(total)

main(2_000_000 // int(os.environ.get("SHRINK", "1")))
