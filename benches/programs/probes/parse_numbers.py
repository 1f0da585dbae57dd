import os
def main(n):
    texts = [str(i * 37 % 10007) for i in range(1, 1001)]
    total = 0.0
    for i in range(1, 3 * n + 1):
        t = texts[i % 1000]
        total += int(t) + float(t)
    print(round(total))

main(300_000 // int(os.environ.get("SHRINK", "1")))
