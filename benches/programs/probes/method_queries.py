import os
def main(n):
    items = ["ab", len, [1, 2], None]
    total = 0
    for _ in range(n):
        for x in items:
            total += hasattr(x, "__len__") + hasattr(type(x), "__iter__")
    print(total)

main(300_000 // int(os.environ.get("SHRINK", "1")))
