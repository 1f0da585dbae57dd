import os
class Stats:
    def __init__(self):
        self.wins = self.draws = self.losses = 0
def main(n):
    stats = Stats()
    for i in range(1, n + 1):
        for name in ("wins", "draws", "losses"):
            setattr(stats, name, getattr(stats, name) + i % 3)
    print(stats.wins + stats.draws + stats.losses)

main(400_000 // int(os.environ.get("SHRINK", "1")))
