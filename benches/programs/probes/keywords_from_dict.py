import os
def volume(width=1, height=1, depth=1):
    return width * height * depth
def main(n):
    options = {"width": 2, "depth": 3}
    total = 0
    for i in range(1, n + 1):
        options["width"] = i % 10
        total += volume(**options)
    print(total)

main(500_000 // int(os.environ.get("SHRINK", "1")))
