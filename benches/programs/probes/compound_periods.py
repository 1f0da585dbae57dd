import os
from datetime import datetime, timedelta
def main(n):
    t = datetime(2000, 1, 1)
    for i in range(1, n + 1):
        t += timedelta(hours=i % 5, minutes=i % 60)
    print(t.isoformat())

main(130_000 // int(os.environ.get("SHRINK", "1")))
