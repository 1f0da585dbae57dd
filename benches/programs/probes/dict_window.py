import os
def main(n):
    width = 4096
    recent = {7919 * i: i for i in range(1, width + 1)}
    total = 0
    for i in range(width + 1, n + 1):
        total += recent.pop(7919 * (i - width))
        recent[7919 * i] = i
    print(total)

main(600_000 // int(os.environ.get("SHRINK", "1")))
