import os
def main(n):
    total = 0
    for i in range(1, n + 1):
        total += len(f"{[i, 2, 3]} {(i, 'a', 2.5)} {[[i], [1, 2]]}")
        total += sum(c.isdigit() for c in str({"k": i}) + str({i}) + str({"id": i, "name": "x"}))
    print(total)

main(30_000 // int(os.environ.get("SHRINK", "1")))
