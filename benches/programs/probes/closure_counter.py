import os
def counter():
    count = 0
    def step():
        nonlocal count
        count += 1
        return count
    return step
def main(n):
    step = counter()
    total = 0
    for _ in range(n):
        total += step()
    print(total)

main(3_000_000 // int(os.environ.get("SHRINK", "1")))
