import os
def main(n):
    print(sum(x * x % 7 for x in range(1, n + 1) if x % 2), max(x % 1001 for x in range(1, n + 1)))

main(3_000_000 // int(os.environ.get("SHRINK", "1")))
