import os
def main(n):
    names = ["ada LOVELACE", "charles babbage", "mary somerville of jedburgh"]
    total = 0
    for i in range(1, n + 1):
        total += f"{names[i % 3]} {i}".title().count("L")
    print(total)

main(400_000 // int(os.environ.get("SHRINK", "1")))
