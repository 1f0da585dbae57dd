import os
def main(n):
    total = 0
    for i in range(1, n + 1):
        try:
            total += 100 // (i % 7 + 1)
        except Exception:
            total = 0
    print(total)

main(3_000_000 // int(os.environ.get("SHRINK", "1")))
