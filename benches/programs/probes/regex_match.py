import os
import re
def main(n):
    lines = [f"user{i} logged in at {i % 24}:{i % 60}" for i in range(1, 101)]
    pattern = re.compile(r"(\w+) logged in at (\d+):(\d+)")
    total = 0
    for i in range(1, n + 1):
        m = pattern.search(lines[i % 100])
        total += len(m[1]) + int(m[2])
    print(total)

main(200_000 // int(os.environ.get("SHRINK", "1")))
