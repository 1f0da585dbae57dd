import os
def main(n):
    v = sorted([i * 7919 % 1_000_003 / 7 for i in range(1, n + 1)])
    print(round(v[n // 2 - 1]))

main(600_000 // int(os.environ.get("SHRINK", "1")))
