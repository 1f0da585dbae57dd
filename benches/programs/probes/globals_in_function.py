import os
rate = 0.5
calls = 0
table = list(range(1, 101))
def charge(i):
    global calls
    calls += 1
    return table[i % 100] * rate
def main(n):
    total = 0.0
    for i in range(1, n + 1):
        total += charge(i)
    print(calls, round(total))

main(2_000_000 // int(os.environ.get("SHRINK", "1")))
