import os
from collections import deque
def main(n):
    queue = deque([(0, 1)])
    total = 0
    for _ in range(n):
        depth, value = queue.popleft()
        total += value
        queue.append((depth + 1, value * 3 % 101))
        if len(queue) < 50:
            queue.append((depth, value + 1))
    print(total)

main(600_000 // int(os.environ.get("SHRINK", "1")))
