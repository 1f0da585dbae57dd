import os
def squares(n):
    for i in range(1, n + 1):
        yield i * i % 1009
def main(n):
    print(sum(squares(n)))

main(300_000 // int(os.environ.get("SHRINK", "1")))
