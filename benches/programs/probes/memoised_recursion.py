import os
memo = {}
def paths(a, b):
    if a == 0 or b == 0:
        return 1
    if (a, b) in memo:
        return memo[(a, b)]
    memo[(a, b)] = result = (paths(a - 1, b) + paths(a, b - 1)) % 1_000_003
    return result
def main(n):
    total = 0
    for _ in range(n):
        memo.clear()
        total += paths(30, 30)
    print(total)

main(300 // int(os.environ.get("SHRINK", "1")))
