import os
def main(n):
    d = {}
    for i in range(1, n + 1):
        k = i % 1000
        d[k] = d.get(k, 0) + 1
    print(len(d), sum(d.values()))

main(800_000 // int(os.environ.get("SHRINK", "1")))
