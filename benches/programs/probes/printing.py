import io, os, sys
def main(n):
    text = io.StringIO()
    for i in range(1, n + 1):
        print("row", i, i / 8, file=sys.stdout if i % 1000 == 0 else text)
    print(text.tell())

main(200_000 // int(os.environ.get("SHRINK", "1")))
