import os
def main(n):
    h = 0xcbf29ce484222325
    for i in range(1, n + 1):
        h = (h ^ i) * 0x100000001b3 & 0xffffffffffffffff
        h ^= h >> 29
    print(h)

main(1_000_000 // int(os.environ.get("SHRINK", "1")))
