import os
def main(n):
    z, total = 0.1 + 0.2j, 0.0
    for _ in range(n):
        z = z * z + (-0.4 + 0.3j)
        total += abs(z)
    print(round(total))

main(2_000_000 // int(os.environ.get("SHRINK", "1")))
