import os
def main(n):
    total = 0
    for i in range(1, n + 1):
        text = f"{i}0110{i % 7}"
        total += (text == text[::-1]) + text[::2].count("1")
    print(total)

main(400_000 // int(os.environ.get("SHRINK", "1")))
