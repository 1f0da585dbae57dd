import os
def main(n):
    steps = [lambda x: x + 1, lambda x: 2 * x, lambda x: x % 1009, abs]
    x = 1
    for _ in range(n):
        for f in steps:
            x = f(x)
    print(x)

main(700_000 // int(os.environ.get("SHRINK", "1")))
