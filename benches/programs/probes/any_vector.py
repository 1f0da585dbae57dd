import os
def main(n):
    total = 0
    for _ in range(n):
        v = []
        for i in range(1, 501):
            v.append(i)
        for x in v:
            total += x
        total += sum(v)
    print(total)

main(2_000 // int(os.environ.get("SHRINK", "1")))
