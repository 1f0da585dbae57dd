import os
def main(n):
    seen = set()
    repeats = 0
    for i in range(1, n + 1):
        p = (i % 307, i % 211)
        if p in seen:
            repeats += 1
        else:
            seen.add(p)
    print(repeats)

main(800_000 // int(os.environ.get("SHRINK", "1")))
