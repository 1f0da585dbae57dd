import os
def main(n):
    total = 0
    for i in range(1, n + 1):
        total += len(f"item {i} of {n}: {i % 7}")
    print(total)

main(600_000 // int(os.environ.get("SHRINK", "1")))
