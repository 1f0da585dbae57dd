import os
def main(n):
    for i in range(1, n + 1):
        print("row", i, i / 8)

main(200_000 // int(os.environ.get("SHRINK", "1")))
