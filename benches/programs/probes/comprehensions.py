import os
def main(n):
    total = 0
    for k in range(1, n + 1):
        total += len([i * j for i in range(1, 31) for j in range(1, 31) if (i + j + k) % 3 == 0])
    print(total)

main(3_000 // int(os.environ.get("SHRINK", "1")))
