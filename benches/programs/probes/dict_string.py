import os
def main(n):
    words = [f"word{i}" for i in range(1, 5001)]
    d = {}
    for i in range(1, 2 * n + 1):
        w = words[i * 31 % 5000]
        d[w] = d[w] + 1 if w in d else 1
    print(len(d), max(d.values()))

main(800_000 // int(os.environ.get("SHRINK", "1")))
