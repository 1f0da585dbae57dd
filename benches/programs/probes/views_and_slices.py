import os
def main(n):
    v = list(range(1, 1001))
    total = 0
    for i in range(1, n + 1):
        at = i % 900
        total += sum(v[at:at + 20]) + max(v[at:at + 10])
    print(total)

main(200_000 // int(os.environ.get("SHRINK", "1")))
