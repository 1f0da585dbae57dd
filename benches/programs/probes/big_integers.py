import os
def main(n):
    x, modulus = 3, 10**40 + 7
    for i in range(1, n + 1):
        x = (x * x + i) % modulus
    print(x)

main(600_000 // int(os.environ.get("SHRINK", "1")))
