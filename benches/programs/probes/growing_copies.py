import os
def subsets(items, chosen):
    if not items:
        return 1 if sum(chosen) % 3 == 0 else 0
    rest = items[1:]
    return subsets(rest, chosen) + subsets(rest, chosen + [items[0]])
def main(n):
    print(sum(subsets(list(range(k, k + 13)), []) for k in range(1, n + 1)))

main(40 // int(os.environ.get("SHRINK", "1")))
