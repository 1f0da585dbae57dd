import os
def main(n):
    v = [(i * 7919 % 10007, i) for i in range(1, n + 1)]
    v.sort(key=lambda r: (-r[0], r[1]))
    print(v[n // 2 - 1][1])

main(200_000 // int(os.environ.get("SHRINK", "1")))
