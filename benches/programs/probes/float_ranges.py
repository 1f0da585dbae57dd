import os
def main(n):
    total = 0.0
    for i in range(1, n + 1):
        stop = i % 3 + 1
        for k in range(int(stop / 0.25) + 1):
            total += k * 0.25
        for k in range(9):
            total += stop / 2 * k / 8
    print(round(total))

main(80_000 // int(os.environ.get("SHRINK", "1")))
