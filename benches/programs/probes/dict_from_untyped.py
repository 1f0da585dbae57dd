import os
def main(n):
    entries = []
    for k in range(1, 13):
        entries.append((f"key{k}", k))
    total = 0
    for i in range(n):
        doubled = {key: 2 * value for key, value in entries}
        total += dict(entries)["key3"] + doubled["key5"]
    print(total)

main(60_000 // int(os.environ.get("SHRINK", "1")))
