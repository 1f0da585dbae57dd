import os
def main(n):
    a, b = list(range(1, 1001)), list(range(1000, 0, -1))
    total = 0
    for _ in range(n):
        for i, (x, y) in enumerate(zip(a, b), 1):
            total += i * x - y
    print(total)

main(2_000 // int(os.environ.get("SHRINK", "1")))
