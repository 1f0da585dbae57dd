import os
def main(n):
    d = {}
    for i in range(1, n + 1):
        k = i * 7919 % 100_003
        d[k] = d.get(k, 0) + i
    print(len(d), sum(d.values()))

main(1_500_000 // int(os.environ.get("SHRINK", "1")))
