import os
def check(i):
    if i % 2 == 0:
        raise ValueError("even")
    return i
def main(n):
    total = 0
    for i in range(1, n + 1):
        try:
            total += check(i)
        except ValueError:
            total -= 1
    print(total)

main(400_000 // int(os.environ.get("SHRINK", "1")))
