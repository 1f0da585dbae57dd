import os
def main(n):
    rows = [{"id": i, "price": i % 97 / 4, "count": i % 5} for i in range(1, n + 1)]
    print(round(sum(r["price"] * r["count"] for r in rows if r["id"] % 3 != 0)))

main(1_000_000 // int(os.environ.get("SHRINK", "1")))
