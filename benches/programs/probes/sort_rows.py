import os
def main(n):
    total = 0
    for k in range(1, n + 1):
        grid = [[(i * 7 + j * k) % 31 for j in range(1, 9)] for i in range(1, 9)]
        total += sum(row[2] for row in [sorted(row) for row in grid])
    print(total)

main(15_000 // int(os.environ.get("SHRINK", "1")))
